#pragma once

#include "engine/stages/request.h"

namespace ui {

/// Writes a Maven project with the Java job, its input, and the commands that run it on a cluster.
/// The folder must not exist; it appears whole or not at all. The job must have source code.
[[nodiscard]] engine::Result<void> exportForHadoop(const engine::Job& job, const QString& folder);

} // namespace ui
