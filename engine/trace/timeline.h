#pragma once

#include "engine/trace/landmarks.h"
#include "engine/trace/schedule.h"

#include <memory>
#include <span>

namespace engine {

/// One event of one attempt.
struct EventRef {
    int task = -1; ///< Index into Trace::tasks.
    int event = -1;

    explicit operator bool() const { return task >= 0; }
    bool operator==(const EventRef&) const = default;
    void serialize(auto& archive) { archive(task, event); }
};

/// A row of consecutive steps whose phases belong together (see `stretchOf`). It runs from `first`
/// up to the next stretch.
struct Stretch {
    Phase phase = Phase::Split;
    int first = 0;
    int count = 0;
};

/// Looks up what a trace's attempts are doing at any step of a schedule. Immutable; queries take
/// O(log n).
class Timeline {
public:
    /// The schedule must be one of this trace.
    Timeline(std::shared_ptr<const Trace> trace, Schedule schedule);

    [[nodiscard]] const Trace& trace() const { return *m_trace; }
    [[nodiscard]] const Landmarks& landmarks(int task) const { return m_landmarks[task]; }
    [[nodiscard]] int stepCount() const { return static_cast<int>(m_schedule.steps.size()); }
    [[nodiscard]] int lastStep() const { return stepCount() - 1; }
    [[nodiscard]] Cue cue(int step) const { return m_schedule.steps[step].cue; }
    [[nodiscard]] int jobAt(int step) const { return m_schedule.steps[step].job; }
    [[nodiscard]] const std::vector<Stretch>& stretches() const { return m_stretches; }

    /// The attempt's latest event at this step, or -1 before its first.
    [[nodiscard]] int cursor(int task, int step) const;
    [[nodiscard]] int stepOf(EventRef moment) const
    {
        return m_schedule.stepOfEvent[moment.task][moment.event];
    }
    [[nodiscard]] const Event& event(EventRef moment) const
    {
        return m_trace->task(moment.task).events[moment.event];
    }

    /// The event to show for this step. That is the event of `preferredTask`, or of another attempt
    /// of the same task, if one has an event in this step; otherwise it is the step's lead event.
    /// The result converts to false for a step about the whole job.
    [[nodiscard]] EventRef focus(int step, int preferredTask = -1) const;
    [[nodiscard]] Phase phaseAt(int step, int preferredTask = -1) const;

    [[nodiscard]] int taskCount(int job, TaskKind kind) const
    {
        return static_cast<int>(m_attempts.byTask(job, kind).size());
    }
    /// A task's attempts, as indices into Trace::tasks.
    [[nodiscard]] const std::vector<int>& attempts(int job, TaskKind kind, int task) const
    {
        return m_attempts.byTask(job, kind)[task];
    }
    /// The latest of a task's attempts to have started, or else its first.
    [[nodiscard]] int attemptAt(int job, TaskKind kind, int task, int step) const;
    /// The attempt of a task that succeeded, or else the one that got furthest.
    [[nodiscard]] int countedAttempt(int job, TaskKind kind, int task) const;

    /// The job's counters so far. Those of an attempt that was replaced do not count.
    [[nodiscard]] Counters countersAt(int step) const;

private:
    std::shared_ptr<const Trace> m_trace;
    Schedule m_schedule;
    AttemptIndex m_attempts;
    std::vector<Landmarks> m_landmarks;
    std::vector<Stretch> m_stretches;
};

} // namespace engine
