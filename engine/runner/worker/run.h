#pragma once

#include "engine/stages/request.h"
#include "engine/system/scratch_folder.h"

namespace engine {

/// A fingerprint of the files that a job reads directly from disk. It changes when any of them
/// does.
struct DiskStamp {
    DiskStamp() = default;
    explicit DiskStamp(const Job& job);

    qint64 files = 0;
    qint64 bytes = 0;
    size_t hash = 0;

    bool operator==(const DiskStamp&) const = default;
};

/// A finished run. Its output stays on disk for as long as someone holds it.
struct Run {
    Run() = default;
    ~Run();
    Q_DISABLE_COPY_MOVE(Run)

    /// Returns the run's trace. Holding the returned pointer keeps the whole run alive.
    [[nodiscard]] static std::shared_ptr<const Trace> traceOf(const std::shared_ptr<const Run>& run)
    {
        return {run, &run->outcome.trace};
    }

    Job job;
    DiskStamp stamp; ///< As the run started.
    bool traced = false;
    std::optional<Stepping> stepping;
    Outcome outcome;
    QString outputFolder; ///< Empty if the run failed. No job can reach it any more.
    std::shared_ptr<ScratchFolder> scratch; ///< The output folder is in it.
};
using RunPtr = std::shared_ptr<const Run>;

} // namespace engine
