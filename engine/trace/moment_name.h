#pragma once

#include "engine/trace/timeline.h"

namespace engine {

/// A step, and the attempt to look at in it.
struct Playhead {
    int step = 0;
    int task = -1;

    bool operator==(const Playhead&) const = default;
};

[[nodiscard]] inline Playhead playheadAt(const Timeline& timeline, EventRef moment)
{
    return {timeline.stepOf(moment), moment.task};
}

/// A moment named by what it means, such as "map 0 spill 1", so that it can be found again in
/// another run. docs/lessons.md gives the words.
class MomentName {
public:
    MomentName() = default;
    MomentName(const Timeline& timeline, Playhead position);
    [[nodiscard]] static std::optional<MomentName> parse(const QString& text);
    [[nodiscard]] QString text() const;

    /// Nothing if the run has no such moment.
    [[nodiscard]] std::optional<Playhead> findIn(const Timeline& timeline) const;
    /// The moment itself, or else the most similar one that the run has.
    [[nodiscard]] Playhead nearestIn(const Timeline& timeline) const;

private:
    static constexpr int last = 0;

    [[nodiscard]] std::optional<Playhead> findJobStep(const Timeline& timeline, int job) const;
    /// The attempt's events of the kind that this name refers to. `m_ordinal` picks one of them.
    [[nodiscard]] std::vector<int> candidates(const TaskTrace& task) const;

    int m_job = 0;
    Cue m_cue = Cue::Opening;
    TaskKind m_kind = TaskKind::Map;
    int m_task = 0;
    int m_attempt = -1; ///< -1 for the task's last.
    EventKind m_event = EventKind::Start;
    bool m_groupsOnly = false; ///< Counts only the values that open a group.
    int m_ordinal = 1;         ///< Counted from 1, or `last`.
};

/// Finds a moment that illustrates the phase well, from the first time that the phase occurs. Looks
/// only in `job` if that is given. Without it, Split and Output are the run's start and end.
/// Returns no value if the run never reaches the phase.
[[nodiscard]] std::optional<Playhead> tellingMoment(const Timeline& timeline, Phase phase,
                                                    std::optional<int> job = {});

} // namespace engine
