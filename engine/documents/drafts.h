#pragma once

#include "engine/documents/work_file.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace ui {

/// Work that is saved as the user goes, in one folder, a file for each lesson or job. A window
/// locks the draft that it has open; a second window on the same lesson gets a numbered one beside
/// it.
class Drafts {
public:
    struct Opened {
        std::optional<Work> work;
        QStringList problems; ///< About drafts that could not be read, and were passed over.
    };

    struct Entry {
        QString key;
        QString title;
        QDateTime saved;
    };

    explicit Drafts(const QString& folder) : m_folder(folder) {}

    /// Lets go of the open draft, and takes the one for this key.
    [[nodiscard]] Opened open(const QString& key);
    [[nodiscard]] engine::Result<void> save(const Work& work) const;
    [[nodiscard]] bool isSaved() const { return QFile::exists(m_path); }

    /// Newest first.
    [[nodiscard]] std::vector<Entry> list() const;

private:
    QDir m_folder;
    QString m_path;
    std::optional<QLockFile> m_lock;
};

} // namespace ui
