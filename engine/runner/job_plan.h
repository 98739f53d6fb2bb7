#pragma once

#include "engine/stages/job_code.h"
#include "engine/stages/task_context.h"

namespace engine {

/// Settles all that can be known of a job before a task starts: settings, files, types and splits.
/// The result has no store yet. Copies of input that is not UTF-8 on disk go to `scratch`.
[[nodiscard]] JobContext planJob(const Submission& submission, const Request& request,
                                 const QString& scratch);

/// What becomes of each attempt of a task, in order. Unless the last one succeeds, the job fails.
[[nodiscard]] std::vector<Fate> planAttempts(const Settings& settings, TaskKind kind, int task);

} // namespace engine
