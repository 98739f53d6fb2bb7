#pragma once

#include "engine/stages/request.h"
#include "engine/system/confinement.h"

namespace engine {

/// Adds the remedy for the failure's cause, in the program's language, and the file of its line.
[[nodiscard]] Failure explainFailure(Failure failure, const Program& program);

/// Tells the user which file the confinement refused the job, and how to give the job that file.
/// This goes into the failure if the job failed, and otherwise into a warning.
void explainRefusal(const Refusal& refusal, Outcome& outcome);

} // namespace engine
