#pragma once

#include <QToolButton>

namespace ui {

/// A round button with a symbol that is drawn as lines, and so is sharp at any size.
class IconButton : public QToolButton {
    Q_OBJECT
public:
    /// Its name is also its first symbol.
    IconButton(const QString& name, const QColor& color);

    void setSymbol(const QString& symbol, const QColor& color);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_symbol;
    QColor m_color;
};

} // namespace ui
