#include "ui/state/stepper.h"

#include <QScopedValueRollback>

namespace ui {

using namespace engine;

namespace {

/// A job that reads the clock, or draws random numbers, may do something else when it runs again.
bool repeats(const TaskTrace& shown, const TaskTrace& again)
{
    const auto count = std::min(shown.events.size(),
                                again.events.size() - std::min<size_t>(again.events.size(), 1));
    return again.events.size() <= shown.events.size() + 1
        && std::ranges::equal(std::span(shown.events).first(count),
                              std::span(again.events).first(count), {}, &Event::kind, &Event::kind);
}

} // namespace

Stepper::Stepper(Session& session, Player& player)
    : m_session(session), m_player(player), m_recordings(session)
{
    connect(&session, &Session::opened, this, [this] {
        m_breakpoints.clear();
        countLines(m_countsLines);
    });
    connect(&m_recordings, &CodeRecordings::arrived, this, [this] {
        if (m_hits.empty())
            findHits();
        emit linesCounted();
        if (m_isWaiting)
            takeRecording();
    });
    connect(&player, &Player::traceChanged, this, [this] {
        clear({});
        findHits();
        emit linesCounted();
    });
    connect(&player, &Player::moved, this, &Stepper::followPlayhead);
    connect(&player, &Player::playingChanged, this, &Stepper::followPlayhead);
    connect(&player, &Player::reachedStop, this, [this] {
        const size_t hit = nextHit(m_player.step());
        pursue(m_hits[hit].wish);
        m_lastHit = hit;
        emit showingWanted();
    });
    player.stopAt([this](int step) {
        const size_t hit = nextHit(step);
        return hit < m_hits.size() ? std::optional(m_hits[hit].step) : std::nullopt;
    });
}

void Stepper::setOpen(bool open)
{
    if (std::exchange(m_isOpen, open) == open)
        return;
    countLines(m_countsLines);
    if (!open)
        clear({});
    else if (!m_wish)
        followPlayhead();
}

void Stepper::clear(const QString& notice)
{
    m_wish.reset();
    m_isWaiting = m_showsLeaving = false;
    m_calls.clear();
    m_notice = notice;
    emit changed();
}

void Stepper::followPlayhead()
{
    if (m_isMovingPlayhead)
        return;
    if (m_lastHit && m_hits[*m_lastHit].step != m_player.step())
        m_lastHit.reset();
    const Timeline* timeline = m_player.timeline();
    if (!m_isOpen || timeline == nullptr || m_player.hasHorizon())
        return m_wish ? clear({}) : void();
    if (m_player.isPlaying())
        return clear(tr("Pause, to go through the code of that moment line by line."));
    const EventRef moment = timeline->focus(m_player.step(), m_player.view().position.task);
    if (!moment)
        return clear(tr(
            "None of the job's code runs at this moment. Step on, or pick a record on the stage."));
    const bool isHere = m_wish && m_wish->moment.task == moment.task
        && timeline->stepOf(m_wish->moment) == m_player.step();
    if (!isHere)
        pursue({steppingAround(timeline->trace(), moment), moment});
}

void Stepper::stepInto(EventRef moment, Aim aim)
{
    if (!moment || m_player.hasHorizon())
        return;
    pursue({steppingAround(m_player.timeline()->trace(), moment), moment, aim});
    emit showingWanted();
}

void Stepper::pursue(const Wish& wish)
{
    if (m_session.shown()->job.program.isCompiled())
        return clear(tr("The job is a jar, which has no lines to go through."));
    m_wish = wish;
    m_wasAsked = wish.aim != Aim::Moment;
    takeRecording();
}

void Stepper::takeRecording()
{
    if (!m_wish)
        return;
    const Wish wish = *m_wish;
    const RunPtr run = m_recordings.recording(wish.stepping);
    const Trace& shown = m_player.timeline()->trace();
    const int task = wish.stepping.task;
    m_isWaiting = run == nullptr;
    m_showsLeaving = false;
    m_calls.clear();
    if (m_isWaiting)
        m_notice = tr("Running the job again, to record this call…");
    else if (const auto& failure = run->outcome.failure;
             task >= std::ssize(run->outcome.trace.tasks) && failure)
        m_notice = failure->message;
    else if (task >= std::ssize(run->outcome.trace.tasks)
             || !repeats(shown.task(task), run->outcome.trace.task(task)))
        m_notice
            = tr("The job did something else when it ran again, so this call cannot be shown.");
    else if (m_calls = run->outcome.trace.task(task).calls; m_calls.empty())
        m_notice = tr("Hadoop does this step without calling any of the job's code.");
    if (m_calls.empty())
        return emit changed();
    m_place = placeFor(wish);
    if (wish.aim != Aim::Moment)
        seek(m_place);
    m_showsLeaving = wish.aim == Aim::Leaving;
    emit changed();
}

CodePlace Stepper::placeFor(const Wish& wish) const
{
    for (int call = 0, seen = 0; wish.line > 0 && call < std::ssize(m_calls); ++call) {
        for (int index = 0; const CodeStep& step : m_calls[call].steps) {
            if (step.line == wish.line && step.event == wish.moment.event && seen++ == wish.nth)
                return {call, index};
            ++index;
        }
    }
    const CodePlace place = placeAt(m_player.timeline()->trace(), wish.moment, m_calls);
    const CodeCall& call = m_calls[place.call];
    switch (wish.aim) {
    case Aim::Start: return {place.call, 0};
    case Aim::End: return {place.call, static_cast<int>(call.steps.size()) - 1};
    case Aim::Leaving:
        return {place.call, leavingStep(call, m_session.shown()->job.program.listing())};
    case Aim::Moment: break;
    }
    return place;
}

const CodeStep* Stepper::step() const
{
    return m_calls.empty() ? nullptr : &m_calls[m_place.call].steps[m_place.step];
}

void Stepper::seek(CodePlace place)
{
    if (m_calls.empty() || !m_wish)
        return;
    m_place = {place.call,
               std::clamp(place.step, 0, static_cast<int>(m_calls[place.call].steps.size()) - 1)};
    m_showsLeaving = false;
    m_wasAsked = true;
    const Timeline& timeline = *m_player.timeline();
    const Stepping& recorded = m_wish->stepping;
    const auto& events = timeline.trace().task(recorded.task).events;
    const int last = static_cast<int>(events.size()) - 1;
    // A comparator or a combiner is shown with the event that it leads to.
    const bool leads = step()->event < last && m_wish->line == 0
        && followsItsCall(events[std::min(recorded.lastEvent + 1, last)].kind);
    m_wish->moment.event = std::min(step()->event + (leads ? 1 : 0), last);
    const QScopedValueRollback moving(m_isMovingPlayhead, true);
    m_player.glideTo(playheadAt(timeline, m_wish->moment));
    emit changed();
}

void Stepper::stepBy(int direction)
{
    if (!m_isOpen)
        return emit showingWanted();
    if (m_calls.empty() || !m_wish)
        return m_isWaiting ? void() : m_player.stepBy(direction);
    if (const int next = m_place.step + direction;
        next >= 0 && next < std::ssize(m_calls[m_place.call].steps))
        return seek({m_place.call, next});
    const Trace& trace = m_player.timeline()->trace();
    const Stepping recorded = m_wish->stepping;
    const auto& events = trace.task(recorded.task).events;
    // After a comparison comes the next event, and after a record or a group the next one.
    const bool isAfterCall = followsItsCall(events[m_wish->moment.event].kind)
        && recorded.lastEvent < m_wish->moment.event;
    const int beyond = direction > 0 ? recorded.lastEvent + 1 : recorded.firstEvent - 1;
    EventRef next{recorded.task, isAfterCall ? m_wish->moment.event + direction : beyond};
    if (next.event < 0 || next.event >= std::ssize(events))
        return;
    while (!isAfterCall && next.event > 0 && followsItsCall(events[next.event].kind))
        --next.event;
    const Stepping around = steppingAround(trace, next);
    if (!followsItsCall(events[next.event].kind))
        next.event = around.firstEvent;
    const QScopedValueRollback moving(m_isMovingPlayhead, true);
    m_player.glideTo(playheadAt(*m_player.timeline(), next));
    pursue({around, next, direction > 0 ? Aim::Start : Aim::End});
}

std::map<int, qint64> Stepper::lineRuns() const
{
    const RunPtr survey = m_recordings.survey();
    return survey && countsLines() && !m_player.hasHorizon() ? survey->outcome.lineRuns
                                                             : std::map<int, qint64>();
}

void Stepper::countLines(bool wanted)
{
    m_countsLines = wanted;
    m_recordings.wantSurvey(countsLines());
    emit linesCounted();
}

std::set<int> Stepper::breakpointsIn(int file) const
{
    return m_breakpoints.contains(file) ? m_breakpoints.at(file) : std::set<int>();
}

void Stepper::setBreakpoints(int file, const std::set<int>& lines)
{
    if (breakpointsIn(file) == lines)
        return;
    m_breakpoints[file] = lines;
    std::erase_if(m_breakpoints, [](const auto& each) { return each.second.empty(); });
    findHits();
    countLines(m_countsLines);
}

void Stepper::findHits()
{
    m_hits.clear();
    m_lastHit.reset();
    const RunPtr survey = m_recordings.survey();
    if (survey && m_player.timeline() != nullptr)
        m_hits = hitsIn(*survey);
}

std::vector<Stepper::Hit> Stepper::hitsIn(const Run& survey) const
{
    std::set<int> lines;
    for (int file = 0; const int before : survey.job.program.linesBeforeFiles()) {
        for (const int line :
             breakpointsIn(file++)) { // On a header or a blank line, it is the next.
            if (const auto runs = survey.outcome.lineRuns.lower_bound(before + line);
                runs != survey.outcome.lineRuns.end())
                lines.insert(runs->first);
        }
    }
    const Timeline& timeline = *m_player.timeline();
    std::vector<Hit> hits;
    for (int task = 0; !lines.empty() && task < std::ssize(survey.outcome.trace.tasks); ++task) {
        std::map<std::pair<int, int>, int> earlier; // By line and event.
        const auto events = std::ssize(timeline.trace().task(task).events);
        for (const CodeCall& call : survey.outcome.trace.task(task).calls) {
            const Stepping recorded{task, call.steps.front().event, call.steps.back().event};
            for (const CodeStep& step : call.steps) {
                if (lines.contains(step.line) && recorded.lastEvent < events)
                    hits.push_back({timeline.stepOf({task, step.event}),
                                    {recorded,
                                     {task, step.event},
                                     Aim::Start,
                                     step.line,
                                     earlier[{step.line, step.event}]++}});
            }
        }
    }
    std::ranges::stable_sort(hits, {}, &Hit::step);
    return hits;
}

size_t Stepper::nextHit(int step) const
{
    const size_t first = std::ranges::lower_bound(m_hits, step, {}, &Hit::step) - m_hits.begin();
    return m_lastHit && m_hits[*m_lastHit].step == step ? *m_lastHit + 1 : first;
}

} // namespace ui
