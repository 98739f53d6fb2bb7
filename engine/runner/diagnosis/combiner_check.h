#pragma once

#include "engine/runner/diagnosis/trials.h"

namespace engine {

/// A finding if the output of this traced run differs from that without its combiner by more than
/// the order of values and rounding, which a correct combiner may change too.
[[nodiscard]] std::optional<Finding> checkCombiner(const RunPtr& with, const Trials& trials);

} // namespace engine
