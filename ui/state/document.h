#pragma once

#include "ui/state/autosave.h"
#include "ui/state/file_history.h"
#include "ui/state/player.h"
#include "ui/state/preferences.h"
#include "ui/state/session.h"
#include "ui/state/source_files.h"
#include "ui/state/stepper.h"

namespace ui {

/// The job that is open, with its runs and its playhead. Every edit goes into a draft, and never
/// into a lesson. A file of the user's changes only through `SourceFiles::save`.
class Document : public QObject {
    Q_OBJECT

public:
    /// Where the job comes from.
    struct Origin {
        engine::DraftId draft{};
        engine::Work work{}; ///< What opens if there is no draft yet.
        bool isOurs = false; ///< Whether the job is from a built-in lesson, whose code is trusted.
    };

    /// `program` is the executable to start as the worker. Borrows the preferences.
    Document(const QString& program, const QString& draftsFolder, Preferences& preferences);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] Stepper& stepper() { return m_stepper; }
    [[nodiscard]] SourceFiles& sourceFiles() { return m_sourceFiles; }
    [[nodiscard]] Autosave& autosave() { return m_autosave; }

    /// Opens the origin's draft. If that draft is a lesson's and is open already, only the stored
    /// original and the job's default settings change.
    void open(const Origin& origin);
    [[nodiscard]] const engine::DraftId& draft() const { return m_origin.draft; }
    [[nodiscard]] const QString& title() const { return m_origin.work.title; }
    [[nodiscard]] engine::Result<void> saveAs(const QString& path) const;

    /// Records that the user agrees to run this job, and remembers that. Code from outside needs
    /// such an agreement on systems where it cannot be confined.
    void agreeToRun();

    [[nodiscard]] bool differsFromOriginal() const;
    /// Goes back to the original code and input. Calling it again before the next edit undoes the
    /// reset.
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
    /// The names under which the preferences remember an agreement to run this job. Empty if the
    /// job needs no agreement.
    [[nodiscard]] QStringList subjectsOfTrust(const engine::Job& job) const;

    Preferences& m_preferences;
    Session m_session;
    Player m_player;
    Stepper m_stepper{m_session, m_player};
    SourceFiles m_sourceFiles{m_session};
    Autosave m_autosave;
    Origin m_origin;
    std::optional<engine::Job> m_beforeReset;
    std::map<QString, FileHistory> m_fileHistories; ///< By draft.
};

/// Whether two jobs have the same code, files and options.
[[nodiscard]] bool haveSameContent(const engine::Job& a, const engine::Job& b);

} // namespace ui
