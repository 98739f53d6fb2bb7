#include "engine/runner/diagnosis/combiner_check.h"

#include "engine/runner/diagnosis/result_difference.h"
#include "engine/system/text.h"

namespace engine {
namespace {

/// The combiner's first call on the way to this output record, or else its first call of all.
EventRef combineMoment(const Trace& trace, RecordRef output)
{
    std::optional<QByteArray> key;
    if (output && trace.record(output).cause >= 0)
        key = trace
                  .record(trace.task(output.task).groups[trace.record(output).cause].inputs.front())
                  .key;
    EventRef best;
    int bestScore = -1;
    for (int task = 0; task < std::ssize(trace.tasks); ++task) {
        for (int index = 0; const Event& event : trace.task(task).events) {
            const EventRef moment{task, index++};
            if (event.kind != EventKind::Combine)
                continue;
            const TracedGroup& group = trace.task(task).groups[event.item];
            const int score = (trace.record(group.inputs.front()).key == key ? 2 : 0)
                + (group.inputCount > 1 ? 1 : 0);
            if (score > bestScore) {
                best = moment;
                bestScore = score;
            }
        }
    }
    return best;
}

} // namespace

std::optional<Finding> checkFailingCombiner(const RunPtr& with, const Trials& trials)
{
    const std::optional<Failure>& failure = with->outcome.failure;
    const Trace& trace = with->outcome.trace;
    const EventRef moment = combineMoment(trace, {});
    if (!failure || !failure->isOfScript || failure->cause != Cause::BadRecord || !moment
        || !trace.jobs.back().combines())
        return std::nullopt;
    const CodeFunction combiner = trace.jobs.back().spec.function(Role::Combiner);
    Job plainJob = with->job;
    plainJob.overrides[setting::combiner] = "false";
    if (trials.runOf(plainJob)->outcome.failure || failure->record.isEmpty())
        return std::nullopt;
    return Finding{Finding::Kind::CombinerChangesResult,
                   fill(Tr::tr("Without the combiner, the job succeeds. What %1 prints takes the "
                               "place of the mapper's lines, and goes to the reducer or to the "
                               "combiner again, so it must have just the same form as those."),
                        combiner.name),
                   moment, combiner.firstLine};
}

std::optional<Finding> checkCombiner(const RunPtr& with, const Trials& trials)
{
    const auto combines
        = [](const JobSummary& job) { return job.counters[Counter::CombineInputRecords] > 0; };
    if (with->outcome.failure || std::ranges::none_of(with->outcome.jobs, combines))
        return std::nullopt;
    Job plainJob = with->job;
    plainJob.overrides[setting::combiner] = "false";
    const RunPtr without = trials.runOf(plainJob);

    const Trace& trace = with->outcome.trace;
    const auto finding = [&](const QString& difference, RecordRef output) {
        return Finding{Finding::Kind::CombinerChangesResult,
                       (with->job.excerpt
                            ? Tr::tr("The job was tried on the first lines of its input.") + u' '
                            : QString())
                           + difference + u' '
                           + Tr::tr("Hadoop may run a combiner any number of times, or not at all, "
                                    "so it must not change the result."),
                       combineMoment(trace, output),
                       trace.jobs.back().spec.function(Role::Combiner).firstLine};
    };
    if (const auto& failure = without->outcome.failure) {
        if (failure->codeLine == 0) // Not the code's doing: a full disk, say.
            return std::nullopt;
        return finding(fill(Tr::tr("Without the combiner, the job fails: %1."), failure->message),
                       {});
    }
    const auto difference = differenceOfResults(with, without, outputFiles);
    if (!difference)
        return std::nullopt;
    return finding(fill(Tr::tr("With the combiner, %1 gives %2; without it, %3."), difference->key,
                        difference->inFirst, difference->inSecond),
                   difference->record);
}

} // namespace engine
