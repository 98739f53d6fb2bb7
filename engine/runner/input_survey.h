#pragma once

#include "engine/stages/request.h"

// A look at a job's input for what jobs tend to misread. It costs little at any size.

namespace engine {

/// Of the files that are tables: the first of each kind in a file, and at most three of a kind.
[[nodiscard]] std::vector<Oddity> odditiesIn(const std::vector<InputFile>& files);

/// A finding if the job's setting names another encoding for an input that is plainly UTF-8.
[[nodiscard]] std::vector<Finding> checkEncodings(const Job& job, const Settings& settings);

} // namespace engine
