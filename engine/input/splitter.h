#pragma once

#include "engine/code/job_spec.h"
#include "engine/input/split.h"

namespace engine {

/// The splits that the format makes, by map. Hadoop numbers its maps from the largest split down.
[[nodiscard]] std::vector<Split> makeSplits(const std::vector<InputFile>& files, InputFormat format,
                                            const Settings& settings);

} // namespace engine
