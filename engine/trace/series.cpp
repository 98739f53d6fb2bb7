#include "engine/trace/series.h"

namespace engine {

std::vector<FillPoint> bufferFill(const Timeline& timeline, int task)
{
    const TaskTrace& traced = timeline.trace().task(task);
    const double capacity = timeline.trace().jobOf(task).settings.bufferBytes;
    std::vector<FillPoint> points;
    int shown = -2;
    for (int index = 0; const Event& event : traced.events) {
        const int step = timeline.stepOf({task, index++});
        if (std::exchange(shown, event.ring) == event.ring)
            continue;
        const RingState ring = event.ring < 0 ? RingState{} : traced.rings[event.ring];
        const double share = (ring.filling() + ring.locked()) / capacity;
        // Space is freed all at once, so add a point that makes the curve drop vertically.
        if (!points.empty() && share < points.back().share)
            points.push_back({step, points.back().share});
        points.push_back({step, share});
    }
    return points;
}

ReducerLoads::ReducerLoads(const Timeline& timeline, int job)
    : m_growth(timeline.trace().jobs[job].settings.reducers)
{
    const Trace& trace = timeline.trace();
    for (int map = 0; map < timeline.taskCount(job, TaskKind::Map); ++map) {
        const int index = timeline.attempts(job, TaskKind::Map, map).back();
        const Landmarks& marks = timeline.landmarks(index);
        for (const int output : trace.task(index).outputRuns) {
            const TracedRun& run = trace.task(index).runs[output];
            Load rest{run.count, run.bytes};
            for (const RecordRef ref : run.records) {
                const Load one{1, trace.record(ref).size() + 2};
                m_growth[run.partition].emplace_back(
                    timeline.stepOf({index, marks.recordBorn[ref.index]}), one);
                rest = {rest.records - one.records, rest.bytes - one.bytes};
            }
            m_growth[run.partition].emplace_back(timeline.stepOf({index, marks.mapDone}), rest);
        }
    }
    for (auto& growth : m_growth) {
        std::ranges::sort(growth, {}, [](const auto& entry) { return entry.first; });
        Load sum;
        for (auto& [step, load] : growth)
            load = sum = {sum.records + load.records, sum.bytes + load.bytes};
    }
}

Load ReducerLoads::at(int reducer, int step) const
{
    const auto& growth = m_growth[reducer];
    const auto after
        = std::ranges::upper_bound(growth, step, {}, [](const auto& entry) { return entry.first; });
    return after == growth.begin() ? Load{} : (after - 1)->second;
}

} // namespace engine
