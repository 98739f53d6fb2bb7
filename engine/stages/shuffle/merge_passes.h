#pragma once

#include "engine/stages/shuffle/segment.h"

namespace engine {

/// Merges the segments in one pass into `writer`, through the combiner if asked.
[[nodiscard]] Segment mergeInto(TaskContext& context, std::vector<Segment> segments,
                                SegmentWriter writer, bool combine);

/// Merges from the front of the list, a sort factor's worth at a time, until what is left fits one
/// last pass, and returns that. The first `inMemory` segments join the first pass on top of its
/// share.
[[nodiscard]] std::vector<Segment> mergeDownToOnePass(TaskContext& context,
                                                      std::vector<Segment> segments, int partition,
                                                      int inMemory = 0);

} // namespace engine
