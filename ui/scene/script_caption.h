#pragma once

#include "ui/scene/drawing/task_state.h"

namespace ui {

/// The caption of the attempt's present event, if a Streaming script makes it differ from the usual
/// one. A script is not called: it reads lines, and prints lines.
[[nodiscard]] std::optional<QString> scriptCaption(const TaskState& state, engine::Phase shown);

} // namespace ui
