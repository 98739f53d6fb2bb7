#pragma once

#include "engine/runner/diagnosis/trials.h"

namespace engine {

/// Compares this traced run's output with that of a run without the combiner, and gives a finding
/// if they differ. Differences in the order of values or in rounding are ignored, because a correct
/// combiner may cause those too.
[[nodiscard]] std::optional<Finding> checkCombiner(const RunPtr& with, const Trials& trials);

/// For a Streaming job that has failed: whether a script could not read what the combiner printed.
[[nodiscard]] std::optional<Finding> checkFailingCombiner(const RunPtr& with, const Trials& trials);

} // namespace engine
