#pragma once

#include "engine/runner/worker/run.h"
#include "lessons/lesson.h"

namespace lessons {

struct Difference {
    QString text{};             ///< Empty if there is none.
    engine::RecordRef record{}; ///< The wrong line, if it is in the trace.
};

/// The first way in which a run's output falls short of the solution's, as the check compares them.
[[nodiscard]] Difference differenceOfOutputs(const Check& check, const engine::RunPtr& attempt,
                                             const engine::RunPtr& solution);

} // namespace lessons
