#pragma once

#include <QStringList>

#include <limits>
#include <optional>

namespace engine {

/// All that a confined process may reach, besides the system's own programs and libraries.
struct Allowance {
    /// Files and folders that may be read. The targets of links in such a folder may be read too.
    QStringList readable{};
    QString writableFolder{};
};

/// Whether this system can confine a process. On Linux, that takes Landlock and seccomp.
[[nodiscard]] bool canConfine();

/// Permanently restricts this process, and every process that it starts, to the allowance. They get
/// no network, and cannot signal or inspect other processes. Call it before any thread starts. If
/// it returns false, the process must run no job. `newestLandlock` lets a test imitate an older
/// kernel.
[[nodiscard]] bool confineProcess(const Allowance& allowance,
                                  int newestLandlock = std::numeric_limits<int>::max());

/// A file that code in this process wanted, and that the system kept from it.
struct Refusal {
    QString path;
    bool isWrite = false;
};

/// Returns the first refusal since the last call, if any. A process that is not confined never has
/// one.
[[nodiscard]] std::optional<Refusal> takeRefusal();

} // namespace engine
