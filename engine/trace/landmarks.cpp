#include "engine/trace/landmarks.h"

namespace engine {
namespace {

/// Returns the event at which a map's reads and writes stop being shown in the Map phase and start
/// being shown in the Buffer phase. Only the first line that writes a pair is shown from the
/// mapper's side, since showing both for every record would switch the picture twice a line.
int endOfMapperStory(const TaskTrace& task)
{
    bool wrote = false;
    for (int index = 0; const Event& event : task.events) {
        if (event.kind == EventKind::SpillStart || (wrote && event.kind == EventKind::Read))
            return index;
        wrote = wrote || event.kind == EventKind::Write;
        ++index;
    }
    return Landmarks::never;
}

Phase phaseOf(const TaskTrace& task, const Event& event, bool inMapperStory)
{
    const bool isMap = task.id.kind == TaskKind::Map;
    switch (event.kind) {
    case EventKind::Start: return isMap ? Phase::Split : Phase::Copy;
    case EventKind::Read:
    case EventKind::Write: return inMapperStory ? Phase::Map : Phase::Buffer;
    case EventKind::SpillStart:
    case EventKind::Wait: return Phase::Buffer;
    case EventKind::Compare:
    case EventKind::Sort: return Phase::Sort;
    case EventKind::Combine:
        return task.runs[task.groups[event.item].run].kind == RunKind::Spill ? Phase::Combine
                                                                             : Phase::Merge;
    case EventKind::Segment:
    case EventKind::SpillDone: return Phase::Spill;
    case EventKind::MergeStart:
    case EventKind::MergeTake:
    case EventKind::MergeDone:
    case EventKind::MapDone: return Phase::Merge;
    case EventKind::Copy: return Phase::Copy;
    case EventKind::Value: return Phase::Group;
    case EventKind::Output: return isMap ? Phase::Map : Phase::Reduce;
    case EventKind::Commit:
    case EventKind::Abort: break;
    }
    return Phase::Output;
}

void note(Landmarks& marks, const TaskTrace& task, int index)
{
    const auto reach = [index](int& when) { when = std::min(when, index); };
    const Event& event = task.events[index];
    switch (event.kind) {
    case EventKind::Read:
    case EventKind::Write: reach(marks.recordBorn[event.record.index]); break;
    case EventKind::Output:
        reach(marks.recordBorn[event.record.index]);
        if (const int group = task.records[event.record.index].cause;
            task.id.kind == TaskKind::Reduce && group >= 0)
            marks.groups[group].end = index;
        break;
    case EventKind::SpillStart: reach(marks.spills[event.item].start); break;
    case EventKind::Sort: reach(marks.spillSorted[event.item]); break;
    case EventKind::Segment: reach(marks.runReady[task.spills[event.item].runs[event.part]]); break;
    case EventKind::SpillDone:
        reach(marks.spills[event.item].end);
        for (const int run : task.spills[event.item].runs)
            reach(marks.runReady[run]);
        break;
    case EventKind::Combine:
        for (const RecordRef output : task.groups[event.item].outputs)
            reach(marks.recordBorn[output.index]);
        [[fallthrough]];
    case EventKind::Value:
        reach(marks.groups[event.item].start);
        marks.groups[event.item].end = index;
        break;
    case EventKind::MergeStart: reach(marks.merges[event.item].start); break;
    case EventKind::MergeDone:
        reach(marks.merges[event.item].start);
        reach(marks.merges[event.item].end);
        reach(marks.runReady[task.merges[event.item].output]);
        break;
    case EventKind::MapDone:
        marks.mapDone = index;
        for (const int run : task.outputRuns)
            reach(marks.runReady[run]);
        break;
    case EventKind::Copy: reach(marks.runReady[event.item]); break;
    default: break;
    }
}

} // namespace

Landmarks::Landmarks(const TaskTrace& task)
    : recordBorn(task.records.size(), never)
    , spills(task.spills.size())
    , spillSorted(task.spills.size(), never)
    , merges(task.merges.size())
    , runReady(task.runs.size(), never)
    , groups(task.groups.size())
{
    const int storyEnd = endOfMapperStory(task);
    for (int index = 0; index < std::ssize(task.events); ++index) {
        note(*this, task, index);
        // A real failure is shown in the phase where it happened. A planned failure or kill is
        // shown in the Output phase, which has the attempts' folders.
        const bool broke = task.events[index].kind == EventKind::Abort && index > 0
            && (task.fate == Fate::Succeeds || task.fate == Fate::Crawls);
        phases.push_back(broke ? phases.back()
                               : phaseOf(task, task.events[index], index < storyEnd));
    }
    // A record that a combiner writes in `setup` or `cleanup` belongs to no group. It first appears
    // when the run that holds it is ready.
    for (size_t run = 0; run < task.runs.size(); ++run) {
        for (const RecordRef ref : task.runs[run].records) {
            const bool own = ref.index < std::ssize(task.records) && task.id.kind == TaskKind::Map;
            if (own && recordBorn[ref.index] == never)
                recordBorn[ref.index] = runReady[run];
        }
    }
}

} // namespace engine
