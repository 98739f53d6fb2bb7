#include "ui/state/autosave.h"

#include <QElapsedTimer>

namespace ui {

Autosave::Autosave(const QString& folder, std::function<engine::Work()> current)
    : m_drafts(folder), m_current(std::move(current))
{
    m_saveSoon.setSingleShot(true);
    m_saveSoon.callOnTimeout(this, &Autosave::saveEdits);
}

void Autosave::noteEdit()
{
    // It is not restarted, so that steady typing is saved too.
    if (!std::exchange(m_hasEdits, true))
        m_saveSoon.start(std::max(250, m_pauseMs));
}

bool Autosave::flush()
{
    if (!m_hasEdits && m_problem.isEmpty() && m_drafts.exists())
        m_drafts.trySaving(m_current()); // Only the position is new.
    saveEdits();
    return m_problem.isEmpty();
}

void Autosave::saveEdits()
{
    QElapsedTimer clock;
    clock.start();
    if (std::exchange(m_hasEdits, false))
        m_drafts.change(m_current());
    const engine::Result<void> saved = m_drafts.save();
    // A draft of many megabytes must not take up the time between two keys.
    m_pauseMs = static_cast<int>(std::min<qint64>(10 * clock.elapsed(), 5000));
    saved ? m_saveSoon.stop() : m_saveSoon.start(2000);
    const QString problem = saved ? QString() : saved.error().message;
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

} // namespace ui
