#include "engine/documents/drafts.h"

#include "engine/system/text.h"

namespace ui {

Drafts::Opened Drafts::open(const QString& key)
{
    m_folder.mkpath(".");
    Opened opened;
    for (int slot = 1;; ++slot) {
        m_path
            = m_folder.filePath((slot == 1 ? key : engine::fill("%1+%2", key, slot)) + workSuffix);
        m_lock.emplace(m_path + ".lock");
        m_lock->setStaleLockTime(0); // A lock is stale only when its process is gone.
        const bool inUse = !m_lock->tryLock() && m_lock->error() == QLockFile::LockFailedError;
        if (QFile::exists(m_path)) {
            const engine::Result<Work> work = readWork(m_path, Paths::Allowed);
            if (!work) {
                opened.problems << work.error().message;
                continue;
            }
            opened.work = *work;
        }
        if (!inUse)
            return opened;
    }
}

engine::Result<void> Drafts::save(const Work& work) const
{
    return writeWork(m_path, work, Paths::Allowed);
}

std::vector<Drafts::Entry> Drafts::list() const
{
    std::vector<Entry> entries;
    for (const QFileInfo& file :
         m_folder.entryInfoList({QString("*") + workSuffix}, QDir::Files, QDir::Time)) {
        if (const engine::Result<Work> work = readWork(file.filePath(), Paths::Allowed))
            entries.push_back({file.completeBaseName(), work->title, file.lastModified()});
    }
    return entries;
}

} // namespace ui
