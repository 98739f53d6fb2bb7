#pragma once

#include "engine/documents/work_file.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace engine {

/// Says whose draft it is.
struct DraftId {
    enum class Owner { Lesson, OwnJob };

    Owner owner = Owner::Lesson;
    QString name{};          ///< A lesson's storage name, or what `forNewJob` made up.
    bool isExercise = false; ///< Of an exercise that starts from other code or input.
    QString language{};      ///< Of a lesson's draft that is not in the default language.
    int copy = 1;            ///< Higher for a second window, which finds the first copy locked.

    [[nodiscard]] static DraftId forNewJob();
    /// The form in file names and in the preferences, such as `departments.change.java+2`.
    [[nodiscard]] QString stored() const;
    [[nodiscard]] static DraftId fromStored(const QString& text);
    /// Whether opening a lesson leads back to it.
    [[nodiscard]] bool isReachedByLesson() const { return owner == Owner::Lesson && copy == 1; }

    bool operator==(const DraftId&) const = default;
};

/// Work that is saved as the user goes, in one folder, a file for each lesson or job. A window
/// locks the draft that it has open, and any that it has not been able to save yet.
class Drafts {
public:
    struct Opened {
        std::optional<Work> work;
        QStringList problems; ///< About drafts that could not be read.
    };
    struct Entry {
        DraftId id;
        QString title;
        QDateTime saved;
    };

    explicit Drafts(const QString& folder) : m_folder(folder) {}

    /// Lets go of the open draft, and takes this one or, if it is locked, its next free copy. A
    /// damaged file is set aside under another name.
    [[nodiscard]] Opened open(const DraftId& id);
    [[nodiscard]] bool exists() const { return QFile::exists(m_openPath); }
    /// Takes the open draft's new state. It stays in memory, and `open` gives it back, until a
    /// `save` has succeeded.
    void change(const Work& work);
    /// Writes every draft that has changed. The failure is that of the first that could not be.
    [[nodiscard]] Result<void> save();
    /// Writes the open draft if it can. For a change that is no loss, such as the position.
    void trySaving(const Work& work) const;

    /// The drafts that no lesson leads back to: the user's own jobs, and those of second windows.
    /// Newest first, with those that are only in memory.
    [[nodiscard]] std::vector<Entry> list() const;

private:
    struct Held {
        std::unique_ptr<QLockFile> lock;
        std::optional<Work> unsaved;
    };

    [[nodiscard]] QString pathOf(const DraftId& id) const;
    /// False if another window has it.
    [[nodiscard]] bool hold(const QString& path);
    void releaseSaved();
    /// Returns the damaged file's new path, or nothing if it could not be moved.
    [[nodiscard]] std::optional<QString> setAside(const DraftId& id);

    QDir m_folder;
    QString m_openPath;
    std::map<QString, Held> m_held; ///< By path.
};

} // namespace engine
