#include "ui/widgets/icon_button.h"

#include <QPainter>

namespace ui {
namespace {

/// On a grid of 16 by 16. A closed stroke is filled.
const std::vector<QList<QPointF>>& strokesOf(const QString& symbol)
{
    static const std::map<QString, std::vector<QList<QPointF>>> strokes{
        {"start", {{{4, 3}, {4, 13}}, {{12, 3}, {7, 8}, {12, 13}}}},
        {"back", {{{10, 3}, {5, 8}, {10, 13}}}},
        {"play", {{{5, 3}, {13, 8}, {5, 13}, {5, 3}}}},
        {"pause", {QPolygonF(QRectF(4.5, 3, 1, 10)), QPolygonF(QRectF(10.5, 3, 1, 10))}},
        {"forward", {{{6, 3}, {11, 8}, {6, 13}}}},
        {"end", {{{12, 3}, {12, 13}}, {{4, 3}, {9, 8}, {4, 13}}}},
        {"showCode", {{{5.5, 4}, {1.5, 8}, {5.5, 12}}, {{10.5, 4}, {14.5, 8}, {10.5, 12}}}},
        {"present",
         {{{2, 6}, {2, 2}, {6, 2}},
          {{10, 2}, {14, 2}, {14, 6}},
          {{14, 10}, {14, 14}, {10, 14}},
          {{6, 14}, {2, 14}, {2, 10}}}},
        {"leave",
         {{{2, 6}, {6, 6}, {6, 2}},
          {{10, 2}, {10, 6}, {14, 6}},
          {{14, 10}, {10, 10}, {10, 14}},
          {{6, 14}, {6, 10}, {2, 10}}}}};
    return strokes.at(symbol);
}

} // namespace

IconButton::IconButton(const QString& name, const QColor& color) : m_symbol(name), m_color(color)
{
    setObjectName(name);
    setProperty("role", "round");
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(34, 34);
}

void IconButton::setSymbol(const QString& symbol, const QColor& color)
{
    m_symbol = symbol;
    m_color = color;
    update();
}

void IconButton::paintEvent(QPaintEvent* event)
{
    QToolButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() / 2.0 - 8, height() / 2.0 - 8);
    painter.setPen(QPen(m_color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(m_color);
    for (const QPolygonF stroke : strokesOf(m_symbol))
        stroke.isClosed() ? painter.drawPolygon(stroke) : painter.drawPolyline(stroke);
}

} // namespace ui
