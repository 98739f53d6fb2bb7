#pragma once

#include "ui/handout/picture.h"
#include "ui/scene/stage_scene.h"

namespace ui {

/// The stage at each viewpoint, with the title above it and its caption below. Borrows the timeline
/// and the theme.
[[nodiscard]] Picture slidesOf(const engine::Timeline& timeline, std::vector<Viewpoint> views,
                               const QString& title, const Theme& theme, QSize size = {1280, 720});

/// The moments that tell the whole run, in order: for each job, its start, each phase that it has,
/// the first map's spills, the first reducers' copies, and its end.
[[nodiscard]] std::vector<Viewpoint> storyboardOf(const engine::Timeline& timeline);

} // namespace ui
