#pragma once

#include "engine/model/program.h"
#include "engine/stages/job_code.h"

namespace engine {

/// Warns of each mapper, reducer, combiner or partitioner that is written, where none of the jobs
/// has one.
[[nodiscard]] std::vector<Finding>
checkUnsetParts(const Program& program, const std::vector<JobSpec>& jobs, bool hasReducers);

/// Warns if the first job's mapper read records and left no sign of them.
[[nodiscard]] std::optional<Finding> checkSilence(const JobSummary& summary, const Submission& job);

} // namespace engine
