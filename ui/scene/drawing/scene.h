#pragma once

#include "engine/model/record.h"
#include "engine/trace/phase.h"
#include "ui/scene/drawing/theme.h"

#include <QRectF>

#include <optional>

namespace ui {

enum class Shape {
    Box,    ///< A rounded rectangle.
    Label,  ///< Text, with an ellipsis if it does not fit.
    Chip,   ///< A record: `text` is its key and `detail` its value.
    Marker, ///< A partition's shape.
    Arc,    ///< A sector of the ring whose outer edge is `rect`.
    Line,   ///< Straight, from `rect`'s top left to its bottom right; likewise the next two.
    Arrow,
    Link, ///< A curve that leaves and arrives level.
};

/// What a click on an item means.
struct Target {
    engine::RecordRef record{};
    int task = -1;
    std::optional<engine::Phase> phase{};
    int step = -1;

    [[nodiscard]] bool isSet() const { return record || task >= 0 || phase || step >= 0; }
    bool operator==(const Target&) const = default;
};

struct Item {
    Shape shape = Shape::Box;
    QRectF rect{};
    Ink fill{};
    Ink stroke{};
    qreal thickness = 1; ///< Of a stroke; of an arc, its band.
    bool dashed = false;
    bool isSquare = false; ///< A box with sharp corners, which is much quicker to paint.
    qreal opacity = 1;

    QString text{};
    QString detail{};
    int lines = 1; ///< How many lines a label's text or a chip's value is broken into.
    Font font = Font::Body;
    Qt::Alignment alignment = Qt::AlignLeft;
    qreal angle
        = 0; ///< Degrees clockwise from the top: an arc's start, a label's or a line's turn.
    qreal sweep = 0;
    bool followed = false;

    /// Items with the same id in two scenes are one object, which moves. 0 for scenery.
    quint64 id = 0;
    /// Where the item starts its movement if the earlier scene does not have it.
    std::optional<QRectF> origin{};
    Target target{};

    bool operator==(const Item&) const = default;
};

/// What each line after the first adds to the height of a label or a chip.
constexpr qreal wrappedLineHeight = 15;
constexpr int mostWrappedLines = 8;

/// A picture, back to front, in no particular colours.
using Scene = std::vector<Item>;

/// The picture `progress` of the way from one scene to the next; at 1 it is `to`.
[[nodiscard]] Scene blend(const Scene& from, const Scene& to, qreal progress);

/// The front item under the point that can be clicked, or null.
[[nodiscard]] const Item* itemAt(const Scene& scene, QPointF point);

/// The place in the picture where a record is shown. It is part of an item's id, since one frame
/// may show the same record in several places.
enum class Place { Token = 1, Main, Source, Ring, Index, Result, Object, File };

[[nodiscard]] constexpr quint64 idOf(Place place, int major, int minor)
{
    return static_cast<quint64>(place) << 56U | static_cast<quint64>(major + 1) << 32U
        | static_cast<quint32>(minor);
}

[[nodiscard]] constexpr quint64 idOf(Place place, engine::RecordRef record)
{
    return idOf(place, record.task, record.index);
}

} // namespace ui
