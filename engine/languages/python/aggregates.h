#pragma once

#include "engine/stages/job_code.h"

namespace engine {

/// What `-reducer aggregate` runs, as the combiner or as the reducer. The start of each key, such
/// as `LongValueSum:`, says what to make of its values.
void aggregate(Role role, GroupReader& groups, Collector& output);

} // namespace engine
