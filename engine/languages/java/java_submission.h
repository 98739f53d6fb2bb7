#pragma once

#include "engine/stages/job_code.h"

namespace engine {

/// From the message that Description.java makes.
[[nodiscard]] Submission submissionFromBridge(const Properties& message);

} // namespace engine
