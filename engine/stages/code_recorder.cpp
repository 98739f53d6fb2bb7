#include "engine/stages/code_recorder.h"

#include "engine/model/limits.h"
#include "engine/stages/job_code.h"
#include "engine/system/text.h"

namespace engine {

void CodeRecorder::endRun()
{
    fail(Tr::tr("The job runs too many lines to record them all."), Cause::Recorded);
}

void CodeRecorder::noteEvent(TaskCode& code)
{
    const auto latest = std::ssize(m_trace.events) - 1;
    if (m_hits > limits::debuggerHits || (!m_stepping.isSurvey() && latest > m_stepping.lastEvent))
        endRun();
    if (latest >= m_stepping.firstEvent && !std::exchange(m_isWatching, true))
        code.watchLines(*this);
}

int CodeRecorder::addCall(const QString& name)
{
    constexpr size_t mostCallsWithVariables = 100;
    if (!m_stepping.isSurvey() && m_trace.calls.size() >= mostCallsWithVariables)
        return -1;
    m_trace.calls.push_back({name});
    return static_cast<int>(m_trace.calls.size()) - 1;
}

bool CodeRecorder::addStep(int call, CodeStep step, const std::function<QVariantList()>& variables)
{
    if (call < 0)
        return true;
    CodeCall& traced = m_trace.calls[call];
    traced.isCut = wantsVariables() && std::ssize(traced.steps) == limits::stepsOfCall;
    if (traced.isCut)
        return false;
    step.event = static_cast<int>(m_trace.events.size()) - 1;
    for (const QVariant& each : wantsVariables() ? variables() : QVariantList()) {
        const QVariantMap row = each.toMap();
        step.variables.push_back({row["depth"].toInt(), row["name"].toString(),
                                  row["text"].toString(), row["object"].toInt()});
    }
    traced.steps.push_back(std::move(step));
    return true;
}

void CodeRecorder::enter(const LineHit& hit, const LineCaller& caller)
{
    while (!m_stack.empty()
           && m_stack.back().stackDepth > (caller.depth < 0 ? hit.depth - 1 : caller.depth))
        m_stack.pop_back();
    Activation function{.stackDepth = hit.depth};
    if (!m_stack.empty() && m_stack.back().stackDepth == caller.depth) {
        function.call = m_stack.back().call;
        function.depth = m_stack.back().depth + 1;
        function.name = m_stepping.isSurvey() ? QString() : caller.function;
    } else {
        function.call = addCall(caller.function);
    }
    m_stack.push_back(function);
}

/// Whether the hit begins a step. A line has several places, and a loop on one line passes them
/// again and again. A `for` that is entered at its increment goes back to its test in one step.
bool CodeRecorder::advance(Activation& function, const LineHit& hit)
{
    const bool isSameLine = std::exchange(function.line, hit.line) == hit.line;
    const bool goesOn = std::exchange(function.offset, hit.offset) < hit.offset;
    if (isSameLine && goesOn)
        return false;
    return std::exchange(function.lineStart, hit.offset) <= hit.offset || !isSameLine;
}

bool CodeRecorder::hit(const LineHit& hit, const std::function<LineCaller()>& caller,
                       const std::function<QVariantList()>& variables)
{
    while (!m_stack.empty() && m_stack.back().stackDepth > hit.depth)
        m_stack.pop_back();
    if (hit.startsFunction || m_stack.empty() || m_stack.back().stackDepth < hit.depth)
        enter(hit, caller());
    Activation& function = m_stack.back();
    if (advance(function, hit)
        && !addStep(function.call,
                    {.line = hit.line, .depth = function.depth, .function = function.name},
                    variables))
        m_hits = limits::debuggerHits;
    return ++m_hits <= limits::debuggerHits;
}

void CodeRecorder::end(Turn& turn, int askingLine)
{
    if (const int call = std::exchange(turn.call, std::nullopt).value_or(-1); call >= 0) {
        std::vector<CodeStep>& steps = m_trace.calls[call].steps;
        if (steps.size() > 1 && steps.back().line == askingLine)
            steps.pop_back();
    }
}

bool CodeRecorder::stepIn(Turn& turn, CodeStep step, const QVariantList& variables)
{
    if (!turn.call) {
        turn.call = addCall(turn.name);
        turn.depth = step.depth;
    }
    if (*turn.call >= 0 && step.depth < turn.depth) {
        for (CodeStep& earlier : m_trace.calls[*turn.call].steps)
            earlier.depth += turn.depth - step.depth;
        turn.depth = step.depth;
    }
    step.depth -= turn.depth;
    return addStep(*turn.call, std::move(step), [&] { return variables; })
        && ++m_hits <= limits::debuggerHits;
}

} // namespace engine
