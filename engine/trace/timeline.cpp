#include "engine/trace/timeline.h"

namespace engine {

Timeline::Timeline(std::shared_ptr<const Trace> trace, bool everyComparison)
    : m_trace(std::move(trace))
    , m_everyComparison(everyComparison)
    , m_attempts(m_trace->jobs.size())
    , m_stepOfEvent(m_trace->tasks.size())
{
    for (int index = 0; const TaskTrace& task : m_trace->tasks) {
        m_landmarks.emplace_back(task);
        auto& byTask = m_attempts[task.id.job].at(static_cast<size_t>(task.id.kind));
        byTask.resize(task.id.task + 1);
        byTask.back().push_back(index++);
    }
    for (int job = 0; job < std::ssize(m_trace->jobs); ++job) {
        m_steps.push_back({Cue::Opening, job});
        m_steps.push_back({Cue::Splitting, job});
        scheduleTasks(job, TaskKind::Map);
        scheduleTasks(job, TaskKind::Reduce);
        if (m_trace->jobs[job].committed)
            m_steps.push_back({Cue::Committed, job});
    }
    for (int step = 0; step < stepCount(); ++step) {
        const Phase phase = stretchOf(phaseAt(step));
        if (m_stretches.empty() || m_stretches.back().phase != phase)
            m_stretches.push_back({phase, step});
        ++m_stretches.back().count;
    }
}

bool Timeline::takesStep(const Event& event) const
{
    return m_everyComparison || event.kind != EventKind::Compare;
}

int Timeline::stepsTaken(int task) const
{
    return static_cast<int>(std::ranges::count_if(
        m_trace->task(task).events, [this](const Event& event) { return takesStep(event); }));
}

/// Returns the first tick after the attempt's last.
int Timeline::scheduleEvents(int task, int start, double pace)
{
    int taken = 0;
    for (const Event& event : m_trace->task(task).events) {
        m_stepOfEvent[task].push_back(start + static_cast<int>(taken * pace));
        taken += takesStep(event) ? 1 : 0;
    }
    return taken == 0 ? start : m_stepOfEvent[task].back() + 1;
}

int Timeline::scheduleAttempts(const std::vector<int>& attempts, int start)
{
    for (const int task : attempts) {
        const Fate fate = m_trace->task(task).fate;
        if (fate != Fate::Straggles || stepsTaken(task + 1) == 0) {
            start = scheduleEvents(task, start, fate == Fate::Crawls ? 3 : 1);
            continue;
        }
        // The twin starts once the straggler has fallen behind, and the straggler dies as it
        // commits.
        const int twinEnd
            = scheduleEvents(task + 1, start + std::max(2, stepsTaken(task + 1) / 2), 1);
        scheduleEvents(task, start,
                       std::max(1.0, 1.0 * (twinEnd - start) / std::max(1, stepsTaken(task) - 1)));
        int& killed = m_stepOfEvent[task].back();
        killed = std::max(killed, twinEnd);
        return killed + 1;
    }
    return start;
}

void Timeline::scheduleTasks(int job, TaskKind kind)
{
    std::array<int, tasksAtOnce> freeAt{};
    std::vector<int> tasks;
    int end = 0;
    for (const std::vector<int>& attempts : attemptsBy(job, kind)) {
        int& earliest = *std::ranges::min_element(freeAt);
        earliest = scheduleAttempts(attempts, earliest);
        end = std::max(end, earliest);
        tasks.insert(tasks.end(), attempts.begin(), attempts.end());
    }

    // A step is told by the lowest task that has records and keeps pace. The job's failure comes
    // first.
    const auto rank = [this](int index) {
        const TaskTrace& task = m_trace->task(index);
        const bool broke = task.fate == Fate::Succeeds && !task.events.empty() && !task.succeeded();
        const bool idle
            = task.counters[Counter::MapInputRecords] + task.counters[Counter::ReduceInputRecords]
            == 0;
        return std::tuple(!broke, task.fate == Fate::Straggles, idle, index);
    };
    std::ranges::sort(tasks, std::greater(), rank);
    if (!tasks.empty() && !std::get<0>(rank(tasks.back()))) {
        // The others would have been killed, so their later events come before the failure.
        int& failedAt = m_stepOfEvent[tasks.back()].back();
        failedAt = failedAt + 1 == end ? failedAt : end++;
    }
    std::vector<int> leads(end, -1);
    for (const int task : tasks) {
        for (const int tick : m_stepOfEvent[task])
            leads[tick] = task;
    }

    // Ticks in which nothing happens are dropped.
    std::vector<int> stepOfTick;
    for (const int lead : leads) {
        stepOfTick.push_back(stepCount());
        if (lead >= 0)
            m_steps.push_back({Cue::Tasks, job, lead});
    }
    for (const int task : tasks) {
        for (int& tick : m_stepOfEvent[task])
            tick = stepOfTick[tick];
    }
}

int Timeline::cursor(int task, int step) const
{
    const std::vector<int>& steps = m_stepOfEvent[task];
    return static_cast<int>(std::ranges::upper_bound(steps, step) - steps.begin()) - 1;
}

Moment Timeline::focus(int step, int preferredTask) const
{
    const int lead = m_steps[step].lead;
    if (lead < 0)
        return {};
    if (preferredTask >= 0) {
        const AttemptId& id = m_trace->task(preferredTask).id;
        std::vector<int> candidates = attempts(id.job, id.kind, id.task);
        candidates.insert(candidates.begin(), preferredTask);
        for (const int task : candidates) {
            if (const Moment moment{task, cursor(task, step)};
                moment.event >= 0 && stepOf(moment) == step)
                return moment;
        }
    }
    return {lead, cursor(lead, step)};
}

Phase Timeline::phaseAt(int step, int preferredTask) const
{
    if (const Moment moment = focus(step, preferredTask))
        return m_landmarks[moment.task].phases[moment.event];
    return cue(step) == Cue::Committed ? Phase::Output : Phase::Split;
}

int Timeline::attemptAt(int job, TaskKind kind, int task, int step) const
{
    const std::vector<int>& all = attempts(job, kind, task);
    const auto started
        = std::find_if(all.rbegin(), all.rend(), [&](int each) { return cursor(each, step) >= 0; });
    return started == all.rend() ? all.front() : *started;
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
