#include "lessons/marker.h"

#include "engine/cluster/scheduler.h"
#include "engine/languages/registry.h"
#include "engine/runner/diagnosis/run_output.h"
#include "engine/system/text.h"
#include "lessons/figures.h"
#include "lessons/output_difference.h"

#include <QEventLoop>

namespace lessons {
namespace {

using namespace engine;

QString missedGoal(const Lesson& lesson, const Goal& goal, const RunPtr& attempt,
                   const RunPtr& solution)
{
    const auto figureIn = [&](const RunPtr& run) {
        return figureOf(timelineOf(Run::traceOf(run)), goal.figure).value_or("?");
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
    const std::vector<Finding>& findings = attempt->outcome.findings;
    if (const auto wrong
        = std::ranges::find(findings, Finding::Kind::WrongOnCluster, &Finding::kind);
        wrong != findings.end())
        return {.text = wrong->text, .run = attempt};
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
    : QObject(parent), m_lesson(std::move(lesson)), m_client(program), m_solutionClient(program)
{
    // The task's own timeout does not catch a job that dawdles over every record.
    constexpr std::chrono::seconds longestRun(60);
    m_deadline.setSingleShot(true);
    m_deadline.setInterval(longestRun);
    m_deadline.callOnTimeout(this, [this, longestRun] {
        for (WorkerClient* client : {&m_client, &m_solutionClient})
            client->stop(fill(tr("It ran for more than %1 seconds"), longestRun.count()));
    });
    connect(&m_client, &WorkerClient::finished, this, &Marker::take);
    connect(&m_solutionClient, &WorkerClient::finished, this, [this](const RunPtr& run) {
        solutionRuns().push_back(run);
        runNext();
    });
}

/// Streaming has only text for keys and values, so its partitions and its sizes are its own. The
/// other languages give the same results as each other, and the first is the quickest.
const Language& Marker::languageOfSolution() const
{
    const Language& own = languageOf(m_marked.program);
    return own.traits().isStreaming && m_lesson->code.contains(own.traits().id)
        ? own
        : m_lesson->firstLanguage();
}

std::vector<RunPtr>& Marker::solutionRuns()
{
    return m_solutionRuns[&languageOfSolution()];
}

void Marker::mark(const Job& submission)
{
    drop();
    m_marked = submission;
    m_check = 0;
    // A run of the solution that failed, on a full disk say, must not fail everyone after it.
    if (!solutionRuns().empty() && solutionRuns().back()->outcome.failure)
        solutionRuns().pop_back();
    runNext();
}

void Marker::drop()
{
    m_ifSharingMatters.reset();
    m_deadline.stop();
    m_client.drop();
    m_solutionClient.drop();
}

Verdict Marker::markToEnd(const Job& submission)
{
    QEventLoop loop;
    Verdict result;
    connect(this, &Marker::marked, &loop, [&](const Verdict& verdict) {
        result = verdict;
        loop.quit();
    });
    m_client.changeAuthor();
    mark(submission);
    loop.exec();
    return result;
}

void Marker::runNext()
{
    Job job = m_lesson->checks[m_check].job;
    job.overrides.try_emplace(setting::timeout, QString::number(Settings().timeoutMs));
    m_deadline.start();
    if (m_check == solutionRuns().size()) {
        job.program = m_lesson->solutionIn(languageOfSolution()).program;
        return m_solutionClient.start(job, true);
    }
    job.program = m_marked.program;
    if (const auto main = m_marked.defaults.find(languageOf(job.program).traits().mainSetting);
        main != m_marked.defaults.end())
        job.defaults.insert(*main);
    m_client.start(job, true);
}

void Marker::take(const RunPtr& run)
{
    m_deadline.stop();
    Verdict verdict = judge(*m_lesson, m_lesson->checks[m_check], run, solutionRuns()[m_check]);
    // The job must also be right where its tasks share nothing, as on a cluster.
    if (verdict.passed && run->outcome.ifSharingMatters && !m_ifSharingMatters) {
        m_ifSharingMatters = run->outcome.ifSharingMatters;
        Job job = run->job;
        job.overrides[setting::tasksApart] = "true";
        m_deadline.start();
        return m_client.start(job, true);
    }
    if (const auto sharing = std::exchange(m_ifSharingMatters, {}); sharing && !verdict.passed)
        verdict.text.prepend(sharing->text + u' ');
    if (verdict.passed && ++m_check < m_lesson->checks.size())
        return runNext();
    if (!verdict.passed)
        verdict.text
            = fill(tr("Check %1 of %2. %3"), m_check + 1, m_lesson->checks.size(), verdict.text);
    emit marked(verdict);
}

} // namespace lessons
