#include "ui/scene/whole/story.h"

#include "ui/scene/drawing/words.h"
#include "ui/scene/whole/flow.h"

namespace ui {

using namespace engine;

namespace {

/// The steps at which a job's counted attempts of one kind have an event, in order and each once.
std::vector<int> stepsWith(const Timeline& timeline, int job, TaskKind kind, EventKind event)
{
    std::set<int> steps;
    for (int task = 0; task < timeline.taskCount(job, kind); ++task) {
        const int attempt = timeline.countedAttempt(job, kind, task);
        for (int index = 0; const Event& each : timeline.trace().task(attempt).events) {
            if (each.kind == event)
                steps.insert(timeline.stepOf({attempt, index}));
            ++index;
        }
    }
    return {steps.begin(), steps.end()};
}

void addJob(std::vector<Beat>& story, const Timeline& timeline, int first, int last)
{
    const int job = timeline.jobAt(first);
    const JobTrace& traced = timeline.trace().jobs[job];
    const Counters counters = timeline.countersAt(last);
    const bool reduces = traced.settings.reducers > 0;
    const auto add = [&](const std::vector<int>& steps, qsizetype index, const QString& caption) {
        if (index < 0)
            index += std::ssize(steps);
        if (index >= 0 && index < std::ssize(steps)
            && (story.empty() || steps[index] > story.back().step))
            story.push_back({steps[index], caption});
    };
    const auto ofMaps
        = [&](EventKind event) { return stepsWith(timeline, job, TaskKind::Map, event); };
    const auto ofReducers
        = [&](EventKind event) { return stepsWith(timeline, job, TaskKind::Reduce, event); };

    add({std::min(first + 1, last)}, 0,
        fill(Tr::tr("The input is cut into splits, and each gets a map. Splits: %1."),
             traced.splits.size()));
    const std::vector<int> writes = ofMaps(reduces ? EventKind::Write : EventKind::Output);
    add(writes, -1,
        fill(reduces ? Tr::tr("The maps turn their lines into pairs: %1. The colour shows the "
                              "reducer that each is bound for.")
                     : Tr::tr("The maps turn their lines into pairs, %1, and write them out."),
             recordsText(counters[Counter::MapOutputRecords])));
    add(ofMaps(EventKind::MapDone), -1,
        counters[Counter::CombineInputRecords] > 0
            ? fill(Tr::tr("Each map sorts its pairs, and its combiner fuses equal keys. That "
                          "leaves %1."),
                   recordsText(counters[Counter::ReduceInputRecords]))
            : Tr::tr("Each map sorts its pairs by reducer, and then by key."));
    const std::vector<int> copies = ofReducers(EventKind::Copy);
    add(copies, 0,
        copies.size() == 1
            ? Tr::tr("The shuffle: each reducer copies its own keys.")
            : Tr::tr("The shuffle: each reducer copies its own keys from the first map…"));
    add(copies, -1, Tr::tr("…and from every other map."));
    add(ofReducers(EventKind::Value), 0,
        fill(Tr::tr("Keys that belong together have met, from whichever map. Groups: %1."),
             countText(counters[Counter::ReduceInputGroups])));
    if (!traced.committed)
        add({last}, 0, Tr::tr("The job fails here. The message is under the code."));
    else if (reduces)
        add({last}, 0,
            fill(Tr::tr("The reducer is called once for each group, and writes the output: %1."),
                 recordsText(counters[Counter::ReduceOutputRecords])));
    else
        add({last}, 0, Tr::tr("With no reducers, there is no shuffle. Each map leaves a file."));
}

} // namespace

std::vector<Beat> storyOf(const Timeline& timeline)
{
    std::vector<Beat> story;
    for (int first = 0, step = 0; step < timeline.stepCount(); ++step) {
        if (step == timeline.lastStep() || timeline.jobAt(step + 1) != timeline.jobAt(step))
            addJob(story, timeline, std::exchange(first, step + 1), step);
    }
    return story;
}

} // namespace ui
