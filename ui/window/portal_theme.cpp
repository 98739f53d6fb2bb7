#include "ui/window/portal_theme.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace ui {
namespace {

constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeName = "color-scheme";

} // namespace

void PortalTheme::watch()
{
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
    // Qt's BlockWithGui can miss an answer that comes at once, and then waits for ever.
    const QDBusMessage answer
        = bus.call(QDBusMessage::createMethodCall(service, path, settings, "Read")
                       << appearanceGroup << schemeName,
                   QDBus::Block, patienceMs);
    if (answer.type() == QDBusMessage::ReplyMessage) // It wraps the value twice.
        takeSetting(
            appearanceGroup, schemeName,
            answer.arguments().value(0).value<QDBusVariant>().variant().value<QDBusVariant>());
}

void PortalTheme::takeSetting(const QString& group, const QString& name, const QDBusVariant& value)
{
    constexpr unsigned prefersDark = 1;
    if (group == appearanceGroup && name == schemeName)
        emit told(value.variant().toUInt() == prefersDark);
}

} // namespace ui
