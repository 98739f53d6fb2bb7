#include "ui/scene/drawing/task_state.h"

namespace ui {

using namespace engine;

TaskState::TaskState(const Timeline& of, int atStep, int attempt)
    : timeline(of)
    , trace(of.trace())
    , step(atStep)
    , jobIndex(of.jobAt(atStep))
    , job(trace.jobs[jobIndex])
    , index(attempt)
    , cursor(attempt < 0 ? -1 : of.cursor(attempt, atStep))
{
}

const Event* TaskState::now() const
{
    return hasStarted() && timeline.stepOf({index, cursor}) == step ? &task().events[cursor]
                                                                    : nullptr;
}

const Event* TaskState::latest(std::initializer_list<EventKind> kinds) const
{
    for (int event = cursor; event >= 0; --event) {
        if (std::ranges::count(kinds, task().events[event].kind) > 0)
            return &task().events[event];
    }
    return nullptr;
}

RingState TaskState::ring() const
{
    const int ring = hasStarted() ? task().events[cursor].ring : -1;
    return ring < 0 ? RingState{} : task().rings[ring];
}

qint64 TaskState::counter(Counter counter) const
{
    if (!hasStarted())
        return 0;
    const auto& changes = task().counterChanges[static_cast<size_t>(counter)];
    const auto after = std::ranges::upper_bound(changes, cursor, {}, &CounterChange::event);
    return after == changes.begin() ? 0 : (after - 1)->value;
}

std::span<const RecordRef> TaskState::born(const std::vector<RecordRef>& records) const
{
    return {records.begin(), std::ranges::partition_point(records, [this](RecordRef record) {
                return reached(marks().recordBorn[record.index]);
            })};
}

std::vector<RecordRef> TaskState::writtenByLatestCall() const
{
    std::vector<RecordRef> written;
    for (int at = cursor; at >= 0; --at) {
        const Event& event = task().events[at];
        if (event.kind == EventKind::Read || event.kind == EventKind::Value)
            break;
        if (event.kind != EventKind::Write && event.kind != EventKind::Output)
            continue;
        if (!written.empty()
            && trace.record(event.record).cause != trace.record(written.front()).cause)
            break;
        written.push_back(event.record);
    }
    std::ranges::reverse(written);
    return written;
}

std::vector<RecordRef> TaskState::printedSinceLatestValue() const
{
    std::vector<RecordRef> printed;
    for (int event = cursor; event >= 0 && task().events[event].kind != EventKind::Value; --event) {
        if (task().events[event].kind == EventKind::Output)
            printed.push_back(task().events[event].record);
    }
    std::ranges::reverse(printed);
    return printed;
}

int TaskState::runningSpill() const
{
    const auto& spills = marks().spills;
    const auto next = std::ranges::upper_bound(spills, cursor, {}, &Landmarks::Interval::start);
    return next != spills.begin() && (next - 1)->contains(cursor)
        ? static_cast<int>(next - spills.begin()) - 1
        : -1;
}

std::vector<RecordRef> TaskState::filling() const
{
    std::vector<RecordRef> records;
    for (int at = cursor; at >= 0 && task().events[at].kind != EventKind::SpillStart; --at) {
        const Event& event = task().events[at];
        if (event.kind == EventKind::Write && trace.record(event.record).dataAt >= 0)
            records.push_back(event.record);
    }
    std::ranges::reverse(records);
    return records;
}

TaskState TaskState::of(TaskKind kind, int task) const
{
    return {timeline, step, timeline.attemptAt(jobIndex, kind, task, step)};
}

} // namespace ui
