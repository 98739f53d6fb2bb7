#pragma once

#include <QProcess>
#include <QThread>

#include <cstdio>
#include <functional>
#include <memory>

// What differs between systems about processes, their threads and their ends.

namespace engine {

/// Makes a write to a closed pipe, or past the limit on a file's size, an error and not a death.
void surviveFailedWrites();
/// From now on, Ctrl-C, SIGTERM and a hang-up call `react` from the event loop, for as long as
/// `owner` lives. Call it at most once in a process.
void onRequestToEnd(QObject& owner, const std::function<void()>& react);
[[nodiscard]] bool isTerminal(std::FILE* stream);

/// With stack enough for job code.
[[nodiscard]] std::unique_ptr<QThread> startThread(const std::function<void()>& work);

/// A worker and all that it starts. They get no terminal, and only the part of the environment
/// that finds their runtime, since the rest may hold secrets.
class ProcessGroup : public QProcess {
public:
    explicit ProcessGroup(QObject* parent);
    /// Returns once the first process has ended.
    void killAll();

private:
    qint64 m_leader = 0;
};

// These are for the first process of such a group.

/// Leaves a helper behind that waits until the owner of the ScratchFolder is gone, and then kills
/// the group and removes the folder. Call it before any thread starts, and before confinement.
void endWithOwnerOf(const QString& scratchFolder);
/// Returns a stream to the parent. What anything else prints goes to the standard error instead.
[[nodiscard]] std::FILE* takeStandardOutput();
/// Allocations past this size in all fail. A later call may raise it again.
void capMemory(qint64 bytes);
/// The bytes that count towards that cap now.
[[nodiscard]] qint64 memoryInUse();

} // namespace engine
