#pragma once

#include "engine/languages/common/language.h"

namespace engine {

/// Writes the sources, a pom.xml, and a README with the commands that run the job on a cluster.
void writeMavenProject(const Job& job, const ExportedProject& project);

} // namespace engine
