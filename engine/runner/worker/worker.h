#pragma once

#include <QString>

namespace engine {

/// The first argument that makes the program a worker. The second is its scratch folder.
constexpr auto workerArgument = "--worker";

/// Runs the requests that come on standard input, one at a time. When that closes, the parent is
/// gone: the worker removes the scratch folder and any unfinished output, and ends the process.
[[noreturn]] void serveAsWorker(const QString& scratchFolder);

} // namespace engine
