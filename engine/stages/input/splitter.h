#pragma once

#include "engine/model/job_spec.h"
#include "engine/model/split.h"

namespace engine {

/// The size of a split, for the formats that cut their input by size alone.
[[nodiscard]] qint64 splitSizeFor(InputFormat format, const Settings& settings);

/// The splits that the format makes, by map. Hadoop numbers its maps from the largest split down.
[[nodiscard]] std::vector<Split> makeSplits(const std::vector<InputFile>& files, InputFormat format,
                                            const Settings& settings);

} // namespace engine
