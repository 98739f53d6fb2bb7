#pragma once

#include "ui/scene/drawing/task_state.h"

#include "ui/scene/whole/story.h"
#include <QElapsedTimer>
#include <QTimer>

namespace ui {

enum class Stride { Event, Record, Phase };

/// The playhead: where in a trace the window is looking, and how that moves. Its timer runs only
/// while something moves, so a paused window uses no CPU.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr qreal slowest = 0.25;
    static constexpr qreal fastest = 16;
    static constexpr qreal storySeconds = 20;

    explicit Player(QObject* parent = nullptr);

    /// Shows another run at the moment that matches the present one. Null shows nothing.
    void setTrace(std::shared_ptr<const engine::Trace> trace);
    /// Null while there is no trace. Valid until `traceChanged`.
    [[nodiscard]] const engine::Timeline* timeline() const
    {
        return m_timeline ? &*m_timeline : nullptr;
    }
    [[nodiscard]] const SceneChoice& view() const { return m_view; }
    [[nodiscard]] int step() const { return m_view.position.step; }
    [[nodiscard]] engine::MomentName momentName() const;
    /// How far the picture has come from the last step to this one, from 0 to 1.
    [[nodiscard]] qreal progress() const;

    void seek(engine::Playhead position);
    /// Like `seek`, with motion if the step is near.
    void glideTo(engine::Playhead position);
    void seekStep(int step) { seek({step, m_view.position.task}); }
    /// Goes to the moment in this run, and again in each later run, until the user moves the
    /// playhead. The close-up of `phase`, if given, is shown until then too.
    void goTo(const engine::MomentName& moment, std::optional<engine::Phase> phase = {});
    /// `direction` is 1 or -1.
    void stepBy(int direction);
    void toNextSpill();

    [[nodiscard]] bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// `nextStop` gives the first step, from the one it is asked about, at which playback pauses.
    void stopAt(std::function<std::optional<int>(int)> nextStop)
    {
        m_nextStop = std::move(nextStop);
    }
    /// Plays on to the moment, as quickly as it takes to get there in a few seconds.
    void playTo(const engine::MomentName& moment);
    /// Plays the run's story in the whole picture, in `storySeconds`.
    void tellStory();
    [[nodiscard]] qreal speed() const { return m_speed; }
    void setSpeed(qreal speed); ///< Kept from `slowest` to `fastest`.
    /// How long the whole run takes to play at 1×.
    [[nodiscard]] qreal secondsToPlay() const;
    /// How much of the playing time comes before a step, in units of about one record. `step` may
    /// be one past the last.
    [[nodiscard]] qreal weightBefore(int step) const { return m_weightBefore[step]; }
    [[nodiscard]] int stepAtWeight(qreal weight) const;
    [[nodiscard]] Stride stride() const { return m_stride; }
    void setStride(Stride stride);
    /// Without motion, each step is shown at once.
    [[nodiscard]] bool showsMotion() const { return m_showsMotion; }
    void showMotion(bool shown) { m_showsMotion = shown; }
    [[nodiscard]] bool showsEveryComparison() const { return m_everyComparison; }
    void showEveryComparison(bool every);

    /// Sets the latest moment that the user can reach. A lesson uses this while a question is open.
    void setHorizon(const std::optional<engine::MomentName>& moment);
    [[nodiscard]] bool hasHorizon() const { return m_horizon.has_value(); }
    [[nodiscard]] int lastReachableStep() const { return m_lastReachable; }

    /// While a question is open, the stage shows the inside of a task, since the layout of the
    /// whole picture could give the answer away.
    void showView(engine::View view);
    [[nodiscard]] engine::View shownView() const
    {
        return m_view.whole ? engine::View::Whole : engine::View::Task;
    }
    /// Shows a moment inside its task, and lets go of a pinned close-up that would hide it.
    void reveal(engine::Playhead position);

    /// The close-up that the user has pinned.
    [[nodiscard]] std::optional<engine::Phase> pinned() const { return m_pinned; }
    void pin(std::optional<engine::Phase> phase);
    void watchTask(int task);
    /// Follows a record through the run. An empty RecordRef stops the following.
    void follow(engine::RecordRef record);

signals:
    void traceChanged();
    /// `view()` has changed. If `gradually` is true, `frame` signals follow that animate the
    /// change.
    void moved(bool gradually);
    void frame();
    void playingChanged(bool playing);
    /// Playback has paused where `stopAt` wanted it to.
    void reachedStop();
    void paceChanged();
    void horizonChanged();
    void journeyChanged();

private:
    void moveTo(engine::Playhead position, bool gradually);
    void start();
    void playOn();
    void hurryTo(int target);
    [[nodiscard]] std::optional<int> nextStop() const;
    void findHorizon();
    void findView();
    void showBeat(size_t beat);
    void advance();
    [[nodiscard]] bool isStop(int step, Stride stride) const;
    [[nodiscard]] qreal weightOf(int step) const;
    [[nodiscard]] qreal secondsFor(int step) const
    {
        return weightOf(step) * m_secondsPerWeight / m_speed / m_hurry;
    }

    std::shared_ptr<const engine::Trace> m_trace;
    std::optional<engine::Timeline> m_timeline;
    SceneChoice m_view;
    /// The moment to return to after a rerun. It is kept even if a run has no such moment.
    std::optional<engine::MomentName> m_anchor;
    std::optional<engine::Phase> m_pinned;
    std::optional<engine::MomentName> m_horizon;
    int m_lastReachable = 0;
    engine::View m_wantedView = engine::View::Task;
    std::shared_ptr<const WholePicture> m_whole; ///< Made when it is first shown.
    std::vector<Beat> m_story;                   ///< Empty unless it is being told.
    size_t m_beat = 0;

    bool m_playing = false;
    int m_stopAt = -1;
    std::function<std::optional<int>(int)> m_nextStop = [](int) { return std::nullopt; };
    qreal m_speed = 1;
    qreal m_hurry = 1;
    std::vector<qreal> m_weightBefore{0}; ///< By step.
    qreal m_secondsPerWeight = 1;
    Stride m_stride = Stride::Event;
    bool m_everyComparison = false;
    bool m_showsMotion = true;

    QTimer m_timer;
    QElapsedTimer m_clock;
    qreal m_elapsed = 0; ///< Seconds in the present step.
    qreal m_motion = 0;  ///< Seconds that the present step's motion takes.
};

} // namespace ui
