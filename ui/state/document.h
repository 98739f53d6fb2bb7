#pragma once

#include "ui/state/autosave.h"
#include "ui/state/file_history.h"
#include "ui/state/player.h"
#include "ui/state/preferences.h"
#include "ui/state/session.h"

namespace ui {

/// The job that is open, with its runs and its playhead. Every edit goes into a draft, and never
/// into a lesson or a file of the user's.
class Document : public QObject {
    Q_OBJECT

public:
    /// Where the job comes from.
    struct Origin {
        engine::DraftId draft{};
        engine::Work work{}; ///< What opens if there is no draft yet.
        bool isOurs = false; ///< It is a built-in lesson's, so its code is trusted.
    };

    /// `program` serves as the worker. Borrows the preferences.
    Document(const QString& program, const QString& draftsFolder, Preferences& preferences);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] Autosave& autosave() { return m_autosave; }

    /// If that draft is open already, only the original and the job's defaults change.
    void open(const Origin& origin);
    [[nodiscard]] const engine::DraftId& draft() const { return m_origin.draft; }
    [[nodiscard]] const QString& title() const { return m_origin.work.title; }
    [[nodiscard]] engine::Result<void> saveAs(const QString& path) const;

    /// Where code from outside cannot be confined, it runs only once the user has agreed, which is
    /// remembered.
    void agreeToRun();

    [[nodiscard]] bool differsFromOriginal() const;
    /// Goes back to the original code and input. Until the next edit, it then undoes that instead.
    void reset();
    [[nodiscard]] bool canUndoReset() const { return m_beforeReset.has_value(); }

    /// An edit that adds, replaces or removes files, as a step that can be undone.
    void changeFiles(const engine::Job& job);
    [[nodiscard]] bool canStepFiles(FileHistory::Direction direction) const;
    void stepFiles(FileHistory::Direction direction);

signals:
    /// Plain text for the user.
    void problem(const QString& message);

private:
    [[nodiscard]] engine::Work currentWork() const;
    /// What an agreement to run this job is remembered under; nothing if it needs none.
    [[nodiscard]] QStringList subjectsOfTrust(const engine::Job& job) const;

    Preferences& m_preferences;
    Session m_session;
    Player m_player;
    Autosave m_autosave;
    Origin m_origin;
    std::optional<engine::Job> m_beforeReset;
    std::map<QString, FileHistory> m_fileHistories; ///< By draft.
};

/// Whether two jobs have the same code, files and options.
[[nodiscard]] bool haveSameContent(const engine::Job& a, const engine::Job& b);

} // namespace ui
