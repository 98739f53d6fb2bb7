#pragma once

#include "engine/runner/worker/run.h"

#include <exception>

namespace engine {

/// Holds trial runs: runs of a job with one thing changed, which show the effect of that thing. A
/// check simply calls `runOf`. If that trial has not been run yet, the check is interrupted by an
/// exception, and is called again from its start once the trial has run.
class Trials {
public:
    struct Wanted : std::exception {
        explicit Wanted(Job toRun) : job(std::move(toRun)) {}
        Job job;
    };

    /// A traced run. Throws Wanted if it has not been added yet.
    [[nodiscard]] RunPtr runOf(const Job& job) const
    {
        const auto found = std::ranges::find(
            m_runs, job, [](const RunPtr& run) -> const Job& { return run->job; });
        if (found == m_runs.end())
            throw Wanted(job);
        return *found;
    }

    void add(const RunPtr& run) { m_runs.push_back(run); }

private:
    std::vector<RunPtr> m_runs;
};

} // namespace engine
