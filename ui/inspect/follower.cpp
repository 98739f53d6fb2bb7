#include "ui/inspect/follower.h"

#include "ui/widgets/parts.h"

namespace ui {

Follower::Follower(Player& player) : m_player(player)
{
    QLabel* veil = newLabel(tr("Hidden until you answer the question."), "small");
    veil->setAlignment(Qt::AlignCenter);
    m_veil = veil;
    setLayout(newLayout<QVBoxLayout>({m_veil}, 0));
    connect(&player, &Player::traceChanged, this, [this] { m_shownJob = -1; });
    connect(&player, &Player::moved, this, &Follower::refresh);
}

void Follower::setContent(QWidget* content)
{
    m_content = content;
    layout()->addWidget(content);
}

void Follower::invalidate()
{
    m_shownJob = -1;
    refresh();
}

void Follower::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void Follower::refresh()
{
    if (!isVisible())
        return;
    const engine::Timeline* timeline = m_player.timeline();
    const bool shown = timeline != nullptr && !m_player.hasHorizon();
    m_veil->setVisible(m_player.hasHorizon());
    m_content->setVisible(shown);
    if (!shown)
        return;
    if (const int job = timeline->jobAt(m_player.step()); std::exchange(m_shownJob, job) != job)
        showRun(*timeline, job);
    showStep(*timeline, m_player.step());
}

} // namespace ui
