#pragma once

#include <QList>

// Looks at other processes, each system in its own way.

[[nodiscard]] QList<qint64> childrenOf(qint64 process);
[[nodiscard]] bool isAlive(qint64 process);
[[nodiscard]] qint64 peakMegabytesOf(qint64 process);

enum class Ending { CtrlC, Request, Kill };
/// Returns false if this system has no way to do that to another process.
[[nodiscard]] bool endProcess(qint64 process, Ending how);

/// Wine accepts a limit on memory and does not enforce it.
[[nodiscard]] bool enforcesMemoryCap();

/// From now on this thread, and what it starts, is on a system that cannot confine a job.
void pretendThereIsNoConfinement();
