#pragma once

#include <QSize>

class QWidget;

namespace ui {

/// Scales all that the application draws, on top of the screen's own scale. Zooms are in percent.
class Zoom {
public:
    /// Borrows the window, which must have a minimum size.
    explicit Zoom(QWidget& window) : m_window(window) {}

    /// False in a build without Qt's private headers, where the zoom stays at 100%.
    [[nodiscard]] static bool isAvailable();
    [[nodiscard]] int percent() const { return m_percent; }
    /// Or the largest below it at which the window still fits on its screen.
    void set(int percent);
    /// `direction` is 1 or -1.
    void step(int direction);
    /// The largest at which the screen has this much room.
    [[nodiscard]] int largestFor(QSize room) const;

private:
    QWidget& m_window;
    int m_percent = 100;
};

} // namespace ui
