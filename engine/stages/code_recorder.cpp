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

void CodeRecorder::enter(const LineHit& hit, const LineCaller& caller)
{
    constexpr size_t mostCallsWithVariables = 100;
    while (!m_stack.empty()
           && m_stack.back().stackDepth > (caller.depth < 0 ? hit.depth - 1 : caller.depth))
        m_stack.pop_back();
    Activation function{.stackDepth = hit.depth};
    if (!m_stack.empty() && m_stack.back().stackDepth == caller.depth) {
        function.call = m_stack.back().call;
        function.depth = m_stack.back().depth + 1;
        function.name = m_stepping.isSurvey() ? QString() : caller.function;
    } else if (m_stepping.isSurvey() || m_trace.calls.size() < mostCallsWithVariables) {
        function.call = static_cast<int>(m_trace.calls.size());
        m_trace.calls.push_back({caller.function});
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
    if (Activation& function = m_stack.back(); advance(function, hit) && function.call >= 0) {
        CodeCall& call = m_trace.calls[function.call];
        call.isCut = !m_stepping.isSurvey() && std::ssize(call.steps) == limits::stepsOfCall;
        if (!call.isCut)
            call.steps.push_back({hit.line, static_cast<int>(m_trace.events.size()) - 1,
                                  function.depth, function.name});
        for (const QVariant& each :
             call.isCut || m_stepping.isSurvey() ? QVariantList() : variables()) {
            const QVariantMap row = each.toMap();
            call.steps.back().variables.push_back({row["depth"].toInt(), row["name"].toString(),
                                                   row["text"].toString(), row["object"].toInt()});
        }
    }
    return ++m_hits <= limits::debuggerHits;
}

} // namespace engine
