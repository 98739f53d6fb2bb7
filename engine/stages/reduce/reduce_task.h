#pragma once

#include "engine/stages/map/map_task.h"

#include <span>

namespace engine {

/// Copies this reducer's partition from each map in turn, merges, groups and reduces it into the
/// attempt's files.
void runReduceTask(TaskContext& context, std::span<const MapResult> maps);

} // namespace engine
