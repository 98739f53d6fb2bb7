#include "engine/trace/moment_name.h"

#include "engine/system/text.h"

#include <QRegularExpression>

namespace engine {
namespace {

/// In the order of EventKind.
QStringList eventWords()
{
    return {"start",   "read",    "write",   "spill",  "wait", "compare", "sort",
            "combine", "segment", "spilled", "merge",  "take", "merged",  "done",
            "copy",    "value",   "output",  "commit", "abort"};
}

/// In the order of Cue.
QStringList cueWords()
{
    return {"start", "splits", "", "end"};
}

/// Scores how well an event illustrates its phase. `tellingMoment` normally picks the first event
/// with the highest score.
int tellingScore(const TaskTrace& task, const Event& event)
{
    switch (event.kind) {
    case EventKind::Write: return 1;
    case EventKind::Output: return task.id.kind == TaskKind::Map ? 1 : 2;
    case EventKind::SpillStart:
        return task.spills[event.item].reason == SpillReason::EndOfInput ? 2 : 3;
    case EventKind::Sort:
    case EventKind::Segment:
    case EventKind::Copy: return 2;
    case EventKind::Combine:
        return std::min(3, static_cast<int>(task.groups[event.item].inputCount));
    case EventKind::MergeTake:
        return event.part == std::min<qsizetype>(3, std::ssize(task.merges[event.item].order) / 2)
            ? 4
            : 1;
    case EventKind::Value: return event.part > 0 ? (event.item > 0 ? 3 : 2) : 1;
    default: return 0;
    }
}

/// The first step of a job's Split phase, or the last of its Output phase.
std::optional<Playhead> startOrEnd(const Timeline& timeline, Phase phase, std::optional<int> job)
{
    const int direction = phase == Phase::Split ? 1 : -1;
    for (int step = phase == Phase::Split ? 1 : timeline.lastStep();
         step >= 0 && step <= timeline.lastStep(); step += direction) {
        if (!job || (timeline.jobAt(step) == *job && timeline.phaseAt(step) == phase))
            return Playhead{step};
    }
    return std::nullopt;
}

} // namespace

MomentName::MomentName(const Timeline& timeline, Playhead position)
    : m_job(timeline.jobAt(position.step)), m_cue(timeline.cue(position.step))
{
    const EventRef moment = timeline.focus(position.step, position.task);
    if (!moment)
        return;
    const TaskTrace& task = timeline.trace().task(moment.task);
    m_kind = task.id.kind;
    m_task = task.id.task;
    m_attempt
        = timeline.attempts(m_job, m_kind, m_task).back() == moment.task ? -1 : task.id.attempt;
    m_event = timeline.event(moment).kind;
    const std::vector<int> events = candidates(task);
    m_ordinal
        = static_cast<int>(std::ranges::lower_bound(events, moment.event) - events.begin()) + 1;
}

std::optional<MomentName> MomentName::parse(const QString& text)
{
    static const QRegularExpression form(
        R"(^(?:job ([1-9]\d{0,2}) )?(?:(start|splits|end)|(map|reduce) (\d{1,6}) (?:attempt (\d{1,2}) )?([a-z]+)(?: ([1-9]\d{0,7}|last))?)$)");
    const auto match = form.match(text.simplified());
    if (!match.hasMatch())
        return std::nullopt;
    MomentName mark;
    mark.m_job = std::max(0, match.captured(1).toInt() - 1);
    mark.m_cue = static_cast<Cue>(cueWords().indexOf(match.captured(2)));
    if (mark.m_cue != Cue::Tasks)
        return mark;
    mark.m_kind = match.captured(3) == "map" ? TaskKind::Map : TaskKind::Reduce;
    mark.m_task = match.captured(4).toInt();
    mark.m_attempt = match.hasCaptured(5) ? match.captured(5).toInt() : -1;
    mark.m_groupsOnly = match.captured(6) == "group";
    const qsizetype event = eventWords().indexOf(mark.m_groupsOnly ? "value" : match.captured(6));
    if (event < 0)
        return std::nullopt;
    mark.m_event = static_cast<EventKind>(event);
    mark.m_ordinal = match.hasCaptured(7) ? match.captured(7).toInt() : 1;
    return mark;
}

QString MomentName::text() const
{
    const QString job = m_job > 0 ? fill("job %1 ", m_job + 1) : QString();
    if (m_cue != Cue::Tasks)
        return job + cueWords()[static_cast<int>(m_cue)];
    return job
        + fill("%1 %2 %3%4 %5", m_kind == TaskKind::Map ? "map" : "reduce", m_task,
               m_attempt < 0 ? QString() : fill("attempt %1 ", m_attempt),
               m_groupsOnly ? "group" : eventWords()[static_cast<int>(m_event)],
               m_ordinal == last ? "last" : QString::number(m_ordinal));
}

std::vector<int> MomentName::candidates(const TaskTrace& task) const
{
    std::vector<int> events;
    for (int index = 0; const Event& event : task.events) {
        if (event.kind == m_event && (!m_groupsOnly || event.part == 0))
            events.push_back(index);
        ++index;
    }
    return events;
}

std::optional<Playhead> MomentName::findJobStep(const Timeline& timeline, int job) const
{
    for (int step = 0; step < timeline.stepCount(); ++step) {
        if (timeline.jobAt(step) == job && timeline.cue(step) == m_cue)
            return Playhead{step};
    }
    return std::nullopt;
}

std::optional<Playhead> MomentName::findIn(const Timeline& timeline) const
{
    if (m_cue != Cue::Tasks)
        return findJobStep(timeline, m_job);
    if (m_job >= std::ssize(timeline.trace().jobs) || m_task >= timeline.taskCount(m_job, m_kind))
        return std::nullopt;
    const std::vector<int>& attempts = timeline.attempts(m_job, m_kind, m_task);
    if (m_attempt >= std::ssize(attempts))
        return std::nullopt;
    const int task = m_attempt < 0 ? attempts.back() : attempts[m_attempt];
    const std::vector<int> events = candidates(timeline.trace().task(task));
    if (events.empty() || m_ordinal > std::ssize(events))
        return std::nullopt;
    return playheadAt(timeline, {task, m_ordinal == last ? events.back() : events[m_ordinal - 1]});
}

Playhead MomentName::nearestIn(const Timeline& timeline) const
{
    const int job = std::min(m_job, static_cast<int>(timeline.trace().jobs.size()) - 1);
    const int tasks = timeline.taskCount(job, m_kind);
    if (m_cue != Cue::Tasks || tasks == 0)
        return findJobStep(timeline, job).value_or(Playhead{timeline.lastStep()});
    if (const auto exact = findIn(timeline))
        return *exact;

    // Look for the same kind of event, in this task or another. If there is none, try the kinds
    // that come before it in EventKind, nearest first.
    constexpr int mostTasksTried = 12;
    MomentName similar = *this;
    similar.m_job = job;
    similar.m_attempt = -1;
    for (int event = static_cast<int>(m_event); event >= 0; --event) {
        similar.m_event = static_cast<EventKind>(event);
        const bool sameKind = similar.m_event == m_event;
        if (!sameKind && similar.m_event == EventKind::Compare)
            continue;
        for (int offset = 0; offset < std::min(tasks, mostTasksTried); ++offset) {
            similar.m_task = (std::min(m_task, tasks - 1) + offset) % tasks;
            for (const int ordinal : {sameKind ? m_ordinal : last, last}) {
                similar.m_ordinal = ordinal;
                if (const auto found = similar.findIn(timeline))
                    return *found;
            }
        }
    }
    return {timeline.lastStep()};
}

std::optional<Playhead> tellingMoment(const Timeline& timeline, Phase phase, std::optional<int> job)
{
    if (phase == Phase::Split || phase == Phase::Output)
        return startOrEnd(timeline, phase, job);
    std::optional<Playhead> best;
    int bestScore = -1;
    for (int index = 0; index < std::ssize(timeline.trace().tasks) && bestScore < 1; ++index) {
        const TaskTrace& task = timeline.trace().task(index);
        const bool idleCopy
            = phase == Phase::Copy && task.counters[Counter::ReduceInputRecords] == 0;
        if (task.id.job != job.value_or(task.id.job) || (idleCopy && best))
            continue;
        for (int event = 0; event < std::ssize(task.events); ++event) {
            if (timeline.landmarks(index).phases[event] != phase)
                continue;
            const int score = idleCopy ? 0 : tellingScore(task, task.events[event]);
            // Among the writes for one line, or the copies of one reducer, the last shows the most,
            // so the later event wins a tie.
            const bool preferLater
                = (phase == Phase::Map && !task.spills.empty()) || phase == Phase::Copy;
            if (score > bestScore || (score == bestScore && preferLater)) {
                bestScore = score;
                best = playheadAt(timeline, {index, event});
            }
        }
    }
    return best;
}

} // namespace engine
