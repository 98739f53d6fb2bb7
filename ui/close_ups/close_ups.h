#pragma once

#include "ui/scene/sketch.h"

namespace ui {

/// Draws one phase of the shot's task, as it stands at the shot's step, and returns a title for it.
using CloseUp = QString (*)(Sketch& sketch, const Shot& shot, QRectF area);

// These two show the whole job, and need no task.
QString drawSplit(Sketch& sketch, const Shot& shot, QRectF area);
QString drawOutput(Sketch& sketch, const Shot& shot, QRectF area);

// These need a map.
QString drawMap(Sketch& sketch, const Shot& shot, QRectF area);
QString drawBuffer(Sketch& sketch, const Shot& shot, QRectF area);
QString drawSort(Sketch& sketch, const Shot& shot, QRectF area);
QString drawCombine(Sketch& sketch, const Shot& shot, QRectF area);
QString drawSpill(Sketch& sketch, const Shot& shot, QRectF area);

// This takes either kind of task, and the rest need a reducer.
QString drawMerge(Sketch& sketch, const Shot& shot, QRectF area);
QString drawCopy(Sketch& sketch, const Shot& shot, QRectF area);
QString drawGroup(Sketch& sketch, const Shot& shot, QRectF area);
QString drawReduce(Sketch& sketch, const Shot& shot, QRectF area);

/// The line that the map is at, as a box with its number. Returns where the text is.
QRectF drawCurrentLine(Sketch& sketch, const Shot& shot, const QRectF& rect);

} // namespace ui
