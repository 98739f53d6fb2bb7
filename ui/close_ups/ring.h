#pragma once

#include "ui/scene/sketch.h"

namespace ui {

/// The map's buffer in a few arcs, for the overview.
void drawSmallRing(Sketch& sketch, const Shot& shot, const QRectF& square);

/// The map's buffer with each record, its index entry, the equator and the fill against the
/// threshold. Returns the square that the ring itself takes.
QRectF drawRing(Sketch& sketch, const Shot& shot, const QRectF& area);

} // namespace ui
