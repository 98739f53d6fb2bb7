#include "engine/cluster/scheduler.h"

namespace engine {
namespace {

constexpr int tasksAtOnce = 12;

class Scheduler {
public:
    Scheduler(const Trace& trace, bool everyComparison)
        : m_trace(trace), m_attempts(trace), m_everyComparison(everyComparison)
    {
        m_schedule.stepOfEvent.resize(trace.tasks.size());
    }

    Schedule scheduleJobs() &&
    {
        for (int job = 0; job < std::ssize(m_trace.jobs); ++job) {
            m_schedule.steps.push_back({Cue::Opening, job});
            m_schedule.steps.push_back({Cue::Splitting, job});
            scheduleTasks(job, TaskKind::Map);
            scheduleTasks(job, TaskKind::Reduce);
            if (m_trace.jobs[job].committed)
                m_schedule.steps.push_back({Cue::Committed, job});
        }
        return std::move(m_schedule);
    }

private:
    void scheduleTasks(int job, TaskKind kind);
    int scheduleAttempts(const std::vector<int>& attempts, int start);
    int scheduleEvents(int task, int start, double pace);
    [[nodiscard]] bool takesStep(const Event& event) const;
    [[nodiscard]] int stepsTaken(int task) const;

    const Trace& m_trace;
    AttemptIndex m_attempts;
    bool m_everyComparison;
    Schedule m_schedule;
};

bool Scheduler::takesStep(const Event& event) const
{
    return m_everyComparison || event.kind != EventKind::Compare;
}

int Scheduler::stepsTaken(int task) const
{
    return static_cast<int>(std::ranges::count_if(
        m_trace.task(task).events, [this](const Event& event) { return takesStep(event); }));
}

/// Returns the first tick after the attempt's last.
int Scheduler::scheduleEvents(int task, int start, double pace)
{
    int taken = 0;
    for (const Event& event : m_trace.task(task).events) {
        m_schedule.stepOfEvent[task].push_back(start + static_cast<int>(taken * pace));
        taken += takesStep(event) ? 1 : 0;
    }
    return taken == 0 ? start : m_schedule.stepOfEvent[task].back() + 1;
}

int Scheduler::scheduleAttempts(const std::vector<int>& attempts, int start)
{
    for (const int task : attempts) {
        const Fate fate = m_trace.task(task).fate;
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
        int& killed = m_schedule.stepOfEvent[task].back();
        killed = std::max(killed, twinEnd);
        return killed + 1;
    }
    return start;
}

void Scheduler::scheduleTasks(int job, TaskKind kind)
{
    std::array<int, tasksAtOnce> freeAt{};
    std::vector<int> tasks;
    int end = 0;
    for (const std::vector<int>& attempts : m_attempts.byTask(job, kind)) {
        int& earliest = *std::ranges::min_element(freeAt);
        earliest = scheduleAttempts(attempts, earliest);
        end = std::max(end, earliest);
        tasks.insert(tasks.end(), attempts.begin(), attempts.end());
    }

    // A step is told by the lowest task that has records and keeps pace. The job's failure comes
    // first.
    const auto rank = [this](int index) {
        const TaskTrace& task = m_trace.task(index);
        const bool broke = task.fate == Fate::Succeeds && !task.events.empty() && !task.succeeded();
        const bool idle
            = task.counters[Counter::MapInputRecords] + task.counters[Counter::ReduceInputRecords]
            == 0;
        return std::tuple(!broke, task.fate == Fate::Straggles, idle, index);
    };
    std::ranges::sort(tasks, std::greater(), rank);
    if (!tasks.empty() && !std::get<0>(rank(tasks.back()))) {
        // The others would have been killed, so their later events come before the failure.
        int& failedAt = m_schedule.stepOfEvent[tasks.back()].back();
        failedAt = failedAt + 1 == end ? failedAt : end++;
    }
    std::vector<int> leads(end, -1);
    for (const int task : tasks) {
        for (const int tick : m_schedule.stepOfEvent[task])
            leads[tick] = task;
    }

    // Ticks in which nothing happens are dropped.
    std::vector<int> stepOfTick;
    for (const int lead : leads) {
        stepOfTick.push_back(static_cast<int>(m_schedule.steps.size()));
        if (lead >= 0)
            m_schedule.steps.push_back({Cue::Tasks, job, lead});
    }
    for (const int task : tasks) {
        for (int& tick : m_schedule.stepOfEvent[task])
            tick = stepOfTick[tick];
    }
}

} // namespace

Schedule scheduleOf(const Trace& trace, bool everyComparison)
{
    return Scheduler(trace, everyComparison).scheduleJobs();
}

Timeline timelineOf(const std::shared_ptr<const Trace>& trace, bool everyComparison)
{
    return {trace, scheduleOf(*trace, everyComparison)};
}

} // namespace engine
