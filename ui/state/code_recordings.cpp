#include "ui/state/code_recordings.h"

namespace ui {

using namespace engine;

CodeRecordings::CodeRecordings(Session& session)
    : m_session(session), m_client(session.workerProgram())
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(250); // So that it does not compete with the next edit's run.
    m_pause.callOnTimeout(this, &CodeRecordings::startSurvey);
    connect(&session, &Session::runShown, this, &CodeRecordings::forget);
    connect(&m_client, &WorkerClient::finished, this, [this](const RunPtr& run) {
        constexpr size_t mostKept = 8;
        if (m_recent.size() == mostKept)
            m_recent.erase(m_recent.begin());
        (m_running.isSurvey() ? m_survey : m_recent.emplace_back()) = run;
        wantSurvey(m_wantsSurvey);
        emit arrived();
    });
}

void CodeRecordings::forget()
{
    m_client.drop();
    m_pause.stop();
    m_survey.reset();
    m_recent.clear();
    wantSurvey(m_wantsSurvey);
}

RunPtr CodeRecordings::recording(const Stepping& stepping)
{
    if (const auto known = std::ranges::find(m_recent, std::optional(stepping),
                                             [](const RunPtr& run) { return run->stepping; });
        known != m_recent.end())
        return *known;
    if (!m_client.isRunning() || m_running != stepping)
        m_client.start(m_session.shown()->job, true, m_running = stepping);
    return nullptr;
}

RunPtr CodeRecordings::survey() const
{
    const bool isWhole = m_survey && !m_survey->outcome.lineRuns.empty()
        && m_survey->outcome.trace.tasks.size() == m_session.shown()->outcome.trace.tasks.size();
    return isWhole ? m_survey : nullptr;
}

bool CodeRecordings::canSurvey() const
{
    const RunPtr& run = m_session.shown();
    return run && !run->outcome.trace.isSampled() && !run->job.program.isCompiled()
        && (!m_survey || survey())
        && !(run->outcome.failure && run->outcome.failure->cause == Cause::OutOfMemory);
}

void CodeRecordings::wantSurvey(bool wanted)
{
    m_wantsSurvey = wanted;
    if (!wanted || m_survey || !canSurvey())
        m_pause.stop();
    else if (!isBusy())
        m_pause.start();
}

void CodeRecordings::startSurvey()
{
    if (!m_client.isRunning())
        m_client.start(m_session.shown()->job, true, m_running = {});
}

} // namespace ui
