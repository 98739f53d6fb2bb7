#pragma once

#include "engine/stages/shuffle/segment.h"

namespace engine {

struct MapResult {
    MapOutput output{}; ///< Empty if the job has no reducers.
    std::vector<qint64> spillCounts{};
};

/// Runs the mapper over its split, into the buffer or, with no reducers, into the attempt's files.
[[nodiscard]] MapResult runMapTask(TaskContext& context);

} // namespace engine
