#pragma once

#include "engine/stages/request.h"

#include <QJsonObject>

namespace engine {

/// What `shufflescope run --report` writes; docs/command-line.md has the form.
[[nodiscard]] QJsonObject reportOf(const Outcome& outcome, const std::vector<Finding>& warnings);

/// The counters as Hadoop prints them at the end of a job.
[[nodiscard]] QString countersText(const Counters& counters);

} // namespace engine
