#pragma once

#include "engine/run/request.h"

namespace engine {

/// Runs a request's job, or its chain of jobs, in this process. Programs use WorkerClient instead,
/// so that job code cannot take them down. `beforeJob` is told each job's settings as it starts.
[[nodiscard]] Outcome runRequest(const Request& request, const RunListener& listener = {},
                                 const std::function<void(const Settings&)>& beforeJob = {});

/// Reads a job's or a lesson's file, which must be UTF-8 or have a byte order mark. Lines end in
/// LF.
[[nodiscard]] Result<QString> readTextFile(const QString& path);

} // namespace engine
