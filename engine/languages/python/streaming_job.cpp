#include "engine/languages/python/streaming_job.h"

#include "engine/languages/python/mrjob_steps.h"
#include "engine/stages/input/file_gatherer.h"
#include "engine/system/text.h"

namespace engine {

StreamingJob::StreamingJob(const Request& request)
    : m_request(request), m_program(withCommandFile(request.job.program))
{
    for (Source& library : m_program.libraries)
        library.path = library.isOnDisk()
            ? QDir(request.callersFolder).absoluteFilePath(library.path)
            : QString();
}

void StreamingJob::plan()
{
    const Job& job = m_request.job;
    const auto file = CommandFile::of(m_program);
    if (!file)
        fail(Tr::tr("The job has no Streaming command"));
    const QString folder = m_request.scratchFolder + "/driver";
    layOutTaskFolder(folder, m_program,
                     FileGatherer({folder + "-cache", m_request.keptFolder})
                         .gather(job.cacheFiles, FileGatherer::Form::Raw));

    for (const ShellCommand& words : file->commands) {
        const bool isListed = file->index < std::ssize(job.program.files);
        const int line = isListed
            ? m_program.linesBeforeFiles()[file->index] + 1
                + static_cast<int>(
                    m_program.files[file->index].text.first(words.front().start).count(u'\n'))
            : 0;
        if (file->runsMrJob) {
            PythonHosts::ofThread()->prepare(m_request.keptFolder);
            m_plans = mrJobPlans(job, m_program, folder, textsOf(words), line);
            continue;
        }
        try {
            StreamingPlan& plan = m_plans.emplace_back(StreamingCommand::parse(textsOf(words)),
                                                       line, job, m_program);
            plan.submission.findings = mistakesIn(plan, line, job, m_program);
        } catch (FailureError& error) {
            error.failure().codeLine = line;
            throw;
        }
    }
    if (!file->runsMrJob)
        compileScripts(folder);
}

/// So that a mistake in the reducer's syntax shows at once, and not after the maps.
void StreamingJob::compileScripts(const QString& folder) const
{
    QStringList scripts;
    for (const StreamingPlan& plan : m_plans) {
        for (const auto& [role, launch] : plan.launches) {
            if (launch.kind == Launch::Kind::Hosted && !scripts.contains(launch.words.front()))
                scripts << launch.words.front();
        }
    }
    if (scripts.isEmpty())
        return;
    PythonHosts::ofThread()->prepare(m_request.keptFolder);
    runAsDriver(m_request.job, m_program,
                {.folder = folder, .arguments = scripts, .onlyCompiles = true});
}

QString StreamingJob::outputOf(size_t job) const
{
    return job + 1 == m_plans.size() ? m_request.outputFolder
                                     : fill("%1/output-%2", m_request.scratchFolder, job);
}

std::optional<Submission> StreamingJob::nextJob(std::span<const JobSummary> done)
{
    if (done.empty())
        plan();
    const size_t index = done.size();
    if (index == m_plans.size())
        return std::nullopt;
    Submission submission = m_plans[index].submission;
    submission.outputFolder = outputOf(index);
    submission.jobs = static_cast<int>(m_plans.size());

    bool readsOwnInput = m_plans[index].command.inputs.isEmpty();
    for (const QString& input : m_plans[index].command.inputs) {
        const auto earlier = std::span(m_plans).first(index);
        const auto writer = std::ranges::find_if(
            earlier.rbegin(), earlier.rend(),
            [&](const StreamingPlan& each) { return each.command.writes(input); });
        if (writer != earlier.rend())
            submission.inputs.push_back({.path = outputOf(&*writer - m_plans.data())});
        readsOwnInput = readsOwnInput || writer == earlier.rend();
    }
    if (readsOwnInput)
        submission.inputs.insert(submission.inputs.begin(), m_request.job.inputs.begin(),
                                 m_request.job.inputs.end());
    return submission;
}

std::unique_ptr<TaskCode> StreamingJob::startTask(TaskContext& context)
{
    return std::make_unique<StreamingTask>(
        context, m_plans[context.id.job], m_program, m_request, *m_traces,
        fill("%1/task-%2", m_request.scratchFolder, m_folders++));
}

void StreamingJob::explain(Failure& failure) const
{
    const std::scoped_lock lock(m_traces->mutex);
    if (const auto& stray = m_traces->strayPrint;
        stray && failure.cause == Cause::BadRecord && failure.inputLine == 0) {
        const Program::Place place = m_program.placeOf(stray->codeLine);
        failure.advice = fill(Tr::tr("The cause may be line %1 of %2."), place.line, place.file)
            + u' ' + stray->text;
    }
}

bool StreamingJob::finish()
{
    return !m_traces->hasStartedProcesses && !PythonHosts::hasStrays();
}

} // namespace engine
