#pragma once

#include "engine/model/job.h"
#include <QDir>

namespace engine {

/// Fills the folder with the scripts, their data, and `streaming.sh`, which runs them on Hadoop.
void writeStreamingProject(const Job& job, const QDir& project);

} // namespace engine
