#pragma once

#include "engine/cluster/cluster_run.h"

#include <QJsonObject>

namespace engine {

/// The member `cluster` of a run's report. docs/cluster.md describes it.
[[nodiscard]] QJsonObject reportOf(const ClusterRun& run);

} // namespace engine
