#pragma once

#include "engine/stages/shuffle/segment.h"

namespace engine {

/// Merges the segments in one pass into `writer`, through the combiner if asked.
[[nodiscard]] Segment mergeInto(TaskContext& context, std::vector<Segment> segments,
                                SegmentWriter writer, bool combine);

/// Merges segments from the front of the list, up to the sort factor at a time, until one last pass
/// can merge the rest. Returns the segments for that last pass. The first `inMemory` segments join
/// the first pass without counting towards its limit.
[[nodiscard]] std::vector<Segment> mergeDownToOnePass(TaskContext& context,
                                                      std::vector<Segment> segments, int partition,
                                                      int inMemory = 0);

} // namespace engine
