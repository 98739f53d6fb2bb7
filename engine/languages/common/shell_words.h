#pragma once

#include <QStringList>
#include <vector>

namespace engine {

/// One argument of a command, as the program would get it, and where it stands in the script.
struct ShellWord {
    QString text{};
    qsizetype start = 0;
    qsizetype end = 0;
};
using ShellCommand = std::vector<ShellWord>;

/// The commands of a shell script, which is only read. Quotes, comments, continued lines and the
/// script's own variables work as in a shell. Redirections are dropped, and whatever would take a
/// shell to find out, such as `$(pwd)`, stays as it is written.
[[nodiscard]] std::vector<ShellCommand> shellCommandsIn(const QString& script);
[[nodiscard]] QStringList textsOf(const ShellCommand& command);

/// The word, quoted if a shell would otherwise change it.
[[nodiscard]] QString forShell(QString word);

} // namespace engine
