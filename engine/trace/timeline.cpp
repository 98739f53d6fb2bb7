#include "engine/trace/timeline.h"

namespace engine {

Timeline::Timeline(std::shared_ptr<const Trace> trace, Schedule schedule)
    : m_trace(std::move(trace))
    , m_schedule(std::move(schedule))
    , m_attempts(*m_trace)
    , m_landmarks(m_trace->tasks.begin(), m_trace->tasks.end())
{
    for (int step = 0; step < stepCount(); ++step) {
        const Phase phase = stretchOf(phaseAt(step));
        // An attempt that is lost is shown among the attempts' folders, but it has put nothing out.
        const bool isLoss = focus(step) && event(focus(step)).kind == EventKind::Abort;
        if (m_stretches.empty() || (m_stretches.back().phase != phase && !isLoss))
            m_stretches.push_back({phase, step});
        ++m_stretches.back().count;
    }
}

int Timeline::cursor(int task, int step) const
{
    const std::vector<int>& steps = m_schedule.stepOfEvent[task];
    return static_cast<int>(std::ranges::upper_bound(steps, step) - steps.begin()) - 1;
}

EventRef Timeline::focus(int step, int preferredTask) const
{
    const int lead = m_schedule.steps[step].lead;
    if (lead < 0)
        return {};
    if (preferredTask >= 0) {
        const AttemptId& id = m_trace->task(preferredTask).id;
        std::vector<int> candidates = attempts(id.job, id.kind, id.task);
        candidates.insert(candidates.begin(), preferredTask);
        for (const int task : candidates) {
            if (const EventRef moment{task, cursor(task, step)};
                moment.event >= 0 && stepOf(moment) == step)
                return moment;
        }
    }
    return {lead, cursor(lead, step)};
}

Phase Timeline::phaseAt(int step, int preferredTask) const
{
    if (const EventRef moment = focus(step, preferredTask))
        return m_landmarks[moment.task].phases[moment.event];
    return cue(step) == Cue::Committed ? Phase::Output : Phase::Split;
}

int Timeline::attemptAt(int job, TaskKind kind, int task, int step) const
{
    const std::vector<int>& all = attempts(job, kind, task);
    const auto started
        = std::ranges::find_last_if(all, [&](int each) { return cursor(each, step) >= 0; });
    return started.empty() ? all.front() : started.front();
}

int Timeline::countedAttempt(int job, TaskKind kind, int task) const
{
    return std::ranges::max(attempts(job, kind, task), {}, [this](int attempt) {
        return std::pair(m_trace->task(attempt).succeeded(), m_trace->task(attempt).events.size());
    });
}

Counters Timeline::countersAt(int step) const
{
    Counters total;
    for (const TaskKind kind : {TaskKind::Map, TaskKind::Reduce}) {
        for (int number = 0; number < taskCount(jobAt(step), kind); ++number) {
            const int index = attemptAt(jobAt(step), kind, number, step);
            const TaskTrace& task = m_trace->task(index);
            const int event = cursor(index, step);
            for (int slot = 0; slot < std::ssize(task.counterChanges); ++slot) {
                const auto& changes = task.counterChanges[slot];
                const auto after
                    = std::ranges::upper_bound(changes, event, {}, &CounterChange::event);
                if (slot >= builtInCounters || after != changes.begin())
                    total.at(total.slotOf(task.counters, slot))
                        += after == changes.begin() ? 0 : (after - 1)->value;
            }
        }
    }
    return total;
}

} // namespace engine
