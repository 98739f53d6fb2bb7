#pragma once

#include "ui/scene/drawing/scene_builder.h"

namespace ui {

/// The whole job at a glance: a lane for each map and each reducer, near the given task, and
/// the records that move in this step. `phase` is the close-up's, whose column is marked.
void drawOverview(SceneBuilder& builder, const TaskState& state, engine::Phase phase, QRectF area);

} // namespace ui
