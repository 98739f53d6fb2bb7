#pragma once

#include "ui/scene/drawing/task_state.h"

namespace ui {

/// What happened in the step and why, with this run's numbers. Plain text.
[[nodiscard]] QString captionAt(const engine::Timeline& timeline, const SceneChoice& view);

} // namespace ui
