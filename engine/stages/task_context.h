#pragma once

#include "engine/model/split.h"
#include "engine/stages/job_code.h"
#include "engine/stages/recorder.h"
#include "engine/stages/sign_of_life.h"

namespace engine {

class SegmentStore;

/// What all tasks of one job share, and none changes.
struct JobContext {
    JobSpec spec{}; ///< With every type resolved, and the properties in force.
    Settings settings{};
    std::vector<InputFile> files{};
    std::vector<Split> splits{};
    std::vector<InputFile> cacheFiles{};
    SegmentStore* store = nullptr;

    [[nodiscard]] bool combines() const { return spec.has(Role::Combiner) && settings.useCombiner; }
};

/// What the parts of one running attempt share.
struct TaskContext {
    const JobContext& job;
    AttemptId id;
    Counters counters{};
    Recorder recorder{};
    SignOfLife life{};
    AttemptFiles* files = nullptr;
    TaskCode* code = nullptr;

    /// Takes a line of `console.log`.
    std::function<void(const QString&)> log{};
    /// Told how much of how much input the attempt has read. May end the attempt by throwing.
    std::function<void(qint64 done, qint64 total)> onProgress{};

    [[nodiscard]] static bool progressIsDue(qint64 records)
    {
        return records < 4096 || records % 1024 == 0;
    }
};

} // namespace engine
