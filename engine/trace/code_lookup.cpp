#include "engine/trace/code_lookup.h"

#include <QRegularExpression>

namespace engine {
namespace {

bool opensCall(const Event& event)
{
    return event.kind == EventKind::Read || (event.kind == EventKind::Value && event.part == 0);
}

std::optional<int> callThatWrote(const TracedRecord& record, int event,
                                 const std::vector<CodeCall>& calls)
{
    for (int call = static_cast<int>(calls.size()) - 1; call >= 0; --call) {
        if (std::ranges::any_of(calls[call].steps, [&](const CodeStep& step) {
                return step.line == record.codeLine && step.event < event;
            }))
            return call;
    }
    return std::nullopt;
}

} // namespace

std::optional<Role> roleAt(const Trace& trace, EventRef moment)
{
    const TaskTrace& task = trace.task(moment.task);
    switch (task.events[moment.event].kind) {
    case EventKind::Read:
    case EventKind::Write: return Role::Mapper;
    case EventKind::Compare:
    case EventKind::Sort:
    case EventKind::MergeTake: return Role::SortComparator;
    case EventKind::Combine: return Role::Combiner;
    case EventKind::Value: return Role::Reducer;
    case EventKind::Output:
        if (const Role writer = task.id.kind == TaskKind::Map ? Role::Mapper : Role::Reducer;
            trace.jobOf(moment.task).spec.has(writer))
            return writer;
        return Role::RecordWriter;
    default: return std::nullopt;
    }
}

bool followsItsCall(EventKind kind)
{
    return kind == EventKind::Compare || kind == EventKind::Sort || kind == EventKind::Combine
        || kind == EventKind::MergeTake;
}

Stepping steppingAround(const Trace& trace, EventRef moment)
{
    const std::vector<Event>& events = trace.task(moment.task).events;
    Stepping around{moment.task, moment.event, moment.event};
    if (const EventKind kind = events[moment.event].kind; followsItsCall(kind)) {
        around.firstEvent = --around.lastEvent;
        while (kind == EventKind::Sort && events[around.firstEvent].kind == EventKind::Compare)
            --around.firstEvent;
        return around;
    }
    while (around.firstEvent > 0 && !opensCall(events[around.firstEvent]))
        --around.firstEvent;
    while (around.lastEvent + 1 < std::ssize(events) && !opensCall(events[around.lastEvent + 1]))
        ++around.lastEvent;
    return around;
}

CodePlace placeAt(const Trace& trace, EventRef moment, const std::vector<CodeCall>& calls)
{
    const Event& event = trace.task(moment.task).events[moment.event];
    const JobSpec& spec = trace.jobOf(moment.task).spec;
    const Role usual
        = trace.task(moment.task).id.kind == TaskKind::Map ? Role::Mapper : Role::Reducer;
    const Role role = roleAt(trace, moment).value_or(usual);
    const auto isOfRole = [&, function = spec.function(role)](const CodeCall& call) {
        const int line = call.steps.front().line;
        return spec.has(role) ? line >= function.firstLine && line <= function.lastLine
                              : call.name.endsWith("compareTo");
    };
    const auto found = std::ranges::find_if(calls, isOfRole);
    int call = found == calls.end() ? 0 : static_cast<int>(found - calls.begin());
    if (event.kind == EventKind::Write || event.kind == EventKind::Output)
        call = callThatWrote(trace.record(event.record), moment.event, calls).value_or(call);
    const std::vector<CodeStep>& steps = calls[call].steps;
    const auto step = std::ranges::lower_bound(steps, followsItsCall(event.kind) ? 0 : moment.event,
                                               {}, &CodeStep::event);
    return {call, static_cast<int>(std::min(step, steps.end() - 1) - steps.begin())};
}

int leavingStep(const CodeCall& call, const QString& listing)
{
    static const QRegularExpression onlyCloses(R"(^[\s});,]*(//.*)?$)");
    const QStringList lines = listing.split(u'\n');
    int step = static_cast<int>(call.steps.size()) - 1;
    while (step > 0
           && (call.steps[step].depth > 0
               || lines.value(call.steps[step].line - 1).contains(onlyCloses)))
        --step;
    return step;
}

EventRef birthOf(const Timeline& timeline, RecordRef record)
{
    const int event = timeline.landmarks(record.task).recordBorn[record.index];
    return event == Landmarks::never ? EventRef{} : EventRef{record.task, event};
}

} // namespace engine
