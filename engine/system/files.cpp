#include "engine/system/files.h"

#include "engine/system/file_calls.h"
#include "engine/system/text.h"

#include <QDir>
#include <QDirIterator>
#include <QSaveFile>

#include <filesystem>

namespace engine {
namespace {

std::filesystem::path standardPath(const QString& path)
{
    return QFileInfo(path).filesystemFilePath();
}

QString nameOf(const QFileDevice& file)
{
    return file.fileName().isEmpty() ? QDir::tempPath() : file.fileName();
}

/// When only a part of a write fits, Qt says "Unknown error", but errno has the reason.
[[noreturn]] void failToFinish(const QFileDevice& file)
{
    const int reason = errno;
    failToWrite(nameOf(file), reason != 0 ? reasonFor(reason) : file.errorString());
}

} // namespace

QString reasonFor(int errorNumber)
{
    return QString::fromLocal8Bit(std::generic_category().message(errorNumber));
}

void failToWrite(const QString& path, const QString& reason)
{
    throw FileError(fill(Tr::tr("Cannot write %1: %2"), path, reason));
}

void failToWrite(const QFileDevice& file)
{
    failToWrite(nameOf(file), file.errorString());
}

void failToRead(const QFileDevice& file)
{
    throw FileError(fill(Tr::tr("Cannot read %1: %2"), file.fileName(), file.errorString()));
}

void openFile(QFile& file, QIODevice::OpenMode mode)
{
    if (file.open(mode))
        return;
    if (mode.testFlag(QIODevice::WriteOnly))
        failToWrite(file);
    failToRead(file);
}

void writeAll(QFileDevice& file, std::string_view bytes)
{
    errno = 0;
    if (file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        failToFinish(file);
}

void flushFile(QFileDevice& file)
{
    errno = 0;
    if (!file.flush())
        failToFinish(file);
}

void makeFolder(const QString& path)
{
    std::error_code error;
    std::filesystem::create_directories(standardPath(path), error);
    if (error)
        failToWrite(path, QString::fromLocal8Bit(error.message()));
}

QByteArray readWhole(const QString& path)
{
    QFile file(path);
    openFile(file, QIODevice::ReadOnly);
    QByteArray content = file.readAll();
    if (file.error() != QFile::NoError)
        failToRead(file);
    return content;
}

QByteArray readStart(const QString& path, qint64 most)
{
    QFile file(path);
    openFile(file, QIODevice::ReadOnly);
    QByteArray content = file.read(std::min(most, file.size()));
    if (file.error() != QFile::NoError)
        failToRead(file);
    return content;
}

void writeNew(const QString& path, const QByteArray& content)
{
    makeFolder(QFileInfo(path).path());
    QFile file(path);
    openFile(file, QIODevice::WriteOnly);
    writeAll(file, {content.constData(), static_cast<size_t>(content.size())});
    flushFile(file);
}

void copyFile(const QString& from, const QString& to)
{
    makeFolder(QFileInfo(to).path());
    QFile source(from);
    QFile target(to);
    openFile(source, QIODevice::ReadOnly | QIODevice::Unbuffered);
    openFile(target, QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered);
    std::string piece(std::clamp<qint64>(source.size(), 1, 1 << 20), '\0');
    while (const qint64 size = source.read(piece.data(), std::ssize(piece))) {
        if (size < 0)
            failToRead(source);
        writeAll(target, std::string_view(piece).substr(0, size));
    }
}

void moveFile(const QString& from, const QString& to)
{
    makeFolder(QFileInfo(to).path());
    if (QFileInfo::exists(to))
        failToWrite(to, reasonFor(EEXIST));
    std::error_code error;
    const bool isLink = QFileInfo(from).isSymLink();
    if (!isLink)
        std::filesystem::rename(standardPath(from), standardPath(to), error);
    if (isLink || error) { // It may be on another file system.
        copyFile(from, to);
        QFile::remove(from);
    }
}

void replaceFile(const QString& path, const std::function<void(QFileDevice&)>& write)
{
    if (const QFileInfo old(path); old.exists() && !old.isFile()) { // Such as /dev/stdout.
        QFile device(path);
        openFile(device, QIODevice::WriteOnly);
        write(device);
        return flushFile(device);
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(file);
    write(file);
    flushFile(file);
    // A network drive or a quota may refuse the bytes only now.
    if (const QString reason = syncToDrive(file); !reason.isEmpty())
        failToWrite(path, reason);
    if (!file.commit())
        failToWrite(file);
}

void replaceFile(const QString& path, const QByteArray& content)
{
    replaceFile(path, [&](QFileDevice& file) {
        writeAll(file, {content.constData(), static_cast<size_t>(content.size())});
    });
}

QStringList filesUnder(const QString& folder)
{
    QStringList names;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        names << QDir(folder).relativeFilePath(files.next());
    names.sort();
    return names;
}

bool holdsOnlyPlainFiles(const QString& folder)
{
    const auto isPlain = [](const QFileInfo& entry) {
        return !entry.isSymLink() && (entry.isFile() || entry.isDir());
    };
    if (!isPlain(QFileInfo(folder)))
        return false;
    for (QDirIterator entries(folder, everyEntry, QDirIterator::Subdirectories);
         entries.hasNext();) {
        if (!isPlain(entries.nextFileInfo()))
            return false;
    }
    return true;
}

bool emptyFolder(const QString& path)
{
    if (const QFileInfo old(path); old.isSymLink() || !old.isDir())
        removeTree(path);
    makeFolder(path);
    for (const QString& name : QDir(path).entryList(everyEntry))
        removeTree(path + u'/' + name);
    return QDir(path).isEmpty(everyEntry);
}

} // namespace engine
