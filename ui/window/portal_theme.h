#pragma once

#include <QDBusVariant>
#include <QObject>

namespace ui {

/// The colour scheme that a Linux desktop announces on D-Bus.
class PortalTheme : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// Tells the present scheme at once, if the desktop answers, and each later one as it comes.
    void watch();

signals:
    void told(bool isDark);

private slots:
    void takeSetting(const QString& group, const QString& name, const QDBusVariant& value);
};

} // namespace ui
