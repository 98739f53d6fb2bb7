#pragma once

namespace engine {

/// The argument that makes the program a worker.
constexpr auto workerArgument = "--worker";

/// Confines this process as the first message on the standard input says, where the system can, and
/// then runs the requests that follow, one at a time. No other thread may have started yet.
[[noreturn]] void serveAsWorker();

} // namespace engine
