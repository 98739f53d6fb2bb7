#include "ui/state/exercise.h"

namespace ui {

Exercise::Exercise(const lessons::LessonPtr& lesson, const QString& program)
    : m_marker(lesson, program)
{
    connect(&m_marker, &lessons::Marker::marked, this, [this](const lessons::Verdict& verdict) {
        m_verdict = verdict;
        if (verdict.passed)
            emit solved();
        emit changed();
    });
}

void Exercise::showMoreHelp()
{
    ++m_helpShown;
    emit changed();
}

void Exercise::check(const engine::Job& job)
{
    m_checked = job;
    m_verdict.reset();
    m_marker.mark(job);
    emit changed();
}

void Exercise::noteJob(const engine::Job& job)
{
    if (!m_checked || m_checked->program == job.program)
        return;
    m_marker.drop();
    m_checked.reset();
    m_verdict.reset();
    emit changed();
}

void Exercise::checkAgain()
{
    if (m_checked && !(m_verdict && m_verdict->passed))
        check(engine::Job(*m_checked));
}

} // namespace ui
