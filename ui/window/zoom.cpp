#include "ui/window/zoom.h"

#include <QLoggingCategory>
#include <QScreen>
#include <QWidget>
#include <QWindow>

// Qt's public way to scale everything, QT_SCALE_FACTOR, is read only at the start.
#include <private/qhighdpiscaling_p.h>
#include <qpa/qplatformwindow.h>
#include <qpa/qwindowsysteminterface.h>

namespace ui {

int nextZoom(const QWidget& window, int percent, int direction)
{
    constexpr std::array steps{80, 90, 100, 110, 125, 150, 175, 200, 250, 300};
    const auto here = std::ranges::lower_bound(steps, percent) - steps.begin();
    const int wanted = steps.at(std::clamp<qsizetype>(here + direction, 0, steps.size() - 1));
    return direction < 0 || fitsItsScreen(window, 1.0 * wanted / percent) ? wanted : percent;
}

bool fitsItsScreen(const QWidget& window, double factor)
{
    const QSize room = window.screen()->availableSize() / factor;
    return room.expandedTo(window.minimumSizeHint()) == room;
}

void applyZoom(QWidget& window, int percent)
{
    const qreal given = qEnvironmentVariable("QT_SCALE_FACTOR").toDouble();
    // Qt warns that open windows keep their old geometry, which is seen to below.
    QLoggingCategory& log = *QLoggingCategory::defaultCategory();
    const bool warned = log.isWarningEnabled();
    log.setEnabled(QtWarningMsg, false);
    QHighDpiScaling::setGlobalFactor((given > 0 ? given : 1) * percent / 100);
    log.setEnabled(QtWarningMsg, warned);

    QWindow* open = window.windowHandle();
    if (open == nullptr || open->handle() == nullptr)
        return;
    open->handle()->propagateSizeHints();
    QWindowSystemInterface::handleGeometryChange<QWindowSystemInterface::SynchronousDelivery>(
        open, open->handle()->geometry());
    window.resize(window.size().expandedTo(window.minimumSizeHint()));
    window.update();
}

} // namespace ui
