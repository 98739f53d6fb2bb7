#pragma once

#include "engine/runner/diagnosis/trials.h"

namespace engine {

/// A finding for each of the run's oddities that its job misreads. That is decided by trials on a
/// few lines, with and without the oddity, so a job that copes gets none, however it does that.
/// `traced` is the run itself, or a traced one on the start of its input.
[[nodiscard]] std::vector<Finding> checkInput(const Run& run, const Run& traced,
                                              const Trials& trials);

} // namespace engine
