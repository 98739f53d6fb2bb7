#pragma once

#include "engine/trace/trace.h"

#include <array>

namespace engine {

/// What a step is about: the job as a whole, or its tasks.
enum class Cue { Opening, Splitting, Tasks, Committed };

/// When each event of a trace happens, on one clock for all attempts. engine/cluster makes it.
struct Schedule {
    struct Step {
        Cue cue = Cue::Tasks;
        int job = 0;
        /// If the step is about tasks, the attempt whose event is shown for it by default.
        int lead = -1;
    };

    std::vector<Step> steps;
    /// The step of each event, by attempt and then by event. Within an attempt, steps never
    /// decrease.
    std::vector<std::vector<int>> stepOfEvent;
};

/// Finds the attempts of a task. An attempt is an index into Trace::tasks.
class AttemptIndex {
public:
    explicit AttemptIndex(const Trace& trace) : m_attempts(trace.jobs.size())
    {
        for (int index = 0; const TaskTrace& task : trace.tasks) {
            auto& byTask = m_attempts[task.id.job].at(static_cast<size_t>(task.id.kind));
            byTask.resize(task.id.task + 1);
            byTask.back().push_back(index++);
        }
    }

    /// For each task of this kind, its attempts in order.
    [[nodiscard]] const std::vector<std::vector<int>>& byTask(int job, TaskKind kind) const
    {
        return m_attempts[job].at(static_cast<size_t>(kind));
    }

private:
    std::vector<std::array<std::vector<std::vector<int>>, 2>> m_attempts;
};

} // namespace engine
