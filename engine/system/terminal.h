#pragma once

#include <QStringList>

#include <cstdio>

// The command line's arguments and its standard streams.

namespace engine {

/// Makes the standard streams pass bytes unchanged. It also makes a write to a closed pipe, or past
/// the limit on a file's size, return an error; by default such a write may kill the process.
void prepareStandardStreams();
[[nodiscard]] bool isTerminal(std::FILE* stream);
/// Writes the text at once. A file or a pipe gets UTF-8, and a terminal gets what it can show.
void writeText(std::FILE* stream, const QString& text);

/// The program's arguments, with a pattern such as `handed-in/*` replaced by the paths that match.
[[nodiscard]] QStringList commandArguments();

/// Whether there is a screen to open a window on.
[[nodiscard]] bool hasDisplay();
/// Closes the terminal if the system opened one just for this process, as after a double click.
void closeOwnTerminal();

} // namespace engine
