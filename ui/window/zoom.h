#pragma once

class QWidget;

namespace ui {

/// The zoom, in percent, one step up or down from this one. It stays where the window's contents
/// would no longer fit on its screen.
[[nodiscard]] int nextZoom(const QWidget& window, int percent, int direction);

/// Whether it would if all were drawn `factor` times as large as now.
[[nodiscard]] bool fitsItsScreen(const QWidget& window, double factor = 1);

/// Scales all that the application draws, on top of the screen's own scale.
void applyZoom(QWidget& window, int percent);

} // namespace ui
