#pragma once

#include "engine/stages/job_code.h"

#include <QVariantMap>

namespace engine {

/// From the message that Description.java makes.
[[nodiscard]] Submission submissionFromBridge(const QVariantMap& message);

} // namespace engine
