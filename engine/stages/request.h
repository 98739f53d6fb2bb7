#pragma once

#include "engine/model/failure.h"
#include "engine/trace/finding.h"
#include "engine/trace/trace.h"

#include <functional>

namespace engine {

/// An input or cache file: a path to a file or folder, a recipe for generated data, or content.
struct Source {
    QString name{};
    QString path{};
    QString recipe{};
    QByteArray content{};
    bool asSaved
        = false; ///< The content is a file's bytes, in any encoding; otherwise it is UTF-8.

    [[nodiscard]] bool isOnDisk() const { return !path.isEmpty(); }
    [[nodiscard]] bool isText() const { return path.isEmpty() && recipe.isEmpty() && !asSaved; }
    bool operator==(const Source&) const = default;
    void serialize(auto& archive) { archive(name, path, recipe, content, asSaved); }
};

/// Everything that decides a run's result.
struct Job {
    QString code{};
    std::vector<Source> inputs{};
    std::vector<Source> cacheFiles{};
    Properties defaults{};      ///< The job's own settings win over these,
    Properties overrides{};     ///< and these win over the job's.
    bool isJava = false;        ///< Then the code is a listing: see java_listing.h.
    std::vector<Source> jars{}; ///< Libraries or, with no code, the job itself first.

    bool operator==(const Job&) const = default;
    void serialize(auto& archive)
    {
        archive(code, inputs, cacheFiles, defaults, overrides, isJava, jars);
    }
};

struct Request {
    Job job{};
    QString outputFolder{};  ///< Exists, is empty, and is for the caller to remove after a failure.
    QString scratchFolder{}; ///< Exists, and is for the caller to remove.
    bool traced = false;
    QString generatedFolder{}; ///< Where generated inputs are kept from one run to the next.
    QString language{};

    void serialize(auto& archive)
    {
        archive(job, outputFolder, scratchFolder, traced, generatedFolder, language);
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

    void serialize(auto& archive) { archive(files, maps, counters); }
};

struct Outcome {
    std::optional<Failure> failure{};
    std::vector<JobSummary> jobs{}; ///< Those of the chain that succeeded.
    Trace trace{};                  ///< Empty unless it was asked for and a job started.
    std::vector<QString> driverLog{};
    std::vector<Finding> findings{}; ///< Most are looked for only in a traced run.
    bool spoilsProcess = false;      ///< The process that ran it should run nothing else.

    void serialize(auto& archive)
    {
        archive(failure, jobs, trace, driverLog, findings, spoilsProcess);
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
