#include "engine/model/files.h"

#include "engine/model/failure.h"
#include "engine/system/text.h"

#include <QDirIterator>
#include <QSaveFile>

namespace engine {

void failToWrite(const QFileDevice& file)
{
    const QString name = file.fileName().isEmpty() ? QDir::tempPath() : file.fileName();
    fail(fill(Tr::tr("Cannot write %1: %2"), name, file.errorString()));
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
    if (file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        failToWrite(file);
}

void flushFile(QFileDevice& file)
{
    if (!file.flush())
        failToWrite(file);
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        fail(fill(Tr::tr("Cannot create the folder %1"), path));
}

QByteArray readWhole(const QString& path)
{
    QFile file(path);
    openFile(file, QIODevice::ReadOnly);
    return file.readAll();
}

void writeWhole(const QString& path, const QByteArray& content)
{
    makeFolder(QFileInfo(path).path());
    QFile file(path);
    openFile(file, QIODevice::WriteOnly);
    writeAll(file, {content.constData(), static_cast<size_t>(content.size())});
    flushFile(file);
}

void replaceWhole(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) < 0 || !file.commit())
        failToWrite(file);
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

void failToRead(const QFileDevice& file)
{
    fail(fill(Tr::tr("Cannot read %1: %2"), file.fileName(), file.errorString()));
}

} // namespace engine
