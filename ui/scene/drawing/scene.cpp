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

/// The place of a ring that only the later scene has, with its labels; null if there is none.
QRectF newRingIn(const Scene& from, const Scene& to)
{
    const auto isWholeRing = [](const Item& item) { return item.sweep == 360; };
    const auto ring = std::find_if(to.rbegin(), to.rend(), isWholeRing);
    const bool isNew = ring != to.rend() && std::ranges::none_of(from, [&](const Item& item) {
                           return isWholeRing(item) && item.rect == ring->rect;
                       });
    return isNew ? ring->rect.adjusted(-22, -22, 22, 22) : QRectF();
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
    QRectF arriving = newRingIn(from, to);
    Scene scene = to;
    for (Item& item : scene) {
        const Item* before = item.id == 0 ? nullptr : earlier.value(item.id);
        if (before != nullptr && before->shape == item.shape) {
            item.rect = between(before->rect, item.rect, progress);
            item.angle -= std::remainder(item.angle - before->angle, 360) * (1 - progress);
            item.sweep = std::lerp(before->sweep, item.sweep, progress);
            // What vanishes on arrival stays visible for most of its way.
            item.opacity = std::lerp(before->opacity, item.opacity,
                                     item.opacity == 0 ? std::pow(progress, 6) : progress);
        } else if (item.shape == Shape::Box && item.origin) {
            arriving = std::exchange(item.rect, between(*item.origin, item.rect, progress));
        } else if (arriving.contains(item.rect.center())) {
            // It waits for its box, or for the rows that were in a ring's place to get out of the
            // way.
            item.opacity *= std::max(0.0, 4 * progress - 3);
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
