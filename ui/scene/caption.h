#pragma once

#include "ui/scene/shot.h"

namespace ui {

/// What happened in the step and why, with this run's numbers. Plain text.
[[nodiscard]] QString captionAt(const engine::Timeline& timeline, const Viewpoint& view);

} // namespace ui
