#include "engine/support/files.h"

#include "engine/support/failure.h"
#include "engine/support/text.h"

#include <QDir>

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

void failToRead(const QFileDevice& file)
{
    fail(fill(Tr::tr("Cannot read %1: %2"), file.fileName(), file.errorString()));
}

} // namespace engine
