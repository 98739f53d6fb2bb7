#pragma once

#include "engine/trace/landmarks.h"
#include "engine/trace/trace.h"

#include <memory>
#include <span>

namespace engine {

/// One event of one attempt.
struct Moment {
    int task = -1; ///< Index into Trace::tasks.
    int event = -1;

    explicit operator bool() const { return task >= 0; }
    bool operator==(const Moment&) const = default;
    void serialize(auto& archive) { archive(task, event); }
};

/// What a step is about: the job as a whole, or its tasks.
enum class Cue { Opening, Splitting, Tasks, Committed };

/// Steps, from `first` up to the next stretch, whose phases belong together.
struct Stretch {
    Phase phase = Phase::Split;
    int first = 0;
    int count = 0;
};

/// Lays a trace's attempts side by side on one logical clock. In each step, every running attempt
/// has at most one event. Maps run together, then reducers do. Immutable; queries take O(log n).
class Timeline {
public:
    static constexpr int tasksAtOnce = 12;

    /// Requires a trace with at least one job. Without `everyComparison`, a sort is one step.
    Timeline(std::shared_ptr<const Trace> trace, bool everyComparison);

    [[nodiscard]] const Trace& trace() const { return *m_trace; }
    [[nodiscard]] const Landmarks& landmarks(int task) const { return m_landmarks[task]; }
    [[nodiscard]] int stepCount() const { return static_cast<int>(m_steps.size()); }
    [[nodiscard]] int lastStep() const { return stepCount() - 1; }
    [[nodiscard]] Cue cue(int step) const { return m_steps[step].cue; }
    [[nodiscard]] int jobAt(int step) const { return m_steps[step].job; }
    [[nodiscard]] const std::vector<Stretch>& stretches() const { return m_stretches; }

    /// The attempt's latest event at this step, or -1 before its first.
    [[nodiscard]] int cursor(int task, int step) const;
    [[nodiscard]] int stepOf(Moment moment) const
    {
        return m_stepOfEvent[moment.task][moment.event];
    }
    [[nodiscard]] const Event& event(Moment moment) const
    {
        return m_trace->task(moment.task).events[moment.event];
    }

    /// The event that the step is told by: that of `preferredTask`, or of another attempt of the
    /// same task, if one has an event in it. False for a step about the whole job.
    [[nodiscard]] Moment focus(int step, int preferredTask = -1) const;
    [[nodiscard]] Phase phaseAt(int step, int preferredTask = -1) const;

    [[nodiscard]] int taskCount(int job, TaskKind kind) const
    {
        return static_cast<int>(attemptsBy(job, kind).size());
    }
    /// A task's attempts, as indices into Trace::tasks.
    [[nodiscard]] const std::vector<int>& attempts(int job, TaskKind kind, int task) const
    {
        return attemptsBy(job, kind)[task];
    }
    /// The latest of a task's attempts to have started, or else its first.
    [[nodiscard]] int attemptAt(int job, TaskKind kind, int task, int step) const;

    /// The job's counters so far. Those of an attempt that was replaced do not count.
    [[nodiscard]] Counters countersAt(int step) const;

private:
    struct Step {
        Cue cue = Cue::Tasks;
        int job = 0;
        int lead = -1;
    };

    [[nodiscard]] const std::vector<std::vector<int>>& attemptsBy(int job, TaskKind kind) const
    {
        return m_attempts[job].at(static_cast<size_t>(kind));
    }
    void scheduleTasks(int job, TaskKind kind);
    int scheduleAttempts(const std::vector<int>& attempts, int start);
    int scheduleEvents(int task, int start, double pace);
    [[nodiscard]] bool takesStep(const Event& event) const;
    [[nodiscard]] int stepsTaken(int task) const;

    std::shared_ptr<const Trace> m_trace;
    bool m_everyComparison;
    std::vector<Landmarks> m_landmarks;
    std::vector<std::array<std::vector<std::vector<int>>, 2>>
        m_attempts;                              ///< By job, kind and task.
    std::vector<std::vector<int>> m_stepOfEvent; ///< By attempt.
    std::vector<Step> m_steps;
    std::vector<Stretch> m_stretches;
};

} // namespace engine
