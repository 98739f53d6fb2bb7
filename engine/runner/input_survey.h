#pragma once

#include "engine/stages/request.h"

// Quick checks of a job's input for things that jobs tend to misread. They cost little, however
// large the input is.

namespace engine {

/// Finds oddities in the files that are tables. It reports the first oddity of each kind in a file,
/// unless an earlier file had the same line, and at most three of each kind in all.
[[nodiscard]] std::vector<Oddity> odditiesIn(const std::vector<InputFile>& files,
                                             const Settings& settings);

/// A finding if the job's setting names another encoding for an input that is plainly UTF-8.
[[nodiscard]] std::vector<Finding> checkEncodings(const Job& job, const Settings& settings);

} // namespace engine
