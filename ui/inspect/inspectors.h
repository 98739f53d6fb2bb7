#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/document.h"

class QTabWidget;

namespace ui {

/// The tabs about the run. Each comes to the front when it has something new to show.
[[nodiscard]] QTabWidget* newInspectors(Document& document, const Theme& theme);

} // namespace ui
