#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/scene/whole/flow.h"

#include <QRectF>

namespace ui {

/// Where a flow's columns, lanes and rows lie in an area. It is the same at every step.
class FlowLayout {
public:
    /// Borrows the flow.
    FlowLayout(const Flow& flow, const Theme& theme, QRectF area);

    /// The size at which nothing is cut short or cramped.
    [[nodiscard]] static QSizeF roomySize(const Flow& flow, const Theme& theme);
    /// The least height at which the rows do not touch.
    [[nodiscard]] static qreal leastHeight(const Flow& flow);

    /// With its heading. It is null for a column that the job does not have.
    [[nodiscard]] QRectF column(Flow::Column column) const { return m_columns.at(column); }
    [[nodiscard]] QRectF heading(Flow::Column column) const;
    /// The frame around a lane of lines, groups or output.
    [[nodiscard]] QRectF card(Flow::Column column, int lane) const;
    /// Row -1 of a card is its title.
    [[nodiscard]] QRectF row(Flow::Column column, int lane, int row) const;
    /// How many rows the card of a map's lines has below its title.
    [[nodiscard]] int lineRows(int lane) const;
    /// How many lines the text of a card's row is broken into.
    [[nodiscard]] int linesOf(Flow::Column column, int lane, int row) const;
    [[nodiscard]] qreal pitch() const { return m_pitch; }

private:
    void layOutColumns(const Theme& theme, QRectF area);
    void wrapTexts(const Theme& theme, Flow::Column column, qreal height);
    [[nodiscard]] size_t sideOf(Flow::Column column) const;
    /// From the top of a card's title to the top of a row.
    [[nodiscard]] qreal depthOf(Flow::Column column, int lane, int row) const;
    [[nodiscard]] std::vector<qreal> laneHeights(size_t side) const;

    const Flow& m_flow;
    std::array<QRectF, Flow::ColumnCount> m_columns;
    std::array<std::vector<qreal>, 2> m_tops; ///< Of the maps' lanes, and of the reducers'.
    std::array<std::vector<std::vector<int>>, Flow::ColumnCount> m_lines; ///< By lane and row.
    qreal m_pitch = 0;
};

} // namespace ui
