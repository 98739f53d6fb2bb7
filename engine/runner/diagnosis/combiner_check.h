#pragma once

#include "engine/runner/worker/worker_client.h"
#include "engine/trace/finding.h"

namespace engine {

/// The job to run for comparison, if a combiner took part in this successful, traced run.
[[nodiscard]] std::optional<Job> withoutCombiner(const Run& run);

/// A finding if the two runs' outputs differ by more than the order of values and rounding, which
/// a correct combiner may change too.
[[nodiscard]] std::optional<Finding> compareWithoutCombiner(const RunPtr& with,
                                                            const RunPtr& without);

} // namespace engine
