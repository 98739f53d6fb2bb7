#pragma once

#include "ui/scene/drawing/scene.h"
#include "ui/scene/drawing/task_state.h"

namespace ui {

/// The stage's two panels.
struct StageLayout {
    /// The smallest size that the pictures are laid out for. A smaller stage is scaled down.
    static constexpr QSizeF least{600, 470};
    /// Kept free in the close-up's top right corner, for the button that pins it.
    static constexpr qreal buttonWidth = 150;

    explicit StageLayout(QSizeF size);

    /// The two panels, empty.
    [[nodiscard]] Scene frames() const;

    QRectF overview;
    QRectF closeUp;
};

/// The close-up that the choice leads to.
[[nodiscard]] engine::Phase shownPhase(const engine::Timeline& timeline, const SceneChoice& view);

/// Pure: no clock, widget or random source, so seeking to a step equals playing up to it.
[[nodiscard]] Scene sceneAt(const engine::Timeline& timeline, const SceneChoice& view,
                            const StageLayout& layout, const Theme& theme);

} // namespace ui
