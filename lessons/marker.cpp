#include "lessons/marker.h"

#include "engine/cluster/scheduler.h"
#include "engine/runner/diagnosis/run_output.h"
#include "engine/system/text.h"
#include "lessons/figures.h"

#include <QEventLoop>

namespace lessons {
namespace {

using namespace engine;
using Output = std::map<QString, std::vector<OutputLine>>;

QString shownLine(const OutputLine& line)
{
    return u'“' + shortened(line.text, 80).replace(u'\t', " ⇥ ") + u'”';
}

/// Brings the output into the form in which the check wants it equal to the solution's.
Output normalised(const RunPtr& run, Check::Output mode)
{
    constexpr qsizetype mostLines = 200'000;
    Output output;
    for (auto& [name, lines] : readOutput(run, mostLines)) {
        const bool joined = mode == Check::Output::Lines || mode == Check::Output::Joined;
        std::ranges::move(lines, std::back_inserter(output[joined ? QString() : name]));
    }
    if (mode == Check::Output::Lines || mode == Check::Output::Files) {
        for (auto& [name, lines] : output)
            std::ranges::stable_sort(lines, {}, &OutputLine::text);
    }
    return output;
}

std::pair<QString, RecordRef> differenceOfLines(const std::vector<OutputLine>& got,
                                                const std::vector<OutputLine>& wanted, bool ordered)
{
    const auto [ours, theirs]
        = std::ranges::mismatch(got, wanted, {}, &OutputLine::text, &OutputLine::text);
    if (ours == got.end() && theirs == wanted.end())
        return {};
    const bool both = ours != got.end() && theirs != wanted.end();
    const auto keyOf = [](const OutputLine& line) { return line.text.section(u'\t', 0, 0); };
    if (both && ordered)
        return {fill(Tr::tr("line %1 is %2, but should be %3"), ours - got.begin() + 1,
                     shownLine(*ours), shownLine(*theirs)),
                ours->record};
    const auto isIn = [](const std::vector<OutputLine>& lines, const OutputLine& line) {
        return std::ranges::binary_search(lines, line.text, {}, &OutputLine::text);
    };
    if (both && keyOf(*ours) == keyOf(*theirs) && !isIn(wanted, *ours) && !isIn(got, *theirs))
        return {fill(Tr::tr("there is %1 in place of %2"), shownLine(*ours), shownLine(*theirs)),
                ours->record};
    if (ours != got.end() && (!both || ours->text < theirs->text))
        return {fill(Tr::tr("there is a line %1 that should not be there"), shownLine(*ours)),
                ours->record};
    return {fill(Tr::tr("the line %1 is missing"), shownLine(*theirs)), {}};
}

std::pair<QString, RecordRef> differenceOfOutputs(const Check& check, const RunPtr& attempt,
                                                  const RunPtr& solution)
{
    Output got = normalised(attempt, check.output);
    const Output wanted = normalised(solution, check.output);
    for (const auto& [name, lines] : wanted) {
        if (!name.isEmpty() && !got.contains(name))
            return {fill(Tr::tr("The output has no file %1."), name), {}};
        const bool ordered
            = check.output == Check::Output::Joined || check.output == Check::Output::Exact;
        if (const auto [text, record] = differenceOfLines(got[name], lines, ordered);
            !text.isEmpty())
            return {name.isEmpty() ? fill(Tr::tr("In the output, %1."), text)
                                   : fill(Tr::tr("In %1, %2."), name, text),
                    record};
    }
    for (const auto& [name, lines] : got) {
        if (!wanted.contains(name))
            return {fill(Tr::tr("The output has a file %1 that should not be there."), name), {}};
    }
    return {};
}

QString missedGoal(const Lesson& lesson, const Goal& goal, const RunPtr& attempt,
                   const RunPtr& solution)
{
    const auto figureIn = [&](const RunPtr& run) {
        return figureOf(timelineOf({run, &run->outcome.trace}), goal.figure).value_or("?");
    };
    const QString got = figureIn(attempt);
    const QString bound = goal.bound ? QString::number(*goal.bound, 'g', 15) : figureIn(solution);
    const std::array met{got == bound, got.toDouble() <= bound.toDouble(),
                         got.toDouble() >= bound.toDouble()};
    const auto relation = static_cast<int>(goal.relation);
    if (got != "?" && met.at(relation))
        return {};
    const QStringList wordings{Tr::tr("%1: %2, but the goal is %3."),
                               Tr::tr("%1: %2, but the goal is at most %3."),
                               Tr::tr("%1: %2, but the goal is at least %3.")};
    return fill(wordings[relation],
                lesson.text().sections.at(Lesson::exerciseSection).part(goal.name), got, bound);
}

} // namespace

Verdict judge(const Lesson& lesson, const Check& check, const RunPtr& attempt,
              const RunPtr& solution)
{
    if (solution->outcome.failure)
        return {.text = fill(Tr::tr("The lesson's own solution fails: %1"),
                             solution->outcome.failure->describe())};
    if (attempt->outcome.failure)
        return {.text = fill(Tr::tr("The job fails: %1"), attempt->outcome.failure->describe()),
                .run = attempt};
    if (const auto [text, record] = differenceOfOutputs(check, attempt, solution); !text.isEmpty())
        return {
            .text = text, .run = attempt, .moment = outputMoment(attempt->outcome.trace, record)};
    for (const Goal& goal : check.goals) {
        if (const QString text = missedGoal(lesson, goal, attempt, solution); !text.isEmpty())
            return {.text = text, .run = attempt};
    }
    return {.passed = true};
}

Marker::Marker(LessonPtr lesson, const QString& program, QObject* parent)
    : QObject(parent), m_lesson(std::move(lesson)), m_client(program)
{
    // The task's own timeout does not catch a job that dawdles over every record.
    constexpr std::chrono::seconds longestRun(60);
    m_deadline.setSingleShot(true);
    m_deadline.setInterval(longestRun);
    m_deadline.callOnTimeout(this, [this, longestRun] {
        m_client.stop(fill(tr("It ran for more than %1 seconds"), longestRun.count()));
    });
    connect(&m_client, &WorkerClient::finished, this, &Marker::take);
}

void Marker::mark(const Job& solution)
{
    m_marked = solution;
    m_check = 0;
    runNext();
}

Verdict Marker::markToEnd(const Job& solution)
{
    QEventLoop loop;
    Verdict result;
    connect(this, &Marker::marked, &loop, [&](const Verdict& verdict) {
        result = verdict;
        loop.quit();
    });
    mark(solution);
    loop.exec();
    return result;
}

void Marker::runNext()
{
    Job job = m_lesson->checks[m_check].job;
    job.code = m_lesson->solution;
    if (m_check < m_solutionRuns.size()) {
        std::tie(job.code, job.isJava, job.jars)
            = std::tie(m_marked.code, m_marked.isJava, m_marked.jars);
        if (const auto main = m_marked.defaults.find(setting::javaMain);
            main != m_marked.defaults.end())
            job.defaults.insert(*main);
    }
    job.overrides.try_emplace(setting::timeout, QString::number(Settings().timeoutMs));
    m_deadline.start();
    m_client.start(job, true);
}

void Marker::take(const RunPtr& run)
{
    m_deadline.stop();
    if (m_check == m_solutionRuns.size()) {
        m_solutionRuns.push_back(run);
        runNext();
        return;
    }
    Verdict verdict = judge(*m_lesson, m_lesson->checks[m_check], run, m_solutionRuns[m_check]);
    if (verdict.passed && ++m_check < m_lesson->checks.size()) {
        runNext();
        return;
    }
    if (!verdict.passed)
        verdict.text
            = fill(tr("Check %1 of %2. %3"), m_check + 1, m_lesson->checks.size(), verdict.text);
    emit marked(verdict);
}

} // namespace lessons
