#include "ui/window/system_theme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QGuiApplication>
#include <QPalette>

namespace ui {
namespace {

constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeName = "color-scheme";

} // namespace

// Qt 6.4 has no word of the colour scheme. A desktop's portal has, and tells of changes; without
// one, the palette that the platform gave at the start shows it.
SystemTheme::SystemTheme(QObject* parent) : QObject(parent)
{
    static const bool startedDark = QGuiApplication::palette().window().color().lightness() < 128;
    m_dark = startedDark;
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
        return;
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    QDBusConnection bus = QDBusConnection::sessionBus();
    qRegisterMetaType<QDBusVariant>(); // The slot is looked up by the names of its types.
    bus.connect({}, path, settings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    constexpr int patienceMs = 300;
    const QDBusMessage answer
        = bus.call(QDBusMessage::createMethodCall(service, path, settings, "Read")
                       << appearanceGroup << schemeName,
                   QDBus::BlockWithGui, patienceMs);
    if (answer.type() == QDBusMessage::ReplyMessage) // It wraps the value twice.
        takeSetting(
            appearanceGroup, schemeName,
            answer.arguments().value(0).value<QDBusVariant>().variant().value<QDBusVariant>());
}

void SystemTheme::takeSetting(const QString& group, const QString& name, const QDBusVariant& value)
{
    constexpr unsigned prefersDark = 1;
    const bool dark = value.variant().toUInt() == prefersDark;
    if (group == appearanceGroup && name == schemeName && std::exchange(m_dark, dark) != dark)
        emit changed();
}

} // namespace ui
