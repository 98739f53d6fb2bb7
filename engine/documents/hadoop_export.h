#pragma once

#include "engine/model/failure.h"
#include "engine/model/job.h"

namespace engine {

/// Writes a project with the job, its input, and the commands that run it on a cluster. The folder
/// must not exist; it appears whole or not at all.
[[nodiscard]] Result<void> exportForHadoop(const Job& job, const QString& folder);

} // namespace engine
