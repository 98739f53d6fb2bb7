#include "ui/state/player.h"

#include "engine/cluster/scheduler.h"

#include "ui/scene/whole/whole_picture.h"
#include <QEasingCurve>

namespace ui {

using namespace engine;

Player::Player(QObject* parent) : QObject(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    m_timer.callOnTimeout(this, &Player::advance);
}

MomentName Player::momentName() const
{
    if (m_anchor || !m_timeline)
        return m_anchor.value_or(MomentName());
    return {*m_timeline, m_view.position};
}

void Player::setTrace(std::shared_ptr<const Trace> trace)
{
    constexpr qreal secondsForWholeRun = 60;
    const MomentName moment = momentName();
    if (trace != m_trace)
        m_view.journey.reset();
    if (!m_story.empty())
        setPlaying(false);
    m_trace = std::move(trace);
    m_timeline.reset();
    m_view.whole = m_whole = nullptr;
    m_view.position = {};
    m_view.told.clear();
    m_stopAt = -1;
    m_motion = 0;
    m_hurry = 1;
    m_weightBefore = {0};
    m_anchor = moment;
    if (m_trace) {
        m_timeline = timelineOf(m_trace, m_everyComparison);
        for (int step = 0; step < m_timeline->stepCount(); ++step)
            m_weightBefore.push_back(m_weightBefore.back() + weightOf(step));
        m_secondsPerWeight = std::clamp(secondsForWholeRun / m_weightBefore.back(), 0.02, 1.3);
        m_view.position = moment.nearestIn(*m_timeline);
    } else {
        setPlaying(false);
    }
    findHorizon();
    emit traceChanged();
    emit journeyChanged();
    emit moved(false);
}

qreal Player::secondsToPlay() const
{
    return m_weightBefore.back() * m_secondsPerWeight;
}

int Player::stepAtWeight(qreal weight) const
{
    return static_cast<int>(std::ranges::upper_bound(m_weightBefore, weight)
                            - m_weightBefore.begin())
        - 1;
}

qreal Player::weightOf(int step) const
{
    const EventRef moment = m_timeline->focus(step);
    if (!moment)
        return 2.5;
    switch (m_timeline->event(moment).kind) {
    case EventKind::SpillStart:
    case EventKind::Sort:
    case EventKind::Abort: return 2.2;
    case EventKind::Copy: return 6;
    case EventKind::MergeTake: return 0.35;
    case EventKind::Read:
    case EventKind::Compare:
    case EventKind::MergeStart:
    case EventKind::MergeDone: return 0.7;
    case EventKind::Write:
    case EventKind::Value:
    case EventKind::Output: return 1;
    default: return 1.5;
    }
}

qreal Player::progress() const
{
    return m_elapsed >= m_motion
        ? 1
        : QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(m_elapsed / m_motion);
}

void Player::moveTo(Playhead position, bool gradually)
{
    constexpr qreal longestMotion = 0.5;
    if (!m_timeline)
        return;
    m_view.position = {std::clamp(position.step, 0, m_lastReachable), position.task};
    m_view.pinned = m_pinned;
    m_view.told = m_story.empty() ? QString() : m_story[m_beat].caption;
    m_anchor.reset();
    m_elapsed = 0;
    const qreal seconds = m_playing ? std::min(longestMotion, 0.75 * secondsFor(step())) : 0.3;
    m_motion = gradually && m_showsMotion ? (m_story.empty() ? seconds : 2 * longestMotion) : 0;
    if (gradually && !m_timer.isActive()) {
        m_clock.start();
        m_timer.start();
    }
    emit moved(gradually);
}

void Player::seek(Playhead position)
{
    setPlaying(false);
    moveTo(position, false);
}

void Player::glideTo(Playhead position)
{
    setPlaying(false);
    if (position.step != step() || position.task != m_view.position.task)
        moveTo(position, std::abs(position.step - step()) == 1);
}

void Player::goTo(const MomentName& moment, std::optional<Phase> phase)
{
    if (m_timeline)
        seek(moment.nearestIn(*m_timeline));
    m_anchor = moment;
    m_view.pinned = phase ? phase : m_pinned;
    emit moved(false);
}

bool Player::isStop(int step, Stride stride) const
{
    const EventRef moment = m_timeline->focus(step, m_view.position.task);
    if (!moment)
        return true;
    if (stride == Stride::Event)
        return !m_view.whole || showsInWholePicture(*m_timeline, moment);
    if (stride == Stride::Phase)
        return stretchOf(m_timeline->phaseAt(step, m_view.position.task))
            != stretchOf(m_timeline->phaseAt(step - 1, m_view.position.task));
    // A record has been dealt with when the task is about to take the next.
    const auto& events = m_trace->task(moment.task).events;
    const EventKind next
        = moment.event + 1 < std::ssize(events) ? events[moment.event + 1].kind : EventKind::Read;
    return next == EventKind::Read || next == EventKind::MergeTake || next == EventKind::Value
        || next == EventKind::Copy;
}

void Player::stepBy(int direction)
{
    if (!m_timeline)
        return;
    setPlaying(false);
    int target = step() + direction;
    while (target > 0 && target < m_lastReachable && !isStop(target, m_stride))
        target += direction;
    moveTo({target, m_view.position.task}, true);
}

void Player::toNextSpill()
{
    showView(View::Task);
    // After the last spill it goes round to the first.
    for (int offset = 1; m_timeline && offset <= m_lastReachable; ++offset) {
        const int target = (step() + offset) % (m_lastReachable + 1);
        const EventRef moment = m_timeline->focus(target, m_view.position.task);
        if (moment && m_timeline->event(moment).kind == EventKind::SpillStart)
            return seekStep(target);
    }
}

void Player::setPlaying(bool playing)
{
    if (playing == m_playing || (playing && !m_timeline))
        return;
    m_stopAt = -1;
    m_hurry = 1;
    m_story.clear();
    if (playing && nextStop() == step()) // A line may run several times within one step.
        return emit reachedStop();
    if (playing) {
        start();
        if (const std::optional<int> stop = nextStop())
            hurryTo(*stop);
        return;
    }
    m_playing = false;
    emit playingChanged(false);
}

void Player::start()
{
    m_playing = true;
    emit playingChanged(true);
    moveTo({step() >= m_lastReachable ? 0 : step() + 1, m_view.position.task}, true);
}

std::optional<int> Player::nextStop() const
{
    return m_stopAt >= 0 || m_horizon ? std::nullopt : m_nextStop(step());
}

void Player::setSpeed(qreal speed)
{
    m_speed = std::clamp(speed, slowest, fastest);
    emit paceChanged();
}

void Player::setStride(Stride stride)
{
    m_stride = stride;
    emit paceChanged();
}

void Player::playTo(const MomentName& moment)
{
    const Playhead target = m_timeline ? moment.nearestIn(*m_timeline) : Playhead{};
    if (target.step <= step())
        return goTo(moment);
    m_view.position.task = target.task >= 0 ? target.task : m_view.position.task;
    setPlaying(false);
    start();
    m_stopAt = target.step;
    hurryTo(target.step);
}

void Player::hurryTo(int target)
{
    constexpr qreal longestWait = 2.5;
    m_hurry = std::max(1.0,
                       (weightBefore(target) - weightBefore(std::max(0, step() - 1)))
                           * m_secondsPerWeight / m_speed / longestWait);
}

void Player::tellStory()
{
    if (!m_timeline || m_horizon)
        return;
    seek({});
    showView(View::Whole);
    m_story = storyOf(*m_timeline);
    m_playing = true;
    emit playingChanged(true);
    showBeat(0);
}

void Player::showBeat(size_t beat)
{
    if (beat == m_story.size())
        return setPlaying(false);
    m_beat = beat;
    moveTo({m_story[beat].step}, true);
}

void Player::playOn()
{
    const std::optional<int> stop = nextStop();
    const int end
        = std::min(m_stopAt >= 0 ? m_stopAt : stop.value_or(m_lastReachable), m_lastReachable);
    int target = step();
    qreal left = m_elapsed;
    for (; target < end && left >= secondsFor(target); ++target)
        left -= secondsFor(target);
    if (target != step()) {
        moveTo({target, m_view.position.task}, true);
        m_elapsed = left;
    }
    if (target >= end)
        setPlaying(false);
    if (target == stop)
        emit reachedStop();
}

void Player::advance()
{
    const bool wasMoving = m_elapsed < m_motion;
    m_elapsed += static_cast<qreal>(m_clock.restart()) / 1000;
    if (!m_story.empty()) {
        if (m_elapsed >= storySeconds / static_cast<qreal>(m_story.size()))
            showBeat(m_beat + 1);
    } else if (m_playing) {
        playOn();
    }
    if (wasMoving)
        emit frame();
    if (!m_playing && m_elapsed >= m_motion)
        m_timer.stop();
}

void Player::showEveryComparison(bool every)
{
    m_everyComparison = every;
    setTrace(m_trace);
}

void Player::findHorizon()
{
    m_lastReachable = 0;
    if (m_timeline)
        m_lastReachable
            = m_horizon ? m_horizon->nearestIn(*m_timeline).step : m_timeline->lastStep();
    m_view.position.step = std::min(step(), m_lastReachable);
    findView();
}

void Player::findView()
{
    const bool isWhole = m_wantedView == View::Whole && m_timeline && !m_horizon;
    if (isWhole && !m_whole)
        m_whole = std::make_shared<WholePicture>(*m_timeline);
    m_view.whole = isWhole ? m_whole : nullptr;
    if (!isWhole && !m_view.told.isEmpty()) {
        setPlaying(false);
        m_view.told.clear();
    }
}

void Player::showView(View view)
{
    if (std::exchange(m_wantedView, view) == view)
        return;
    findView();
    emit moved(false);
}

void Player::reveal(Playhead position)
{
    m_pinned.reset();
    showView(View::Task);
    seek(position);
}

void Player::setHorizon(const std::optional<MomentName>& moment)
{
    m_horizon = moment;
    findHorizon();
    if (moment)
        follow({});
    emit horizonChanged();
    emit moved(false);
}

void Player::pin(std::optional<Phase> phase)
{
    m_view.pinned = m_pinned = phase;
    emit moved(false);
}

void Player::watchTask(int task)
{
    // A task that is not running now is shown at the nearest step in which it is.
    const int events = static_cast<int>(m_trace->task(task).events.size());
    const int event = std::clamp(m_timeline->cursor(task, step()), 0, std::max(0, events - 1));
    if (events > 0)
        moveTo({m_pinned ? step() : m_timeline->stepOf({task, event}), task}, false);
}

void Player::follow(RecordRef record)
{
    const bool wanted = record && m_timeline && !m_horizon;
    m_view.journey
        = wanted ? std::make_shared<Journey>(followRecord(*m_timeline, record)) : nullptr;
    emit journeyChanged();
    emit moved(false);
}

} // namespace ui
