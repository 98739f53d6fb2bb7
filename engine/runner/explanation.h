#pragma once

#include "engine/stages/request.h"
#include "engine/system/confinement.h"

namespace engine {

/// Adds the remedy for the failure's cause, in the program's language, and the file of its line.
[[nodiscard]] Failure explainFailure(Failure failure, const Program& program);

/// Says which file confinement kept from the job, and how to give it the file: in the failure if
/// the job failed, and otherwise in a warning.
void explainRefusal(const Refusal& refusal, Outcome& outcome);

} // namespace engine
