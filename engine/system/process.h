#pragma once

#include "engine/system/confinement.h"

#include <QProcess>
#include <QThread>

#include <cstdio>
#include <functional>
#include <memory>

// The handling of processes and threads that differs between operating systems.

namespace engine {

/// From now on, Ctrl-C, SIGTERM and a hang-up call `react` from the event loop, for as long as
/// `owner` lives. Call it at most once in a process.
void onRequestToEnd(QObject& owner, const std::function<void()>& react);

/// Starts a thread whose stack is large enough for job code.
[[nodiscard]] std::unique_ptr<QThread> startThread(const std::function<void()>& work);

/// A worker and all the processes that it starts. They get no terminal. They also get only the
/// environment variables needed to find their runtime, since the others may hold secrets.
class ProcessGroup : public QProcess {
public:
    /// If there is an allowance, the first process must call `confineProcess` with it.
    ProcessGroup(const std::optional<Allowance>& allowance, QObject* parent);
    /// Returns once the first process has ended.
    void killAll();

private:
    /// Sets up what keeps the processes together on this system.
    void formGroup(const std::optional<Allowance>& allowance);

    qint64 m_leader = 0;           ///< On POSIX systems, the id of the process group.
    std::shared_ptr<void> m_group; ///< On Windows, the job object.
};

// The functions below are for the first process of a ProcessGroup, which is the worker.

/// Makes sure that the group is killed once the owner of the ScratchFolder is gone. Where it can,
/// it has the folder removed then too. Call it before any thread starts, and before confinement.
void endWithOwnerOf(const QString& scratchFolder);
/// Returns a private stream to the parent process. From then on, anything else that is printed to
/// the standard output goes to the standard error instead.
[[nodiscard]] std::FILE* takeStandardOutput();

} // namespace engine
