#pragma once

#include <QStringList>

#include <limits>
#include <optional>

namespace engine {

/// All that a confined process may reach, besides the system's own programs and libraries.
struct Allowance {
    /// Files and folders. What the links in a folder lead to is readable too.
    QStringList readable{};
    QString writableFolder{};
};

/// Whether this system can confine a process. On Linux, that takes Landlock and seccomp.
[[nodiscard]] bool canConfine();

/// Holds this process, and every process that it starts, to the allowance, for good. They get no
/// network, and cannot signal or inspect other processes. Call it before any thread starts. After
/// a false result the process must run no job. `newestLandlock` lets a test act as an older kernel.
[[nodiscard]] bool confineProcess(const Allowance& allowance,
                                  int newestLandlock = std::numeric_limits<int>::max());

/// A file that code in this process wanted, and that the system kept from it.
struct Refusal {
    QString path;
    bool isWrite = false;
};

/// The first since the last call. Always nothing in a process that is not confined.
[[nodiscard]] std::optional<Refusal> takeRefusal();

} // namespace engine
