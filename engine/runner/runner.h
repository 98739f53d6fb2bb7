#pragma once

#include "engine/stages/request.h"

namespace engine {

/// Runs a request's job, or its chain of jobs, in this process. Programs use WorkerClient instead,
/// so that job code cannot take them down.
[[nodiscard]] Outcome runRequest(const Request& request, const RunListener& listener = {});

} // namespace engine
