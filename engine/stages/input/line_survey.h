#pragma once

#include "engine/trace/trace.h"

namespace engine {

/// Fills in the job's `lines` and `firstLines` from its files and splits, in one pass over the
/// input.
void surveyLines(JobTrace& job);

} // namespace engine
