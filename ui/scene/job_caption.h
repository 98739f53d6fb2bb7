#pragma once

#include "ui/scene/drawing/task_state.h"

namespace ui {

/// Words a step that is about the whole job. Requires that the step's cue is not `Cue::Tasks`.
[[nodiscard]] QString jobCaption(const TaskState& state);

} // namespace ui
