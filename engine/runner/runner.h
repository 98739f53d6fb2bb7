#pragma once

#include "engine/stages/request.h"

namespace engine {

/// Runs a request's job, or its chain of jobs, in this process. Programs use WorkerClient instead,
/// so that job code cannot take them down.
[[nodiscard]] Outcome runRequest(const Request& request, const RunListener& listener = {});

/// Reads a job's or a lesson's file, in the encoding that a byte order mark names, or else this
/// one. Lines end in LF.
[[nodiscard]] Result<QString> readTextFile(const QString& path, const QString& encoding = "UTF-8");

} // namespace engine
