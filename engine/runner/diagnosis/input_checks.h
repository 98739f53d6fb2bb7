#pragma once

#include "engine/runner/diagnosis/trials.h"

namespace engine {

/// Gives a finding for each oddity in the input (see Oddity) that the job misreads. To decide, the
/// job is run on a few lines with and without the oddity. A job that handles the oddity, in
/// whatever way, gets no finding. `traced` is the run itself, or a traced run on the start of its
/// input.
[[nodiscard]] std::vector<Finding> checkInput(const Run& run, const Run& traced,
                                              const Trials& trials);

} // namespace engine
