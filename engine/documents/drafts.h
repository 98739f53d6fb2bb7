#pragma once

#include "engine/documents/work_file.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace engine {

/// Identifies a draft by the lesson, or the user's own job, that it belongs to.
struct DraftId {
    enum class Owner { Lesson, OwnJob };

    Owner owner = Owner::Lesson;
    QString name{}; ///< A lesson's storage name, or what `forNewJob` made up.
    /// Whether this is the draft of an exercise that starts from other code or input than its
    /// lesson.
    bool isExercise = false;
    QString language{}; ///< The language of a lesson's draft, unless that is the default language.
    int copy = 1;       ///< Higher for a second window, which finds the first copy locked.

    [[nodiscard]] static DraftId forNewJob();
    /// The form in file names and in the preferences, such as `departments.change.java+2`.
    [[nodiscard]] QString stored() const;
    [[nodiscard]] static DraftId fromStored(const QString& text);
    /// Whether this is the draft that the user gets by opening its lesson.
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

    /// Releases the open draft and opens this one. If another window has locked it, opens its next
    /// free copy instead. A damaged file is set aside under another name.
    [[nodiscard]] Opened open(const DraftId& id);
    [[nodiscard]] bool exists() const { return QFile::exists(m_openPath); }
    /// Takes the open draft's new state. It stays in memory, and `open` gives it back, until a
    /// `save` has succeeded.
    void change(const Work& work);
    /// Writes every draft that has changed. If some cannot be written, returns the first failure.
    [[nodiscard]] Result<void> save();
    /// Writes the open draft and ignores any failure. Use it for a change that the user could lose
    /// without harm, such as the position in the run.
    void trySaving(const Work& work) const;

    /// Lists the drafts that cannot be reached by opening a lesson: the user's own jobs, and the
    /// copies made by second windows. The newest comes first. Drafts not yet on disk are included.
    [[nodiscard]] std::vector<Entry> list() const;

private:
    struct Held {
        std::unique_ptr<QLockFile> lock;
        std::optional<Work> unsaved;
    };

    [[nodiscard]] QString pathOf(const DraftId& id) const;
    /// Locks the draft at this path. Returns false if another window has locked it.
    [[nodiscard]] bool hold(const QString& path);
    void releaseSaved();
    /// Returns the damaged file's new path, or nothing if it could not be moved.
    [[nodiscard]] std::optional<QString> setAside(const DraftId& id);

    QDir m_folder;
    QString m_openPath;
    std::map<QString, Held> m_held; ///< By path.
};

} // namespace engine
