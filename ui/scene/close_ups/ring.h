#pragma once

#include "ui/scene/drawing/scene_builder.h"

namespace ui {

/// The map's buffer in a few arcs, for the overview.
void drawSmallRing(SceneBuilder& builder, const TaskState& state, const QRectF& square);

/// The map's buffer with each record, its index entry, the equator and the fill against the
/// threshold. Returns the square that the ring itself takes.
QRectF drawRing(SceneBuilder& builder, const TaskState& state, const QRectF& area);

} // namespace ui
