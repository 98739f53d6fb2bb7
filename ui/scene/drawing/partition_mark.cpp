#include "ui/scene/drawing/partition_mark.h"

#include <QTransform>

#include <numbers>

namespace ui {
namespace {

constexpr QStringView symbols = u"●▲■◆▼★▶◀";

int shapeIndex(int partition)
{
    constexpr int count = symbols.size();
    return (partition + partition / count) % count;
}

QPolygonF star()
{
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        const double radius = corner % 2 == 0 ? 0.62 : 0.28;
        points << QPointF(0.5 + radius * std::sin(angle), 0.55 - radius * std::cos(angle));
    }
    return points;
}

} // namespace

QPainterPath partitionShape(int partition, const QRectF& square)
{
    static const std::array<QPolygonF, symbols.size()> polygons{
        QPolygonF(),
        QPolygonF({{0.5, 0}, {1.05, 1}, {-0.05, 1}}),
        QPolygonF(QRectF(0.05, 0.05, 0.9, 0.9)),
        QPolygonF({{0.5, -0.1}, {1.1, 0.5}, {0.5, 1.1}, {-0.1, 0.5}}),
        QPolygonF({{0.5, 1}, {1.05, 0}, {-0.05, 0}}),
        star(),
        QPolygonF({{1, 0.5}, {0, 1.05}, {0, -0.05}}),
        QPolygonF({{0, 0.5}, {1, 1.05}, {1, -0.05}})};
    QPainterPath path;
    const QPolygonF& unit = polygons.at(shapeIndex(std::max(partition, 0)));
    if (unit.isEmpty())
        path.addEllipse(square);
    else
        path.addPolygon(
            QTransform(square.width(), 0, 0, square.height(), square.x(), square.y()).map(unit));
    path.closeSubpath();
    return path;
}

QChar partitionSymbol(int partition)
{
    return symbols[shapeIndex(partition)];
}

} // namespace ui
