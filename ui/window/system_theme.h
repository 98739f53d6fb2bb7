#pragma once

#include <QObject>

class QDBusVariant;
Q_MOC_INCLUDE(<QDBusVariant>)

namespace ui {

/// Whether the desktop asks for dark windows.
class SystemTheme : public QObject {
    Q_OBJECT
public:
    /// Make it before the application is given a palette of ours.
    explicit SystemTheme(QObject* parent);

    [[nodiscard]] bool isDark() const { return m_dark; }

signals:
    void changed();

private slots:
    void takeSetting(const QString& group, const QString& name, const QDBusVariant& value);

private:
    bool m_dark;
};

} // namespace ui
