#pragma once

#include "ui/scene/drawing/scene_builder.h"

namespace ui {

/// Draws one phase of a task, as it stands at one step, and returns a title for it.
using CloseUp = QString (*)(SceneBuilder& builder, const TaskState& state, QRectF area);

// These two show the whole job, and need no task.
QString drawSplit(SceneBuilder& builder, const TaskState& state, QRectF area);
QString drawOutput(SceneBuilder& builder, const TaskState& state, QRectF area);

// These need a map.
QString drawMap(SceneBuilder& builder, const TaskState& state, QRectF area);
QString drawBuffer(SceneBuilder& builder, const TaskState& state, QRectF area);
QString drawSort(SceneBuilder& builder, const TaskState& state, QRectF area);
QString drawCombine(SceneBuilder& builder, const TaskState& state, QRectF area);
QString drawSpill(SceneBuilder& builder, const TaskState& state, QRectF area);

// `drawMerge` takes either kind of task. The three after it need a reducer.
QString drawMerge(SceneBuilder& builder, const TaskState& state, QRectF area);
QString drawCopy(SceneBuilder& builder, const TaskState& state, QRectF area);
QString drawGroup(SceneBuilder& builder, const TaskState& state, QRectF area);
QString drawReduce(SceneBuilder& builder, const TaskState& state, QRectF area);

/// Takes a box with the line that the map is at off the top of the area. Returns where the text is.
QRectF drawCurrentLine(SceneBuilder& builder, const TaskState& state, QRectF& area);

} // namespace ui
