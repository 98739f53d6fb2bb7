#include "lessons/output_difference.h"

#include "engine/model/rounding.h"
#include "engine/runner/diagnosis/run_output.h"
#include "engine/system/text.h"

#include "engine/languages/registry.h"
#include "engine/stages/output/output_collector.h"
#include <list>

namespace lessons {
namespace {

using namespace engine;
using Lines = std::vector<OutputLine>;
using Output = std::map<QString, Lines>;

QString shownLine(const OutputLine& line)
{
    return u'“' + shortened(line.text, 80).replace(u'\t', " ⇥ ") + u'”';
}

/// By file, or all under one empty name if the check does not mind which file a line is in.
Output outputOf(const RunPtr& run, Check::Output mode, qsizetype mostLines)
{
    Output output;
    const bool joined = mode == Check::Output::Lines || mode == Check::Output::Joined;
    for (auto& [name, lines] : readOutput(run, mostLines))
        std::ranges::move(lines, std::back_inserter(output[joined ? QString() : name]));
    return output;
}

/// A job that keeps numbers in floats is exact to fewer digits.
Tolerance roundingOf(const Run& run)
{
    for (const JobTrace& job : run.outcome.trace.jobs) {
        for (const PairType& types : {job.spec.mapOutput, job.spec.reduceOutput}) {
            for (const WritableType& type : {types.key, types.value}) {
                if (std::ranges::count(type.fields, FieldKind::Float, &Field::kind) > 0)
                    return {Tolerance::ofFloats};
            }
        }
    }
    return {};
}

Difference extraLine(const OutputLine& line)
{
    return {fill(Tr::tr("there is a line %1 that should not be there"), shownLine(line)),
            line.record};
}

Difference missingLine(const OutputLine& line)
{
    return {fill(Tr::tr("the line %1 is missing"), shownLine(line))};
}

Difference differenceInOrder(const Lines& got, const Lines& wanted, Tolerance tolerance)
{
    const auto [ours, theirs] = std::ranges::mismatch(
        got, wanted, std::bind_front(agreeWithin, tolerance), &OutputLine::text, &OutputLine::text);
    if (ours == got.end())
        return theirs == wanted.end() ? Difference() : missingLine(*theirs);
    if (theirs == wanted.end())
        return extraLine(*ours);
    return {fill(Tr::tr("line %1 is %2, but should be %3"), ours - got.begin() + 1,
                 shownLine(*ours), shownLine(*theirs)),
            ours->record};
}

/// Takes each line out of `got` that agrees with one of `wanted`, and that one too.
void removeAgreeing(Lines& got, Lines& wanted, Tolerance tolerance)
{
    // In the order of their numbers, lines that agree are neighbours, or nearly so.
    constexpr int reach = 64;
    using Entry = std::pair<NumbersInText, OutputLine>;
    const auto order
        = [](const Entry& entry) { return std::tie(entry.first.frame, entry.first.values); };
    const auto byNumbers = [&](Lines& lines) {
        std::list<Entry> entries;
        for (OutputLine& line : std::exchange(lines, {}))
            entries.emplace_back(NumbersInText(line.text), std::move(line));
        entries.sort([&](const Entry& a, const Entry& b) { return order(a) < order(b); });
        return entries;
    };
    std::list<Entry> others = byNumbers(wanted);
    auto nearest = others.begin();
    for (const Entry& entry : byNumbers(got)) {
        while (nearest != others.end() && order(*nearest) < order(entry))
            ++nearest;
        const auto last = std::ranges::next(nearest, reach, others.end());
        const auto match = std::find_if(
            std::ranges::prev(nearest, reach, others.begin()), last,
            [&](const Entry& other) { return entry.first.agreesWith(other.first, tolerance); });
        if (match == last) {
            got.push_back(entry.second);
            continue;
        }
        nearest = match == nearest ? std::next(nearest) : nearest;
        others.erase(match);
    }
    std::ranges::transform(others, std::back_inserter(wanted), &Entry::second);
}

Difference differenceInAnyOrder(Lines got, Lines wanted, Tolerance tolerance)
{
    const auto without = [](const Lines& lines, const Lines& others) {
        Lines rest;
        std::ranges::set_difference(lines, others, std::back_inserter(rest), {}, &OutputLine::text,
                                    &OutputLine::text);
        return rest;
    };
    for (Lines* lines : {&got, &wanted})
        std::ranges::stable_sort(*lines, {}, &OutputLine::text);
    Lines extra = without(got, wanted);
    Lines missing = without(wanted, got);
    removeAgreeing(extra, missing, tolerance);

    const auto ours = std::ranges::min_element(extra, {}, &OutputLine::text);
    const auto theirs = std::ranges::min_element(missing, {}, &OutputLine::text);
    if (extra.empty())
        return missing.empty() ? Difference() : missingLine(*theirs);
    if (missing.empty())
        return extraLine(*ours);
    if (ours->text.section(u'\t', 0, 0) == theirs->text.section(u'\t', 0, 0))
        return {fill(Tr::tr("there is %1 in place of %2"), shownLine(*ours), shownLine(*theirs)),
                ours->record};
    return ours->text < theirs->text ? extraLine(*ours) : missingLine(*theirs);
}

} // namespace

Difference differenceOfOutputs(const Check& check, const RunPtr& attempt, const RunPtr& solution)
{
    Output wanted;
    const std::vector<JobTrace>& jobs = attempt->outcome.trace.jobs;
    const bool renames = !jobs.empty()
        && jobs.back().spec.isStreaming != languageOf(solution->job.program).traits().isStreaming;
    for (auto& [name, lines] :
         outputOf(solution, check.output, std::numeric_limits<qsizetype>::max()))
        wanted[renames ? asNamedBy(jobs.back(), name) : name] = std::move(lines);
    qsizetype mostLines = 200'000; // Far past the solution's own, an output is wrong anyway.
    for (const auto& [name, lines] : wanted)
        mostLines += std::ssize(lines);
    Output got = outputOf(attempt, check.output, mostLines);
    const Tolerance tolerance
        = check.tolerance ? Tolerance{*check.tolerance, false} : roundingOf(*solution);
    const bool ordered
        = check.output == Check::Output::Joined || check.output == Check::Output::Exact;

    for (const auto& [name, lines] : wanted) {
        if (!name.isEmpty() && !got.contains(name))
            return {fill(Tr::tr("The output has no file %1."), name)};
        const auto [text, record] = ordered ? differenceInOrder(got[name], lines, tolerance)
                                            : differenceInAnyOrder(got[name], lines, tolerance);
        if (!text.isEmpty())
            return {name.isEmpty() ? fill(Tr::tr("In the output, %1."), text)
                                   : fill(Tr::tr("In %1, %2."), name, text),
                    record};
    }
    for (const auto& [name, lines] : got) {
        if (!wanted.contains(name))
            return {fill(Tr::tr("The output has a file %1 that should not be there."), name)};
    }
    return {};
}

} // namespace lessons
