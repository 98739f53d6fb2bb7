#pragma once

#include "engine/model/failure.h"
#include "engine/model/job.h"
#include "engine/stages/oddity.h"
#include "engine/trace/finding.h"
#include "engine/trace/job_load.h"
#include "engine/trace/trace.h"

#include <functional>

namespace engine {

/// The folder in a run's output that holds whatever else its driver wrote, anywhere.
constexpr auto otherResults = "_other";

struct Request {
    Job job{};
    QString outputFolder{};  ///< Exists, and is empty.
    QString scratchFolder{}; ///< Exists. The caller removes both.
    bool traced = false;
    QString keptFolder{}; ///< For what may serve the next run too, such as generated inputs.
    QString locale{};
    QString callersFolder{}; ///< Where relative paths start, if not at the current folder.
    std::optional<Stepping> stepping{}; ///< Requires `traced`.

    void serialize(auto& archive)
    {
        archive(job, outputFolder, scratchFolder, traced, keptFolder, locale, callersFolder,
                stepping);
    }
};

struct MapSummary {
    Split split{};
    std::vector<qint64> spills{}; ///< The records that went into each, before the combiner.

    void serialize(auto& archive) { archive(split, spills); }
};

struct JobSummary {
    std::vector<InputFile> files{};
    std::vector<MapSummary> maps{};
    Counters counters{};
    std::vector<qint64> reducerLoads{}; ///< The records that each reducer got.

    void serialize(auto& archive) { archive(files, maps, counters, reducerLoads); }
};

struct Outcome {
    std::optional<Failure> failure{};
    std::vector<JobSummary> jobs{}; ///< Those of the chain that succeeded.
    std::vector<JobLoad> loads{};   ///< Likewise.
    Trace trace{};                  ///< Empty unless it was asked for and a job started.
    std::vector<QString> driverLog{};
    std::vector<Finding> findings{}; ///< Most are looked for only in a traced run.
    /// If the tasks may share state, what to say if `setting::tasksApart` changes the result.
    std::optional<Finding> ifSharingMatters{};
    std::vector<Oddity> oddities{};
    QString lastJobFolder{}; ///< Where in the output folder the last job's files are; often empty.
    /// After a survey that got to the end: how often each line ran that has something to run.
    std::map<int, qint64> lineRuns{};
    /// Whether the run has left something behind in its process, which must then run no other job.
    bool spoilsProcess = false;

    void serialize(auto& archive)
    {
        archive(failure, jobs, loads, trace, driverLog, findings, ifSharingMatters, oddities,
                lastJobFolder, lineRuns, spoilsProcess);
    }
};

struct Progress {
    int job = 0;
    int jobs = 1;
    double map = 0; ///< From 0 to 1; likewise `reduce`.
    double reduce = 0;

    void serialize(auto& archive) { archive(job, jobs, map, reduce); }
};

/// Called from the threads that run tasks, one call at a time.
struct RunListener {
    std::function<void(const Progress&)> onProgress = [](const Progress&) {};
    std::function<void(const QString&)> onLog = [](const QString&) {};
    std::function<void(const Settings&)> beforeJob = [](const Settings&) {};
    /// The job has failed in code that cannot be stopped, so the run may never return.
    std::function<void(const Failure&)> onStuck = [](const Failure&) {};
};

} // namespace engine
