#pragma once

#include "ui/scene/sketch.h"

namespace ui {

/// The whole job at a glance: a lane for each map and each reducer, near the shot's own task, and
/// the records that move in this step. `phase` is the close-up's, whose column is marked.
void drawOverview(Sketch& sketch, const Shot& shot, engine::Phase phase, QRectF area);

} // namespace ui
