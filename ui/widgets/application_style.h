#pragma once

#include "ui/scene/drawing/theme.h"

namespace ui {

/// Gives the application's widgets the theme's palette, font and style.
void styleApplication(const Theme& theme);

} // namespace ui
