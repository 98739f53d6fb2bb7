#pragma once

#include "engine/stages/job_code.h"
#include "engine/stages/task_context.h"

namespace engine {

/// Settles all that can be known of a job before a task starts: settings, files, types and splits.
/// The result has no store yet. Copies of input that is not UTF-8 on disk go to `scratch`.
[[nodiscard]] JobContext planJob(const Submission& submission, const Request& request,
                                 const QString& scratch);

/// The settings in force: the request's defaults, then the job's own, then the request's overrides.
[[nodiscard]] Properties propertiesOf(const Job& job, const Properties& own);

/// The timeout for the driver, which runs before the job's own settings are known.
[[nodiscard]] int driverTimeoutMs(const Job& job);

/// What becomes of each attempt of a task, in order. Unless the last one succeeds, the job fails.
[[nodiscard]] std::vector<Fate> planAttempts(const Settings& settings, TaskKind kind, int task);

} // namespace engine
