#include "ui/scene/script_caption.h"

#include "engine/trace/journey.h"
#include "ui/scene/drawing/words.h"

namespace ui {

namespace {

using namespace engine;

QString captionOfValue(const TaskState& state, const Event& event)
{
    const QString script = callName(state.job.spec, Role::Reducer);
    const QString line = quoted(pairAsLine(state.trace, event.record));
    if (event.part > 0)
        return fill(Tr::tr("%1 reads the next line, %2. It has the same key as the line before."),
                    script, line);
    if (state.counter(Counter::ReduceInputGroups) == 1)
        return fill(Tr::tr("%1 reads its first line, %2. It gets all its lines sorted by key, in "
                           "one stream, and no list of values."),
                    script, line);
    return fill(Tr::tr("%1 reads %2, which has a new key. Nothing in the stream marks that: the "
                       "script must compare the keys itself."),
                script, line);
}

QString captionOfOutput(const TaskState& state, const Event& event)
{
    const TracedRecord& record = state.trace.record(event.record);
    const QString script = callName(state.job.spec, Role::Reducer);
    const QString line = quoted(outputText(state.trace, event.record));
    const Event* value = state.latest({EventKind::Value});
    if (record.isAfterInput && !state.task().hasLostTrack)
        return fill(
            Tr::tr("The input has ended, and no new key will come. Only now does %1 print %2."),
            script, line);
    if (record.cause >= 0 && value != nullptr && value->item != record.cause
        && !state.task().hasLostTrack)
        return fill(
            Tr::tr("The new key shows that the group of %1 is over, so %2 prints its result: %3."),
            quoted(state.trace.keyText(state.task().groups[record.cause].inputs.front())), script,
            line);
    return (fill(Tr::tr("%1 prints %2, which goes to the output file."), script, line) + u' '
            + whyUntied(state.trace, event.record))
        .trimmed();
}

} // namespace

std::optional<QString> scriptCaption(const TaskState& state, Phase shown)
{
    const JobSpec& spec = state.job.spec;
    const Event& event = *state.now();
    const bool isMap = state.task().id.kind == TaskKind::Map;
    if (!spec.runsScript(isMap ? Role::Mapper : Role::Reducer))
        return std::nullopt;
    const QString mapper = callName(spec, Role::Mapper);
    switch (event.kind) {
    case EventKind::Read:
        return fill(Tr::tr("%1 reads line %2, and passes it to the standard input of %3."),
                    taskTitle(state.task().id), lineNumberOf(state.trace, event.record), mapper);
    case EventKind::Write:
        if (shown != Phase::Map)
            return std::nullopt;
        return fill(
            Tr::tr(
                "%1 prints a line, which Hadoop splits into the pair %2. It is bound for %3 (%4)."),
            mapper, pairText(state.trace, event.record),
            taskName(TaskKind::Reduce, state.trace.record(event.record).partition),
            partitionArithmetic(state.trace, event.record));
    case EventKind::Value: return captionOfValue(state, event);
    case EventKind::Output:
        return isMap ? fill(Tr::tr("%1 prints %2, which goes to the output file."), mapper,
                            quoted(outputText(state.trace, event.record)))
                     : captionOfOutput(state, event);
    default: return std::nullopt;
    }
}

} // namespace ui
