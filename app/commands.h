#pragma once

#include <QStringList>

namespace app {

// Each takes the whole command line and returns the exit status.

// These need only a QCoreApplication.
[[nodiscard]] int runCommand(const QStringList& arguments);
[[nodiscard]] int streamingCommand(const QStringList& arguments);
[[nodiscard]] int lessonsCommand(const QStringList& arguments);
[[nodiscard]] int checkCommand(const QStringList& arguments);
[[nodiscard]] int exportCommand(const QStringList& arguments);
[[nodiscard]] int generateCommand(const QStringList& arguments);

// These need a QApplication.
[[nodiscard]] int renderCommand(const QStringList& arguments);
[[nodiscard]] int windowCommand(const QStringList& opened);

} // namespace app
