#include "engine/runner/diagnosis/combiner_check.h"

#include "engine/model/rounding.h"
#include "engine/runner/diagnosis/run_output.h"
#include "engine/system/text.h"

#include <QRegularExpression>

namespace engine {
namespace {

/// A line's words, sorted, since the order of values is not fixed.
QStringList wordsOf(const QString& text)
{
    static const QRegularExpression separators(R"([\s,;|\[\](){}]+)");
    QStringList words = text.split(separators, Qt::SkipEmptyParts);
    words.sort();
    return words;
}

bool sameWord(const QString& a, const QString& b)
{
    return agreeWithin({Tolerance::ofFloats, false}, a, b);
}

struct KeyResult {
    QStringList values;
    RecordRef record;
};

std::map<QString, KeyResult> resultsByKey(const RunPtr& run)
{
    constexpr qsizetype mostLines = 20'000;
    std::map<QString, KeyResult> results;
    for (const auto& [name, lines] : readOutput(run, mostLines)) {
        for (const OutputLine& line : lines) {
            const bool hasValue = line.text.contains(u'\t');
            KeyResult& result = results[hasValue ? line.text.section(u'\t', 0, 0) : QString()];
            result.values << (hasValue ? line.text.section(u'\t', 1) : line.text);
            result.record = result.record ? result.record : line.record;
        }
    }
    return results;
}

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
    std::map<QString, KeyResult> combined = resultsByKey(with);
    std::map<QString, KeyResult> plain = resultsByKey(without);
    for (const auto& [key, result] : plain)
        combined.try_emplace(key);
    const auto shown = [](const KeyResult& result) {
        return result.values.isEmpty()
            ? Tr::tr("nothing")
            : shortened(result.values.join("; ").replace(u'\t', u' '), 60);
    };
    for (const auto& [key, result] : combined) {
        const KeyResult& other = plain[key];
        if (result.values.size() == other.values.size()
            && std::ranges::equal(wordsOf(result.values.join(u' ')),
                                  wordsOf(other.values.join(u' ')), sameWord))
            continue;
        return finding(fill(Tr::tr("With the combiner, %1 gives %2; without it, %3."),
                            key.isEmpty() ? Tr::tr("the job") : u'“' + shortened(key, 40) + u'”',
                            shown(result), shown(other)),
                       result.record);
    }
    return std::nullopt;
}

} // namespace engine
