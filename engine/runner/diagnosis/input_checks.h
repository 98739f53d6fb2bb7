#pragma once

#include "engine/runner/diagnosis/trials.h"

namespace engine {

/// Gives a finding for each oddity in the input (see Oddity) that the job misreads. To decide, the
/// job is run on a few lines with and without the oddity. A job that handles the oddity, in
/// whatever way, gets no finding. `trace` is that of the run itself, or of a run on the start of
/// its input.
[[nodiscard]] std::vector<Finding> checkInput(const Job& job, const std::vector<Oddity>& oddities,
                                              const Trace& trace, const Trials& trials);

} // namespace engine
