#pragma once

#include <QProcess>
#include <QThread>

#include <cstdio>
#include <functional>
#include <memory>

// The handling of processes and threads that differs between operating systems.

namespace engine {

/// Makes a write to a closed pipe, or past the limit on a file's size, return an error. By default
/// such a write would kill the process.
void surviveFailedWrites();
/// From now on, Ctrl-C, SIGTERM and a hang-up call `react` from the event loop, for as long as
/// `owner` lives. Call it at most once in a process.
void onRequestToEnd(QObject& owner, const std::function<void()>& react);
[[nodiscard]] bool isTerminal(std::FILE* stream);

/// Starts a thread whose stack is large enough for job code.
[[nodiscard]] std::unique_ptr<QThread> startThread(const std::function<void()>& work);

/// A worker and all the processes that it starts. They get no terminal. They also get only the
/// environment variables needed to find their runtime, since the others may hold secrets.
class ProcessGroup : public QProcess {
public:
    explicit ProcessGroup(QObject* parent);
    /// Returns once the first process has ended.
    void killAll();

private:
    qint64 m_leader = 0;
};

// The functions below are for the first process of a ProcessGroup, which is the worker.

/// Leaves a helper behind that waits until the owner of the ScratchFolder is gone, and then kills
/// the group and removes the folder. Call it before any thread starts, and before confinement.
void endWithOwnerOf(const QString& scratchFolder);
/// Returns a private stream to the parent process. From then on, anything else that is printed to
/// the standard output goes to the standard error instead.
[[nodiscard]] std::FILE* takeStandardOutput();
/// Limits the process's total memory: an allocation that would exceed `bytes` fails. A later call
/// may raise the limit again.
void capMemory(qint64 bytes);
/// The bytes that count towards that cap now.
[[nodiscard]] qint64 memoryInUse();

} // namespace engine
