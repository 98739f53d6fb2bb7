#pragma once

#include "engine/runner/task_pool.h"
#include "engine/stages/map/map_task.h"
#include "engine/stages/output/committer.h"
#include "engine/stages/request.h"

#include <QElapsedTimer>

namespace engine {

/// Runs one planned job: every attempt of every map, then of every reducer, then the commit.
class JobExecution {
public:
    /// `progress` says which job of the chain this is. With a trace, the job is added to it.
    JobExecution(const JobContext& job, JobCode& code, const QString& outputFolder,
                 Progress progress, const RunListener& listener, Trace* trace,
                 std::optional<Stepping> stepping);

    [[nodiscard]] JobSummary run();
    /// Requires that `run` has succeeded.
    [[nodiscard]] JobLoad load() const;
    /// Those of the first map and of the first reducer that have any. The others' are mostly the
    /// same.
    [[nodiscard]] std::vector<Finding> findings() const;

private:
    struct Task {
        AttemptId id;
        std::vector<Fate> fates;
        /// The index in the trace of the task's first attempt. Its other attempts follow directly.
        int firstTrace = 0;
        Counters counters{};
        std::vector<Finding> findings{};
        double done = 0;
    };

    void planTasks(TaskKind kind, int count);
    void runTask(Task& task);
    [[nodiscard]] bool runAttempt(Task& task, int attempt);
    void runCode(TaskContext& context, int traceIndex, AttemptFiles& files);
    [[nodiscard]] Sampling samplingFor(const AttemptId& id) const;
    void noteProgress(Task& task, double done);

    const JobContext& m_job;
    JobCode& m_code;
    const RunListener& m_listener;
    Trace* m_trace;
    std::optional<Stepping> m_stepping;
    qint64 m_inputBytes = 0;
    Committer m_committer;
    TaskPool m_pool;
    std::vector<Task> m_tasks; ///< Maps, then reducers.
    std::vector<MapResult> m_mapResults;

    std::mutex m_listenerMutex;
    Progress m_progress;
    QElapsedTimer m_sinceProgress;
};

} // namespace engine
