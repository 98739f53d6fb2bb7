#include "engine/system/terminal.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <array>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace engine {
namespace {

HANDLE handleOf(std::FILE* stream)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// The paths that match a pattern, sorted by name and without the hidden ones, as a shell on Linux
/// gives them. No file's name can have `*` or `?` on Windows, so these are always wildcards.
QStringList pathsMatching(const QString& pattern)
{
    const qsizetype wildcard = pattern.indexOf(QRegularExpression("[*?]"));
    if (wildcard < 0)
        return QFile::exists(pattern) ? QStringList{pattern} : QStringList();
    const QRegularExpression separator(R"([\\/:])");
    const qsizetype start = pattern.lastIndexOf(separator, wildcard) + 1;
    const qsizetype end = (pattern + u'/').indexOf(separator, wildcard);
    const QString folder = pattern.first(start);
    // To Qt a bracket starts a set of characters, and to Windows it is part of the name.
    const QString name = pattern.sliced(start, end - start).replace("[", "[[]");
    QStringList paths;
    for (const QString& entry : QDir(folder).entryList({name}, QDir::AllEntries, QDir::Name)) {
        if (!entry.startsWith(u'.'))
            paths += pathsMatching(folder + entry + pattern.sliced(end));
    }
    return paths;
}

} // namespace

void prepareStandardStreams()
{
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

bool isTerminal(std::FILE* stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

void writeText(std::FILE* stream, const QString& text)
{
    if (isTerminal(stream)) { // This way the console's code page does not matter.
        DWORD written = 0;
        WriteConsoleW(handleOf(stream), text.utf16(), static_cast<DWORD>(text.size()), &written,
                      nullptr);
        return;
    }
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    if (std::fflush(stream) != 0 && GetFileType(handleOf(stream)) == FILE_TYPE_PIPE)
        std::clearerr(stream); // The reader, such as `more`, has had enough.
}

QStringList commandArguments()
{
    QStringList expanded;
    for (const QString& argument : QCoreApplication::arguments()) {
        const QStringList paths = pathsMatching(argument);
        expanded += paths.isEmpty() ? QStringList{argument} : paths;
    }
    return expanded;
}

bool hasDisplay()
{
    return true;
}

void closeOwnTerminal()
{
    std::array<DWORD, 2> users{};
    if (GetConsoleProcessList(users.data(), users.size()) == 1)
        FreeConsole();
}

} // namespace engine
