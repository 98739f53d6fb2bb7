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

/// The area that a list of records crosses sideways between two scenes; null if none does.
QRectF wayOfRows(const QHash<quint64, const Item*>& earlier, const Scene& to)
{
    QRectF way;
    int rows = 0;
    for (const Item& item : to) {
        const Item* before = item.shape == Shape::Chip ? earlier.value(item.id) : nullptr;
        if (before != nullptr && std::abs(before->rect.x() - item.rect.x()) > 100) {
            way |= before->rect | item.rect;
            ++rows;
        }
    }
    return rows >= 3 ? way : QRectF();
}

/// The place of a ring that only the later scene has, with its labels; null if there is none.
QRectF newRingIn(const Scene& from, const Scene& to)
{
    const auto isWholeRing = [](const Item& item) { return item.sweep == 360; };
    const auto ring = std::ranges::find_last_if(to, isWholeRing).begin();
    const bool isNew = ring != to.end() && std::ranges::none_of(from, [&](const Item& item) {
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
    const QRectF newRing = newRingIn(from, to);
    const QRectF way = wayOfRows(earlier, to);
    const auto isInTheWay = [&](const Item& item) {
        const bool isScenery
            = item.id == 0 && (item.shape == Shape::Box || item.shape == Shape::Label);
        return newRing.contains(item.rect.center())
            || (isScenery && way.intersects(item.rect)
                && std::ranges::count(from, item.rect, &Item::rect) == 0);
    };
    const qreal late = std::max(0.0, 4 * progress - 3);
    QRectF arriving; // A box that is on its way. What is in it waits for it.
    Scene scene = to;
    for (Item& item : scene) {
        if (arriving.contains(item.rect)) {
            item.opacity *= late;
            continue;
        }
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
        } else if (isInTheWay(item)) {
            item.opacity *= late;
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
    const auto hit = std::ranges::find_last_if(
        scene, [&](const Item& item) { return item.target.isSet() && covers(item, point); });
    return hit.empty() ? nullptr : &hit.front();
}

} // namespace ui
