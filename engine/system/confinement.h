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
    QStringList readableAsIs{}; ///< These are too large to look for links in.
};

/// Whether this system has the means to confine a process. On Linux, those are Landlock and
/// seccomp. On Windows, it is an AppContainer.
[[nodiscard]] bool canConfine();
/// Whether those means may be relied on only once a trial has shown that they hold here. That is so
/// on Windows, where they depend on the firewall's service and on the drive's file system.
[[nodiscard]] bool confinementNeedsProof();

/// Permanently restricts this process, and every process that it starts, to the allowance. They get
/// no network, and cannot signal or inspect other processes. Call it before any thread starts. On
/// Windows the parent has done that already (see ProcessGroup), and this only checks it. If it
/// returns false, the process must run no job. `newestLandlock` lets a test imitate an older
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
