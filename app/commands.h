#pragma once

#include <QStringList>

namespace app {

// Each takes the whole command line and returns the exit status.

[[nodiscard]] int runCommand(const QStringList& arguments);

} // namespace app
