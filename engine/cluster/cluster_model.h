#pragma once

#include "engine/cluster/cluster_run.h"

#include <span>

namespace engine {

/// Whether there is a job, and the jobs have no more blocks than the limit.
[[nodiscard]] bool canModel(std::span<const JobLoad> jobs);

/// Places the jobs of a chain, one after the other, on the cluster that the first one's settings
/// describe. Pure, and a node's stop changes nothing before its time. Requires `canModel`.
[[nodiscard]] ClusterRun modelCluster(std::span<const JobLoad> jobs);

} // namespace engine
