#pragma once

#include <QPainterPath>

namespace ui {

/// A partition's shape, fitted to the square. With its colour, it tells 64 partitions apart.
[[nodiscard]] QPainterPath partitionShape(int partition, const QRectF& square);

/// The same shape as a character, for running text.
[[nodiscard]] QChar partitionSymbol(int partition);

} // namespace ui
