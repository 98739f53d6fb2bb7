#pragma once

#include "engine/trace/code_lookup.h"
#include "ui/state/code_recordings.h"
#include "ui/state/player.h"

namespace ui {

/// A position in one call of the job's own code. While it is open it follows the playhead, and the
/// playhead follows its steps. It also holds the lines at which playback stops.
class Stepper : public QObject {
    Q_OBJECT

public:
    /// Where in its call to start.
    enum class Aim { Moment, Start, End, Leaving };

    Stepper(Session& session, Player& player); ///< Borrows both.

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    void setOpen(bool open);
    /// Goes to the call that this moment belongs to, and asks to be shown.
    void stepInto(engine::EventRef moment, Aim aim);

    /// The calls around the playhead. Empty while they are being recorded, or if there are none.
    [[nodiscard]] const std::vector<engine::CodeCall>& calls() const { return m_calls; }
    /// Why there are no calls, in plain text.
    [[nodiscard]] const QString& notice() const { return m_notice; }
    [[nodiscard]] engine::CodePlace place() const { return m_place; }
    /// Null if there are no calls.
    [[nodiscard]] const engine::CodeStep* step() const;
    /// Whether the step is shown as the one at which the call left.
    [[nodiscard]] bool showsLeaving() const { return m_showsLeaving; }
    /// False if it has only followed the playhead to this step, as it does after an edit.
    [[nodiscard]] bool wasAsked() const { return m_wasAsked; }
    void seek(engine::CodePlace place);
    /// `direction` is 1 or -1. Past an end of the call, it goes on with the next record or group.
    void stepBy(int direction);
    /// Whether the calls are being recorded; and whether anything is, or is about to be.
    [[nodiscard]] bool isWaiting() const { return m_isWaiting; }
    [[nodiscard]] bool isBusy() const { return m_recordings.isBusy(); }

    /// How often each line of the listing ran. Empty unless that is known.
    [[nodiscard]] std::map<int, qint64> lineRuns() const;
    /// Lines are counted anyway while it is open, or while there are breakpoints.
    void countLines(bool wanted);
    [[nodiscard]] bool countsLines() const
    {
        return m_countsLines || m_isOpen || !m_breakpoints.empty();
    }
    [[nodiscard]] bool canStop() const { return m_recordings.canSurvey(); }

    /// The lines of one of the program's files, counted from 1 in that file.
    [[nodiscard]] std::set<int> breakpointsIn(int file) const;
    void setBreakpoints(int file, const std::set<int>& lines);

signals:
    void changed();
    void linesCounted();
    void showingWanted();

private:
    struct Wish {
        engine::Stepping stepping{};
        engine::EventRef moment{};
        Aim aim = Aim::Moment;
        /// With a line, it is the step that has so many others on that line at the moment before
        /// it.
        int line = 0;
        int nth = 0;
    };
    /// A time that a breakpoint's line runs.
    struct Hit {
        int step = 0; ///< Of the timeline.
        Wish wish{};
    };

    void followPlayhead();
    void pursue(const Wish& wish);
    void takeRecording();
    [[nodiscard]] engine::CodePlace placeFor(const Wish& wish) const;
    void clear(const QString& notice);
    void findHits();
    [[nodiscard]] std::vector<Hit> hitsIn(const engine::Run& survey) const;
    /// The first hit at this step or later that playback has not just stopped at.
    [[nodiscard]] size_t nextHit(int step) const;

    Session& m_session;
    Player& m_player;
    CodeRecordings m_recordings;
    bool m_isOpen = false;
    bool m_countsLines = false;
    bool m_isMovingPlayhead = false;

    std::optional<Wish> m_wish;
    bool m_isWaiting = false;
    std::vector<engine::CodeCall> m_calls;
    engine::CodePlace m_place;
    bool m_showsLeaving = false;
    bool m_wasAsked = false;
    QString m_notice;

    std::map<int, std::set<int>> m_breakpoints; ///< By file; none is empty.
    std::vector<Hit> m_hits;                    ///< In the order of time.
    std::optional<size_t> m_lastHit;
};

} // namespace ui
