#include "engine/runner/diagnosis/examination.h"

#include "engine/runner/diagnosis/combiner_check.h"
#include "engine/runner/diagnosis/input_checks.h"

#include <QEventLoop>

namespace engine {
namespace {

/// The run itself if it is traced, and otherwise a traced one on the start of its input.
RunPtr tracedStandIn(const RunPtr& run, const Trials& trials)
{
    if (run->traced)
        return run;
    Job job = run->job;
    job.excerpt.emplace();
    job.overrides[setting::bufferBytes] = "2k"; // So that a map spills several times, as it would.
    return trials.runOf(job);
}

std::vector<Finding> findingsOf(const RunPtr& run, const Trials& trials)
{
    const std::optional<Failure>& failure = run->outcome.failure;
    if (failure && (failure->codeLine == 0 || failure->inputLine == 0))
        return {}; // It did not fail over a line of its input.
    const RunPtr traced = tracedStandIn(run, trials);
    std::vector<Finding> findings = checkInput(*run, *traced, trials);
    if (failure)
        return findings;
    if (const auto finding = checkCombiner(traced, trials))
        findings.push_back(*finding);
    std::ranges::copy(run->outcome.findings, std::back_inserter(findings));
    std::ranges::copy_if(
        traced->outcome.findings, std::back_inserter(findings), [&](const Finding& finding) {
            // How the first lines are spread says nothing about the rest.
            return finding.kind != Finding::Kind::Skew
                && std::ranges::count(run->outcome.findings, finding.text, &Finding::text) == 0;
        });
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
