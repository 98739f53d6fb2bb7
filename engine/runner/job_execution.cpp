#include "engine/runner/job_execution.h"

#include "engine/runner/job_plan.h"
#include "engine/stages/code_recorder.h"
#include "engine/stages/input/line_survey.h"
#include "engine/stages/output/attempt_files.h"
#include "engine/stages/reduce/reduce_task.h"
#include "engine/system/text.h"

namespace engine {
namespace {

/// Ends an attempt that is meant to fail or be killed, or whose job has already failed.
struct AttemptCut : std::exception {};

/// Another thread costs a start of the script engine, which a classroom job never earns back.
int threadsFor(const JobContext& job)
{
    const bool small
        = totalSize(job.files) < megabyte && std::ssize(job.splits) + job.settings.reducers < 40;
    return small || job.spec.sharesState ? 1 : TaskPool::mostThreads();
}

} // namespace

JobExecution::JobExecution(const JobContext& job, JobCode& code, const QString& outputFolder,
                           Progress progress, const RunListener& listener, Trace* trace,
                           std::optional<Stepping> stepping)
    : m_job(job)
    , m_code(code)
    , m_listener(listener)
    , m_trace(trace)
    , m_stepping(stepping)
    , m_inputBytes(totalSize(job.files))
    , m_committer(outputFolder)
    , m_pool(code, threadsFor(job))
    , m_mapResults(job.splits.size())
    , m_progress(progress)
{
    if (m_trace != nullptr) {
        JobTrace traced{job.spec, job.settings, job.files, job.splits, {}, {}};
        surveyLines(traced);
        m_trace->jobs.push_back(std::move(traced));
    }
    planTasks(TaskKind::Map, static_cast<int>(job.splits.size()));
    planTasks(TaskKind::Reduce, job.settings.reducers);
    m_sinceProgress.start();
}

void JobExecution::planTasks(TaskKind kind, int count)
{
    for (int index = 0; index < count; ++index) {
        Task& task = m_tasks.emplace_back(Task{.id = {m_progress.job, kind, index, 0},
                                               .fates = planAttempts(m_job.settings, kind, index)});
        if (m_trace == nullptr)
            continue;
        task.firstTrace = static_cast<int>(m_trace->tasks.size());
        for (int attempt = 0; const Fate fate : task.fates) {
            TaskTrace& traced = m_trace->tasks.emplace_back();
            traced.id = {m_progress.job, kind, index, attempt++};
            traced.fate = fate;
        }
    }
}

JobSummary JobExecution::run()
{
    const int maps = static_cast<int>(m_job.splits.size());
    m_pool.run(maps, [&](int index) { runTask(m_tasks[index]); });
    m_pool.run(m_job.settings.reducers, [&](int index) { runTask(m_tasks[maps + index]); });

    JobSummary summary{.files = m_job.files};
    for (const Task& task : m_tasks) {
        summary.counters.add(task.counters);
        if (task.id.kind == TaskKind::Reduce)
            summary.reducerLoads.push_back(task.counters[Counter::ReduceInputRecords]);
    }
    for (int map = 0; map < maps; ++map)
        summary.maps.push_back({m_job.splits[map], m_mapResults[map].spillCounts});
    summary.counters.checkHadoopsLimits(m_job.settings.mostCounters, m_job.settings.reducers > 0);
    if (!m_job.spec.codeCommits)
        m_committer.commitJob(m_job.settings.marksSuccess);
    if (m_trace != nullptr)
        m_trace->jobs.back().committed = true;
    return summary;
}

JobLoad JobExecution::load() const
{
    JobLoad load{m_job.settings, m_job.files};
    for (const Task& task : m_tasks) {
        TaskLoad each = TaskLoad::of(task.counters, task.fates);
        if (task.id.kind == TaskKind::Map) {
            each.split = m_job.splits[task.id.task];
            for (const Segment& segment : m_mapResults[task.id.task].output)
                each.partitionBytes.push_back(segment.fileLength());
        }
        (task.id.kind == TaskKind::Map ? load.maps : load.reducers).push_back(std::move(each));
    }
    return load;
}

std::vector<Finding> JobExecution::findings() const
{
    std::vector<Finding> findings;
    for (const TaskKind kind : {TaskKind::Map, TaskKind::Reduce}) {
        const auto task = std::ranges::find_if(m_tasks, [kind](const Task& each) {
            return each.id.kind == kind && !each.findings.empty();
        });
        if (task != m_tasks.end())
            std::ranges::copy(task->findings, std::back_inserter(findings));
    }
    return findings;
}

void JobExecution::runTask(Task& task)
{
    for (int attempt = 0; attempt < std::ssize(task.fates); ++attempt) {
        if (runAttempt(task, attempt) || m_pool.isMoot(task.id.task))
            return;
    }
    throw FailureError(
        {.message = fill(Tr::tr("The task failed %1 times, which is all the attempts "
                                "that it is allowed"),
                         task.fates.size()),
         .advice = Tr::tr("The setting shufflescope.attempt.fail made each one fail."),
         .task = task.id.name()});
}

bool JobExecution::runAttempt(Task& task, int attempt)
{
    task.id.attempt = attempt;
    const bool doomed
        = task.fates[attempt] == Fate::Fails || task.fates[attempt] == Fate::Straggles;
    TaskContext context{.job = m_job, .id = task.id};
    TaskTrace* traced = m_trace != nullptr ? &m_trace->tasks[task.firstTrace + attempt] : nullptr;
    if (traced != nullptr)
        context.recorder
            = {*traced, task.firstTrace + attempt, context.counters, samplingFor(task.id)};
    context.log = [&](const QString& text) {
        context.recorder.logged(text);
        const std::scoped_lock lock(m_listenerMutex);
        m_listener.onLog(text);
    };
    context.onProgress = [&](qint64 done, qint64 total) {
        if ((doomed && 2 * done >= total) || m_pool.isMoot(task.id.task))
            throw AttemptCut();
        noteProgress(
            task,
            std::min(1.0,
                     static_cast<double>(done) / static_cast<double>(std::max<qint64>(total, 1))));
    };

    bool committed = false;
    Result<void> result = engine::catchFailure([&] {
        try {
            context.recorder.mark(EventKind::Start);
            AttemptFiles files(m_committer.attemptFolder(task.id), context);
            runCode(context, task.firstTrace + attempt, files);
            committed = true;
        } catch (const AttemptCut&) { // NOLINT(bugprone-empty-catch)
            // The attempt is aborted below, and the job goes on.
        }
    });

    if (!committed)
        m_committer.abort(task.id);
    if (!committed || task.id.kind == TaskKind::Reduce || m_job.settings.reducers == 0)
        context.recorder.mark(committed ? EventKind::Commit : EventKind::Abort);
    task.counters = context.counters;
    task.findings = std::move(context.findings);
    if (traced != nullptr)
        traced->counters = context.counters;
    if (!result) {
        result.error().task = task.id.name();
        throw FailureError(result.error());
    }
    return committed;
}

void JobExecution::runCode(TaskContext& context, int traceIndex, AttemptFiles& files)
{
    context.files = &files;
    std::optional<CodeRecorder> lines;
    const std::unique_ptr<TaskCode> code = m_code.startTask(context);
    context.code = code.get();
    context.recorder.watchCode(*code);
    const auto stopTelling = qScopeGuard([&] { context.recorder.tellEvents({}); });
    if (m_stepping && (m_stepping->isSurvey() || m_stepping->task == traceIndex)) {
        lines.emplace(m_trace->tasks[traceIndex], *m_stepping).noteEvent(*code);
        context.recorder.tellEvents([&] { lines->noteEvent(*code); });
    }
    code->enclose([&] {
        if (context.id.kind == TaskKind::Map)
            m_mapResults[context.id.task] = runMapTask(context);
        else
            runReduceTask(context, m_mapResults);
    });
    code->commit();
    m_committer.commit(context.id, files.close());
    if (lines && !m_stepping->isSurvey())
        CodeRecorder::endRun();
}

Sampling JobExecution::samplingFor(const AttemptId& id) const
{

    constexpr qint64 sampleBytes = 32 * kilobyte;
    constexpr qint64 recordsForAllTasks = 60'000;
    constexpr qint64 recordsOfTracedKey = 10'000;
    if (id.kind == TaskKind::Reduce) {
        qint64 arriving = 0;
        for (const MapResult& map : m_mapResults)
            arriving += std::ssize(map.output[id.task].traced);
        return {.quota = 2 * arriving + recordsForAllTasks / 2 / m_job.settings.reducers};
    }
    const qint64 share
        = recordsForAllTasks * m_job.splits[id.task].length() / std::max<qint64>(m_inputBytes, 1);
    return {.stride = m_inputBytes <= limits::wholeTraceBytes ? 1 : m_inputBytes / sampleBytes,
            .quota = share + std::min<qint64>(1000, recordsForAllTasks / std::ssize(m_job.splits)),
            .keyQuota = m_job.settings.tracedKey
                ? std::max<qint64>(1, recordsOfTracedKey / std::ssize(m_job.splits))
                : 0,
            .keyType = m_job.spec.mapOutput.key,
            .key = m_job.settings.tracedKey.value_or(QString()).toStdString()};
}

void JobExecution::noteProgress(Task& task, double done)
{
    constexpr int intervalMs = 100;
    const bool isMap = task.id.kind == TaskKind::Map;
    const auto tasks
        = static_cast<double>(isMap ? std::ssize(m_job.splits) : m_job.settings.reducers);
    const std::scoped_lock lock(m_listenerMutex);
    (isMap ? m_progress.map : m_progress.reduce) += (done - std::exchange(task.done, done)) / tasks;
    if (m_sinceProgress.hasExpired(intervalMs)) {
        m_sinceProgress.restart();
        m_listener.onProgress(m_progress);
    }
}

} // namespace engine
