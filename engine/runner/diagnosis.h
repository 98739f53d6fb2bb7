#pragma once

#include "engine/stages/task_context.h"
#include "engine/trace/finding.h"

namespace engine {

/// Looks for mistakes in the last job of the trace, which has succeeded. It tries the job's
/// comparators on keys from the run, so it belongs in the worker.
[[nodiscard]] std::vector<Finding> diagnose(const Trace& trace, const JobContext& job,
                                            JobCode& code);

} // namespace engine
