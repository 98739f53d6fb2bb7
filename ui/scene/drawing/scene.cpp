#include "ui/scene/drawing/scene.h"

#include <QHash>
#include <QLineF>

namespace ui {
namespace {

QRectF between(const QRectF& from, const QRectF& to, qreal progress)
{
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * progress,
            from.size() + (to.size() - from.size()) * progress};
}

bool covers(const Item& item, QPointF point)
{
    if (item.shape != Shape::Arc)
        return item.rect.contains(point);
    const QLineF ray(item.rect.center(), point);
    const qreal depth = item.rect.width() / 2 - ray.length();
    return depth >= 0 && depth <= item.thickness
        && std::fmod(810 - ray.angle() - item.angle, 360) <= item.sweep;
}

} // namespace

Scene blend(const Scene& from, const Scene& to, qreal progress)
{
    QHash<quint64, const Item*> earlier;
    for (const Item& item : from) {
        if (item.id != 0)
            earlier.insert(item.id, &item);
    }
    Scene scene = to;
    for (Item& item : scene) {
        const Item* before = item.id == 0 ? nullptr : earlier.value(item.id);
        if (before != nullptr && before->shape == item.shape) {
            item.rect = between(before->rect, item.rect, progress);
            item.angle -= std::remainder(item.angle - before->angle, 360) * (1 - progress);
            item.sweep = std::lerp(before->sweep, item.sweep, progress);
            item.opacity = std::lerp(before->opacity, item.opacity, progress);
        } else if (item.origin) {
            item.rect = between(*item.origin, item.rect, progress);
        } else if (item.id != 0) {
            item.opacity *= progress;
        }
    }
    return scene;
}

const Item* itemAt(const Scene& scene, QPointF point)
{
    const auto hit = std::find_if(scene.rbegin(), scene.rend(), [&](const Item& item) {
        return item.target.isSet() && covers(item, point);
    });
    return hit == scene.rend() ? nullptr : &*hit;
}

} // namespace ui
