#include "engine/runner/diagnosis/reducer_checks.h"

#include "engine/languages/registry.h"
#include "engine/runner/diagnosis/result_difference.h"
#include "engine/system/text.h"

namespace engine {
namespace {

/// What a setting changes in the result. A job that draws random numbers, or reads the clock,
/// differs even from itself, and then nothing can be said.
std::optional<ResultDifference> effectOf(const RunPtr& run, const Trials& trials,
                                         const QString& name, const QString& value)
{
    const auto with = [&](const QString& setting, const QString& wanted) {
        Job job = run->job;
        job.overrides[setting] = wanted;
        return trials.runOf(job);
    };
    const RunPtr changed = with(name, value);
    auto difference
        = changed->outcome.failure ? std::nullopt : differenceOfResults(run, changed, outputFiles);
    if (difference && differenceOfResults(run, with(setting::freshObjects, "false"), outputFiles))
        return std::nullopt;
    return difference;
}

EventRef momentOfOutput(const Trace& trace, RecordRef record)
{
    if (!record)
        return {};
    const std::vector<Event>& events = trace.task(record.task).events;
    const auto found = std::ranges::find(events, record, &Event::record);
    return found == events.end() ? EventRef{}
                                 : EventRef{record.task, static_cast<int>(found - events.begin())};
}

std::optional<KeptObject> likeliestKeptObject(const Run& run)
{
    for (const Role role : {Role::Reducer, Role::Combiner, Role::Mapper}) {
        for (const JobTrace& job : run.outcome.trace.jobs) {
            if (auto kept = languageOf(run.job.program).keptObject(run.job.program, job.spec, role))
                return kept;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> checkKeptObjects(const RunPtr& run, const Trials& trials)
{
    const auto kept = run->job.overrides.contains(setting::freshObjects)
        ? std::nullopt
        : likeliestKeptObject(*run);
    const auto difference
        = kept ? effectOf(run, trials, setting::freshObjects, "true") : std::nullopt;
    if (!kept || !difference)
        return std::nullopt;
    return Finding{
        Finding::Kind::KeptObject,
        fill(Tr::tr("The code keeps %1 without a copy. Hadoop refills one object for every record, "
                    "so what was kept changes too: %2 gives %3, where copies would give %4."),
             kept->variable, difference->key, difference->inFirst, difference->inSecond)
            + u' '
            + fill(
                Tr::tr("Keep a copy of each object, such as %1, or just the fields that you need."),
                kept->copy),
        momentOfOutput(run->outcome.trace, difference->record), kept->line};
}

std::optional<Finding> checkCleanup(const RunPtr& run, const Trials& trials)
{
    const Trace& trace = run->outcome.trace;
    std::vector<RecordRef> lastWrites;
    for (const TaskTrace& task : trace.tasks) {
        if (task.id.job + 1 < std::ssize(trace.jobs) || task.id.kind != TaskKind::Reduce
            || !task.succeeded() || task.counters[Counter::ReduceInputRecords] == 0)
            continue;
        const Event& last = task.events[task.events.size() - 2];
        if (last.kind == EventKind::Output && trace.record(last.record).cause < 0)
            lastWrites.push_back(last.record);
    }
    if (lastWrites.size() < 2 || trace.jobs.back().spec.isStreaming
        || !effectOf(run, trials, setting::reducers, "1"))
        return std::nullopt;
    return Finding{
        Finding::Kind::CleanupSeesOnePartition,
        fill(Tr::tr("Each of the %1 reducers runs cleanup for its own keys alone, so the output "
                    "has a top list or a total from each, and not one for the whole input. Use one "
                    "reducer, or merge their results in a second job."),
             trace.jobs.back().settings.reducers),
        momentOfOutput(trace, lastWrites.front()), trace.record(lastWrites.front()).codeLine};
}

std::optional<Finding> checkOneReducer(const RunPtr& run, const Trials& trials)
{
    const std::vector<JobTrace>& jobs = run->outcome.trace.jobs;
    const auto reducersOf = [](const JobTrace& job) { return job.settings.reducers; };
    const auto most = std::ranges::max_element(jobs, {}, reducersOf);
    if (most == jobs.end() || !most->spec.isStreaming || !most->spec.has(Role::Reducer)
        || most->settings.reducers < 2 || std::ranges::count(jobs, 0, reducersOf) > 0)
        return std::nullopt;
    // A last group that is never written, for one, makes a difference too.
    if (std::ranges::contains(run->outcome.findings, Finding::Kind::OfLanguage, &Finding::kind))
        return std::nullopt;
    const auto difference = effectOf(run, trials, setting::reducers, "1");
    if (!difference)
        return std::nullopt;
    return Finding{
        Finding::Kind::CleanupSeesOnePartition,
        fill(Tr::tr("With %1 reducers, %2 gives %3; with one, as in a test with sort, it gives %4. "
                    "Each reducer sees only its own keys. Check that the script starts each group "
                    "afresh. If it groups by a part of the key, partition by that part with "
                    "KeyFieldBasedPartitioner. If it needs all the keys, use one reducer."),
             most->settings.reducers, difference->key, difference->inFirst, difference->inSecond),
        momentOfOutput(run->outcome.trace, difference->record),
        most->spec.function(Role::Reducer).firstLine};
}

} // namespace engine
