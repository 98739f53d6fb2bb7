#include "engine/system/scratch_folder.h"

#include "engine/system/files.h"

#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace engine {
namespace {

constexpr auto scratchPrefix = "shufflescope-scratch-";

int openFolder(const QString& path)
{
    return open(QFile::encodeName(path), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

} // namespace

ScratchFolder::ScratchFolder(const QString& parent)
{
    // Another start of the program may clear the folder between its creation and its locking.
    do {
        close(m_lock);
        QTemporaryDir folder(QDir(parent).absoluteFilePath(QString(scratchPrefix) + "XXXXXX"));
        if (!folder.isValid())
            failToWrite(parent, folder.errorString());
        folder.setAutoRemove(false);
        m_path = folder.path();
        m_lock = openFolder(m_path);
        flock(m_lock, LOCK_EX);
    } while (!QFileInfo::exists(m_path));
}

ScratchFolder::~ScratchFolder()
{
    removeTree(m_path);
    close(m_lock);
}

void ScratchFolder::clearAbandoned(const QString& parent)
{
    for (const QFileInfo& entry : QDir(parent).entryInfoList(
             {QString(scratchPrefix) + "??????"}, QDir::Dirs | QDir::NoSymLinks, QDir::NoSort)) {
        const int lock = openFolder(entry.filePath());
        if (entry.ownerId() == geteuid() && flock(lock, LOCK_EX | LOCK_NB) == 0)
            removeTree(entry.filePath());
        close(lock);
    }
}

void ScratchFolder::waitUntilAbandoned(const QString& path)
{
    const int lock = openFolder(path);
    // A file system without locks gives no sign, so there the wait is for the folder to go.
    while (flock(lock, LOCK_EX) != 0 && QFileInfo::exists(path))
        sleep(1);
    close(lock);
}

} // namespace engine
