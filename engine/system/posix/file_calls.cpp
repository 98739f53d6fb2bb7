#include "engine/system/file_calls.h"

#include "engine/system/files.h"

#include <QCoreApplication>
#include <QDir>

#include <filesystem>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace engine {
namespace {

int openFolder(const QString& path)
{
    return open(QFile::encodeName(path), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

} // namespace

QString syncToDrive(QFileDevice& file)
{
    // Some drives cannot sync at all.
    const bool hasFailed = fsync(file.handle()) != 0 && errno != EINVAL && errno != ENOTSUP;
    return hasFailed ? reasonFor(errno) : QString();
}

std::shared_ptr<void> holdFolder(const QString& path)
{
    const int lock = openFolder(path);
    flock(lock, LOCK_EX);
    return {nullptr, [lock](void*) { close(lock); }};
}

void removeIfAbandoned(const QString& path)
{
    const int lock = openFolder(path);
    if (QFileInfo(path).ownerId() == geteuid() && flock(lock, LOCK_EX | LOCK_NB) == 0)
        removeTree(path);
    close(lock);
}

void mirror(const QString& original, const QString& path)
{
    makeFolder(QFileInfo(path).path());
    if (QFile file(original); !file.link(path))
        failToWrite(path, file.errorString());
}

bool renameFolder(const QString& from, const QString& to)
{
    return QDir().rename(from, to);
}

// This one is also new when a file is replaced by one of the same age and size.
QDateTime timeOfChange(const QFileInfo& file)
{
    return file.metadataChangeTime();
}

void removeTree(const QString& path)
{
    std::error_code ignored;
    std::filesystem::remove_all(QFileInfo(path).filesystemFilePath(), ignored);
}

QString carriedFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/shufflescope");
}

} // namespace engine
