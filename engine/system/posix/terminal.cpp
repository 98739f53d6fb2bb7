#include "engine/system/terminal.h"

#include <QCoreApplication>
#include <QOperatingSystemVersion>

#include <csignal>

#include <unistd.h>

namespace engine {

void prepareStandardStreams()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

void writeText(std::FILE* stream, const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    if (std::fflush(stream) != 0 && errno == EPIPE) // The reader, such as `head`, has had enough.
        std::clearerr(stream);
}

QStringList commandArguments()
{
    return QCoreApplication::arguments(); // The shell has expanded the patterns.
}

bool hasDisplay()
{
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS
        || !qEnvironmentVariableIsEmpty("DISPLAY")
        || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void closeOwnTerminal() {}

} // namespace engine
