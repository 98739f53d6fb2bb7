#include "engine/runner/runner.h"

#include "engine/cluster/cluster_model.h"
#include "engine/languages/registry.h"
#include "engine/runner/explanation.h"
#include "engine/runner/input_survey.h"
#include "engine/runner/job_execution.h"
#include "engine/runner/job_plan.h"
#include "engine/runner/setting_checks.h"
#include "engine/runner/trace_checks.h"
#include "engine/system/confinement.h"
#include "engine/system/text.h"

#include "engine/runner/code_checks.h"
#include <future>

namespace engine {
namespace {

/// The jobs that a driver has submitted so far.
struct Submitted {
    std::vector<JobSpec> specs;
    bool hasReducers = false;
};

/// Only a node that stops can make a job fail that would otherwise succeed.
void failIfTheClusterDoes(std::span<const JobLoad> jobs)
{
    if (jobs.front().settings.cluster.stops.empty())
        return;
    if (!canModel(jobs))
        refuse(fill(Tr::tr("A node can be stopped only in a job of at most %1 blocks"),
                    limits::modelledBlocks));
    if (const std::optional<Failure> failure = modelCluster(jobs).failure)
        throw FailureError(*failure);
}

void runJobs(JobCode& code, const Request& request, const RunListener& listener, Outcome& outcome,
             Submitted& submitted)
{
    while (const std::optional<Submission> next = code.nextJob(outcome.jobs)) {
        const int index = static_cast<int>(outcome.jobs.size());
        if (index == limits::chainedJobs)
            fail(fill(Tr::tr("A script must have from 1 to %1 jobs"), limits::chainedJobs));
        const QString scratch = fill("%1/job-%2", request.scratchFolder, index);
        makeFolder(scratch);
        makeFolder(next->outputFolder);

        SegmentStore store(scratch);
        JobContext job = planJob(*next, request, scratch);
        job.store = &store;
        submitted.specs.push_back(job.spec);
        submitted.hasReducers = submitted.hasReducers || job.settings.reducers > 0;
        // The survey runs beside the job. Its future waits for it, even if the job fails.
        std::future<void> survey;
        if (index == 0 && !request.job.excerpt && !request.stepping) {
            survey = std::async(std::launch::async,
                                [&] { outcome.oddities = odditiesIn(job.files, job.settings); });
            std::ranges::move(checkEncodings(request.job, job.settings),
                              std::back_inserter(outcome.findings));
        }
        listener.beforeJob(job.settings);
        JobExecution execution(job, code, next->outputFolder,
                               {.job = index, .jobs = std::max(next->jobs, index + 1)}, listener,
                               request.traced ? &outcome.trace : nullptr, request.stepping);
        outcome.jobs.push_back(execution.run());
        outcome.loads.push_back(execution.load());
        failIfTheClusterDoes(outcome.loads);

        for (const std::vector<Finding>& found :
             {next->findings, execution.findings(),
              checkSettings(request.job, next->spec.properties, job.settings)}) {
            for (const Finding& finding : found) {
                if (std::ranges::count(outcome.findings, finding.text, &Finding::text) == 0)
                    outcome.findings.push_back(finding);
            }
        }
        if (!outcome.ifSharingMatters)
            outcome.ifSharingMatters = next->ifSharingMatters;
        if (request.traced && !request.stepping)
            std::ranges::move(checkTrace(outcome.trace, job, code),
                              std::back_inserter(outcome.findings));
        if (const auto silence
            = index == 0 ? checkSilence(outcome.jobs.back(), *next) : std::nullopt)
            outcome.findings.push_back(*silence);
        if (const auto skew = checkSkew(outcome, job.spec))
            outcome.findings.push_back(*skew);
    }
    outcome.lastJobFolder = code.lastJobFolder();
}

/// With Hadoop's own mapper in its place, a job's types no longer match, and that is how it fails.
void noteUnsetParts(const Program& program, const Submitted& submitted, Outcome& outcome)
{
    const std::vector<Finding> unset
        = checkUnsetParts(program, submitted.specs, submitted.hasReducers);
    if (!outcome.failure) {
        outcome.findings.insert(outcome.findings.begin(), unset.begin(), unset.end());
    } else if (!unset.empty() && !submitted.specs.back().has(Role::Mapper)
               && outcome.failure->message.contains("Type mismatch")) {
        outcome.failure->reason = unset.front().text;
        outcome.failure->codeLine = unset.front().codeLine;
    }
}

Outcome runHere(const Language& language, const Request& request, const RunListener& listener)
{
    Outcome outcome;
    std::unique_ptr<JobCode> code;
    Submitted submitted;
    const auto explained = [&](Failure failure) {
        if (code)
            code->explain(failure);
        return explainFailure(std::move(failure), request.job.program);
    };
    RunListener explaining = listener;
    explaining.onStuck = [&](const Failure& failure) { listener.onStuck(explained(failure)); };

    const Result<void> result = catchFailure([&] {
        code = language.start(request, explaining, [&](const QString& text) {
            outcome.driverLog.push_back(text);
            listener.onLog(text);
        });
        std::ignore = takeRefusal(); // Up to here it was the runtime that asked, and not the job.
        const std::shared_ptr<void> attached = code->attachThread();
        runJobs(*code, request, explaining, outcome, submitted);
    });
    if (!result) {
        outcome.failure = explained(result.error());
        outcome.findings.clear();
    }
    if (!submitted.specs.empty())
        noteUnsetParts(request.job.program, submitted, outcome);
    if (code && request.stepping && (result || result.error().cause != Cause::Recorded))
        outcome.lineRuns = code->lineRuns();
    if (const auto refusal = language.traits().reachesSystem ? takeRefusal() : std::nullopt)
        explainRefusal(*refusal, outcome);
    // After running out of memory, a process is still full of the job's garbage. One that could not
    // start the code, or lacks a library, has no runtime that works.
    outcome.spoilsProcess = !code || !code->finish()
        || (!result
            && (result.error().cause == Cause::OutOfMemory
                || result.error().kind == Failure::Kind::Tools));
    return outcome;
}

} // namespace

Outcome runRequest(const Request& request, const RunListener& listener)
{
    const Language& language = languageOf(request.job.program);
    Outcome outcome;
    language.host(request,
                  [&](const Request& hosted) { outcome = runHere(language, hosted, listener); });
    return outcome;
}

} // namespace engine
