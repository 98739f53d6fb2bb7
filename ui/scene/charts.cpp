#include "ui/scene/charts.h"

#include "engine/trace/series.h"
#include "ui/scene/drawing/words.h"

namespace ui {

using namespace engine;

BarChart reducerChart(const Timeline& timeline, int job, bool inBytes)
{
    return [&timeline, job, inBytes, loads = ReducerLoads(timeline, job)](int step) {
        std::vector<Bar> bars;
        for (int reducer = 0; reducer < loads.reducers(); ++reducer) {
            const auto amount = inBytes ? &Load::bytes : &Load::records;
            const qint64 now = loads.at(reducer, step).*amount;
            const qint64 total = loads.total(reducer).*amount;
            const auto text = inBytes ? sizeText : countText;
            const int task = timeline.attempts(job, TaskKind::Reduce, reducer).back();
            const bool ran = !timeline.trace().task(task).events.empty();
            bars.push_back({partitionText(reducer),
                            {Tone::Partition, reducer},
                            now,
                            total,
                            now == total || inBytes || total > 9999
                                ? text(now)
                                : fill(Tr::tr("%1 of %2"), now, text(total)),
                            ran ? std::optional(playheadAt(timeline, {task, 0})) : std::nullopt});
        }
        return bars;
    };
}

BarChart volumeChart(const Timeline& timeline, int job)
{
    int last = timeline.lastStep();
    while (timeline.jobAt(last) != job)
        --last;
    std::vector<Bar> bars;
    std::vector<Counter> counters;
    const auto add = [&, totals = timeline.countersAt(last)](const QString& label, Counter counter,
                                                             Phase phase) {
        bars.push_back(
            {label, Tone::Accent, 0, totals[counter], {}, tellingMoment(timeline, phase, job)});
        counters.push_back(counter);
    };
    add(Tr::tr("Read"), Counter::MapInputRecords, Phase::Split);
    add(Tr::tr("Mapped"), Counter::MapOutputRecords, Phase::Map);
    if (timeline.trace().jobs[job].settings.reducers > 0) {
        add(Tr::tr("Spilled"), Counter::SpilledRecords, Phase::Spill);
        add(Tr::tr("Reduced"), Counter::ReduceInputRecords, Phase::Group);
        add(Tr::tr("Written"), Counter::ReduceOutputRecords, Phase::Output);
    }
    return [&timeline, bars, counters](int step) mutable {
        const Counters now = timeline.countersAt(step);
        for (size_t index = 0; index < bars.size(); ++index) {
            bars[index].now = now[counters[index]];
            bars[index].text = countText(bars[index].now);
        }
        return bars;
    };
}

TimeChart bufferChart(const Timeline& timeline, int job)
{
    const Settings& settings = timeline.trace().jobs[job].settings;
    TimeChart chart{.ticks = {{0, "0%"}, {1, "100%"}}, .range = {-0.02, 1.06}};
    if (settings.spillPercent < 0.92F)
        chart.ticks[settings.spillPercent] = percentText(settings.spillPercent);
    constexpr int mostCurves = 12;
    for (int map = std::min(timeline.taskCount(job, TaskKind::Map), mostCurves) - 1; map >= 0;
         --map) {
        Curve& curve
            = chart.curves.emplace_back(Curve{.ink = map == 0 ? Tone::Accent : Tone::Line});
        for (const FillPoint& point :
             bufferFill(timeline, timeline.attempts(job, TaskKind::Map, map).back())) {
            curve.steps << point.step;
            curve.values << point.share;
        }
    }
    chart.curves.push_back({{0, static_cast<double>(timeline.lastStep())},
                            {settings.spillPercent, settings.spillPercent},
                            Tone::Warning,
                            true,
                            1});
    return chart;
}

TimeChart taskChart(const Timeline& timeline, int job)
{
    constexpr size_t mostRows = 200;
    TimeChart chart;
    for (int index = 0; index < std::ssize(timeline.trace().tasks) && chart.tasks.size() < mostRows;
         ++index) {
        if (const TaskTrace& task = timeline.trace().task(index);
            task.id.job == job && !task.events.empty())
            chart.tasks.push_back(index);
    }
    std::ranges::reverse(chart.tasks);
    const auto rows = static_cast<int>(chart.tasks.size());
    for (int row = 0; row < rows; ++row) {
        const int index = chart.tasks[row];
        const TaskTrace& task = timeline.trace().task(index);
        const auto span = [&](int first, int last, Ink ink) {
            const double y = row;
            chart.curves.push_back(
                {{timeline.stepOf({index, first}) - 0.5, timeline.stepOf({index, last}) + 0.5},
                 {y, y},
                 ink,
                 false,
                 std::clamp(80.0 / rows, 1.0, 11.0)});
        };
        const Ink own
            = task.id.kind == TaskKind::Map ? Ink(Tone::Faint) : Ink(Tone::Partition, task.id.task);
        span(0, static_cast<int>(task.events.size()) - 1, task.succeeded() ? own : Tone::Line);
        const auto& spills = timeline.landmarks(index).spills;
        for (const Landmarks::Interval& spill :
             std::span(spills).first(std::min(spills.size(), mostRows / rows))) {
            if (spill.end != Landmarks::never)
                span(spill.start, spill.end, Tone::Warning);
        }
        if ((rows - 1 - row) % (rows / 9 + 1) == 0)
            chart.ticks[row]
                = taskName(task.id.kind, task.id.task) + (task.succeeded() ? "" : " ✕");
    }
    chart.range = {-0.7, rows - 0.3};
    return chart;
}

} // namespace ui
