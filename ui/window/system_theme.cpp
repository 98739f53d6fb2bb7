#include "ui/window/system_theme.h"

#ifdef SHUFFLESCOPE_HAS_DBUS
#include "ui/window/portal_theme.h"
#endif

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

namespace ui {

// Where nothing tells the colour scheme, the palette that the platform gave at the start shows it.
SystemTheme::SystemTheme(QObject* parent) : QObject(parent)
{
    static const bool startedDark = QGuiApplication::palette().window().color().lightness() < 128;
    m_dark = startedDark;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto takeScheme = [this](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown)
            setDark(scheme == Qt::ColorScheme::Dark);
    };
    takeScheme(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, takeScheme);
#endif
#ifdef SHUFFLESCOPE_HAS_DBUS
    auto* portal = new PortalTheme(this);
    connect(portal, &PortalTheme::told, this, &SystemTheme::setDark);
    portal->watch();
#endif
}

void SystemTheme::setDark(bool isDark)
{
    if (std::exchange(m_dark, isDark) != isDark)
        emit changed();
}

} // namespace ui
