#pragma once

#include <QObject>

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

private:
    void setDark(bool isDark);

    bool m_dark;
};

} // namespace ui
