#pragma once

#include "engine/model/failure.h"
#include "engine/stages/job_code.h"

#include <atomic>
#include <functional>

namespace engine {

/// Runs numbered tasks side by side, with the result that running them in order would have.
class TaskPool {
public:
    /// The most threads to use. Each thread has its own buffer, so this also limits memory.
    [[nodiscard]] static int mostThreads();

    TaskPool(JobCode& code, int threads) : m_code(code), m_threads(threads) {}

    /// Calls `task` for 0 to count - 1. Throws the failure of the lowest task that failed.
    void run(int count, const std::function<void(int)>& task);

    /// Whether a task with a lower number has failed, so that this task's result no longer matters.
    [[nodiscard]] bool isMoot(int task) const { return task > m_firstFailed; }

private:
    JobCode& m_code;
    int m_threads;
    std::atomic<int> m_firstFailed = std::numeric_limits<int>::max();
};

} // namespace engine
