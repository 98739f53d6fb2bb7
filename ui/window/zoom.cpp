#include "ui/window/zoom.h"

#include <QLoggingCategory>
#include <QScreen>
#include <QWidget>
#include <QWindow>

#ifdef SHUFFLESCOPE_HAS_ZOOM
// Qt's public way to scale everything, QT_SCALE_FACTOR, is read only at the start.
#include <private/qhighdpiscaling_p.h>
#include <qpa/qplatformwindow.h>
#include <qpa/qwindowsysteminterface.h>
#endif

namespace ui {
namespace {

#ifdef SHUFFLESCOPE_HAS_ZOOM
constexpr std::array zoomSteps{80, 90, 100, 110, 125, 150, 175, 200, 250, 300};

void setGlobalScale(int percent)
{
    const qreal given = qEnvironmentVariable("QT_SCALE_FACTOR").toDouble();
    // Qt warns that open windows keep their old geometry, which the caller sees to.
    QLoggingCategory& log = *QLoggingCategory::defaultCategory();
    const bool warned = log.isWarningEnabled();
    log.setEnabled(QtWarningMsg, false);
    QHighDpiScaling::setGlobalFactor((given > 0 ? given : 1) * percent / 100);
    log.setEnabled(QtWarningMsg, warned);
}

void tellOfNewScale(QWindow& window)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    QWindowSystemInterface::handleWindowDevicePixelRatioChanged<
        QWindowSystemInterface::SynchronousDelivery>(&window);
#endif
    window.handle()->propagateSizeHints();
    QWindowSystemInterface::handleGeometryChange<QWindowSystemInterface::SynchronousDelivery>(
        &window, window.handle()->geometry());
}
#else
constexpr std::array zoomSteps{100};
void setGlobalScale(int /*percent*/) {}
void tellOfNewScale(QWindow& /*window*/) {}
#endif

} // namespace

bool Zoom::isAvailable()
{
    return zoomSteps.size() > 1;
}

int Zoom::largestFor(QSize room) const
{
    const QSize screen = m_window.screen()->size();
    const int most = std::min(m_percent * (screen.width() + 1) / room.width(),
                              m_percent * (screen.height() + 1) / room.height());
    return *(std::ranges::upper_bound(zoomSteps, std::max(most, 100)) - 1);
}

void Zoom::step(int direction)
{
    const auto here = std::ranges::lower_bound(zoomSteps, m_percent) - zoomSteps.begin();
    set(zoomSteps.at(std::clamp<qsizetype>(here + direction, 0, zoomSteps.size() - 1)));
}

void Zoom::set(int percent)
{
    setGlobalScale(m_percent); // So that the screen's size is in the units that are expected.
    m_percent = std::clamp(percent, zoomSteps.front(), largestFor(m_window.minimumSize()));
    setGlobalScale(m_percent);
    QWindow* open = m_window.windowHandle();
    if (open == nullptr || open->handle() == nullptr)
        return;
    tellOfNewScale(*open);
    if (m_window.windowState() == Qt::WindowNoState)
        m_window.resize(m_window.size().expandedTo(m_window.minimumSize()));
    m_window.update();
}

} // namespace ui
