#pragma once

#include "engine/stages/task_context.h"
#include "engine/trace/finding.h"

namespace engine {

/// Looks for mistakes in the last job of the trace, which has succeeded. It tries the job's
/// comparators on keys from the run, so it belongs in the worker.
[[nodiscard]] std::vector<Finding> checkTrace(const Trace& trace, const JobContext& job,
                                              JobCode& code);

/// A finding if one reducer of the last job that is done got nearly all records. It needs no trace,
/// and names a moment only if the outcome has one.
[[nodiscard]] std::optional<Finding> checkSkew(const Outcome& outcome, const JobSpec& spec);

} // namespace engine
