#pragma once

#include "engine/stages/shuffle/segment.h"

namespace engine {

/// Runs the job's combiner over one partition's sorted records. Whatever keys it writes go to the
/// writer in the order written, with no new partition or sort.
void runCombiner(TaskContext& context, RecordSource& sorted, SegmentWriter& writer);

} // namespace engine
