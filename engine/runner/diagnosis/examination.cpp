#include "engine/runner/diagnosis/examination.h"

#include "engine/runner/diagnosis/combiner_check.h"
#include "engine/runner/diagnosis/input_checks.h"
#include "engine/runner/diagnosis/sharing_check.h"
#include "engine/system/text.h"

#include "engine/runner/diagnosis/reducer_checks.h"
#include <QEventLoop>

namespace engine {
namespace {

/// Each reducer costs a trial the same time however short the input is, so trials use fewer.
constexpr int mostTrialReducers = 50;

/// A chain never has, because the setting for fewer would change each of its jobs.
bool hasTooManyReducers(const Run& run)
{
    const std::vector<JobSummary>& jobs = run.outcome.jobs;
    return jobs.size() == 1 && jobs.front().reducerLoads.size() > mostTrialReducers;
}

/// The run's job, with this many reducers if it had too many for a trial.
Job withFewReducers(const Run& run, int reducers)
{
    Job job = run.job;
    if (hasTooManyReducers(run))
        job.overrides[setting::reducers] = QString::number(reducers);
    return job;
}

/// The run itself if it is traced, and otherwise a traced one on the start of its input.
RunPtr tracedStandIn(const RunPtr& run, const Trials& trials)
{
    if (run->traced)
        return run;
    Job job = withFewReducers(*run, mostTrialReducers);
    job.excerpt.emplace();
    job.overrides[setting::bufferBytes] = "2k"; // So that a map spills several times, as it would.
    return trials.runOf(job);
}

/// Causes come before what may only follow from them.
int rankOf(const Finding& finding)
{
    using enum Finding::Kind;
    switch (finding.kind) {
    case KeptFromFile:
    case MisreadInput: return 0;
    case OfLanguage:
    case PartNeverSet: return 1;
    case KeptObject:
    case KeyWithoutHash:
    case ValuesIteratedTwice: return 2;
    case CombinerChangesResult:
    case NothingWritten: return 4;
    case Skew: return 5;
    default: return 3;
    }
}

std::vector<Finding> findingsOf(const RunPtr& run, const Trials& trials)
{
    const std::optional<Failure>& failure = run->outcome.failure;
    if (failure && failure->isOfScript && failure->cause == Cause::BadRecord
        && failure->inputLine == 0) {
        const auto finding = checkFailingCombiner(tracedStandIn(run, trials), trials);
        return finding ? std::vector{*finding} : std::vector<Finding>();
    }
    if (failure && (failure->codeLine == 0 || failure->inputLine == 0))
        return {}; // It did not fail over a line of its input.
    const RunPtr traced = tracedStandIn(run, trials);
    // With one reducer no partitioner is called, so none can fail for lack of reducers.
    std::vector<Finding> findings = checkInput(withFewReducers(*run, 1), run->outcome.oddities,
                                               traced->outcome.trace, trials);
    if (failure)
        return findings;
    for (const auto check :
         {checkKeptObjects, checkCombiner, checkSharing, checkCleanup, checkOneReducer}) {
        if (const auto finding = traced->outcome.failure ? std::nullopt : check(traced, trials))
            findings.push_back(*finding);
    }
    std::ranges::copy(run->outcome.findings, std::back_inserter(findings));
    const bool hadFewerReducers = !run->traced && hasTooManyReducers(*run);
    for (Finding finding : traced->outcome.findings) {
        // How the first lines are spread says nothing about the rest, and a trial's options are
        // ours.
        if (finding.kind == Finding::Kind::Skew || finding.kind == Finding::Kind::NothingWritten
            || finding.kind == Finding::Kind::OfSettings
            || std::ranges::count(run->outcome.findings, finding.text, &Finding::text) > 0)
            continue;
        if (hadFewerReducers)
            finding.text.prepend(
                fill(Tr::tr("The job was tried with %1 reducers."), mostTrialReducers) + u' ');
        findings.push_back(finding);
    }
    std::ranges::stable_sort(findings, {}, rankOf);
    return findings;
}

} // namespace

Examination::Examination(WorkerClient& client, QObject* parent) : QObject(parent), m_client(client)
{
    connect(&client, &WorkerClient::finished, this, [this](const RunPtr& trial) {
        if (!isRunning())
            return;
        m_trials.add(trial);
        advance();
        if (!isRunning())
            emit finished();
    });
}

bool Examination::isWorthTracing(const Job& job)
{
    DiskStamp size(job);
    for (const Source& source : job.inputs)
        size.bytes += source.recipe.isEmpty() ? source.content.size() : megabyte;
    return size.bytes <= 64 * kilobyte && size.files <= 50;
}

void Examination::start(const RunPtr& run)
{
    drop();
    m_run = run;
    m_findings = run ? run->outcome.findings : std::vector<Finding>();
    if (run)
        advance();
}

void Examination::drop()
{
    if (isRunning())
        m_client.drop();
    m_run.reset();
    m_trials = {};
}

void Examination::advance()
{
    try {
        m_findings = findingsOf(m_run, m_trials);
        drop();
    } catch (const Trials::Wanted& wanted) {
        m_client.start(wanted.job, true);
    }
}

const std::vector<Finding>& Examination::examineToEnd(const RunPtr& run)
{
    QEventLoop loop;
    connect(this, &Examination::finished, &loop, &QEventLoop::quit);
    start(run);
    if (isRunning())
        loop.exec();
    return m_findings;
}

} // namespace engine
