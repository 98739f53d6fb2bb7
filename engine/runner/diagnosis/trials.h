#pragma once

#include "engine/runner/worker/run.h"

#include <exception>

namespace engine {

/// Runs of a job with one thing changed, which show what that thing does. A check asks for them as
/// if they were at hand. For one that is not, it is broken off, and called again once that has run.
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
