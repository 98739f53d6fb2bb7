#include "ui/scene/whole/flow_layout.h"

#include "ui/scene/drawing/scene_builder.h"

namespace ui {

namespace {

constexpr qreal headingHeight = 24;
constexpr qreal tightestPitch = 17;
constexpr qreal leastLaneGap = 6;
/// What each column needs besides its text, and the least gap after it.
constexpr std::array<qreal, Flow::ColumnCount> paddings{14, 35, 35, 35, 47, 14};
constexpr std::array<qreal, Flow::ColumnCount> gaps{14, 22, 4, 4, 10, 0};

bool isCard(Flow::Column column)
{
    return column == Flow::Lines || column >= Flow::Groups;
}

int lineRowsOf(const Flow& flow, int lane)
{
    constexpr int mostLinesInAll = 24;
    const std::vector<Lane>& lanes = flow.columns[Flow::Lines];
    const int share = std::max(2, mostLinesInAll / static_cast<int>(lanes.size()) - 1);
    return std::min(lanes[lane].rows, std::max(share, flow.columns[Flow::Pairs][lane].rows - 1));
}

/// The height of each lane of one side, in rows. Side 0 is the maps'.
std::vector<int> laneRows(const Flow& flow, size_t side)
{
    const auto& columns = flow.columns;
    std::vector<int> rows;
    for (int lane = 0; lane < std::ssize(columns[side == 0 ? Flow::Lines : Flow::Groups]); ++lane) {
        if (side == 1)
            rows.push_back(
                1 + std::max(columns[Flow::Groups][lane].rows, columns[Flow::Output][lane].rows));
        else
            rows.push_back(std::max({1 + lineRowsOf(flow, lane), columns[Flow::Pairs][lane].rows,
                                     flow.hasShuffle() ? columns[Flow::Sorted][lane].rows
                                                       : 1 + columns[Flow::Output][lane].rows}));
    }
    return rows;
}

qreal heightAt(const std::vector<int>& rows, qreal pitch)
{
    return std::accumulate(rows.begin(), rows.end(), 0) * pitch
        + static_cast<qreal>(std::ssize(rows) - 1) * leastLaneGap;
}

qreal stacked(const std::vector<qreal>& heights)
{
    return std::accumulate(heights.begin(), heights.end(), 0.0)
        + static_cast<qreal>(std::ssize(heights) - 1) * leastLaneGap;
}

/// Of a row with its gap. Only a group is a chip, which keeps the height of its first line.
qreal heightOf(Flow::Column column, int lines, qreal pitch)
{
    return std::max(pitch,
                    (column == Flow::Groups ? pitch : tightestPitch + 2)
                        + (lines - 1) * wrappedLineHeight - (lines > 1 ? 0 : 2));
}

qreal heightAt(const Flow& flow, qreal pitch)
{
    return headingHeight
        + std::max(heightAt(laneRows(flow, 0), pitch), heightAt(laneRows(flow, 1), pitch));
}

/// Zero for a column that the job does not have.
std::array<qreal, Flow::ColumnCount> wantedWidths(const Flow& flow, const Theme& theme)
{
    constexpr qreal longestText = 60;
    constexpr std::array<qreal, Flow::ColumnCount> forTitles{90, 60, 60, 60, 96, 100};
    const qreal digit = theme.width("0", Font::MonoStrong);
    std::array<qreal, Flow::ColumnCount> widths{};
    for (size_t column = 0; column < widths.size(); ++column) {
        if (!flow.columns.at(column).empty())
            widths.at(column) = std::max(forTitles.at(column),
                                         std::min(flow.lengths.at(column), longestText) * digit
                                             + paddings.at(column));
    }
    return widths;
}

/// The Copy column is empty most of the time, so it gives way sooner than the others.
qreal limited(const std::array<qreal, Flow::ColumnCount>& widths, size_t column, qreal most)
{
    return std::min(widths.at(column), column == Flow::Copy ? most * 0.6 : most);
}

qreal widthWithin(const std::array<qreal, Flow::ColumnCount>& widths, qreal most)
{
    qreal sum = 0;
    for (size_t column = 0; column < widths.size(); ++column)
        sum += widths.at(column) == 0 ? 0 : limited(widths, column, most) + gaps.at(column);
    return sum;
}

} // namespace

FlowLayout::FlowLayout(const Flow& flow, const Theme& theme, QRectF area) : m_flow(flow)
{
    layOutColumns(theme, area);
    cutTop(area, headingHeight);
    m_pitch = SceneBuilder::chipPitch;
    while (m_pitch > tightestPitch && heightAt(flow, m_pitch) > area.height() + headingHeight)
        m_pitch -= 0.25;
    for (const auto column : {Flow::Groups, Flow::Output, Flow::Lines})
        wrapTexts(theme, column, area.height());
    for (size_t side = 0; side < m_tops.size(); ++side) {
        const std::vector<qreal> heights = laneHeights(side);
        const qreal spare = (area.height() - stacked(heights))
            / static_cast<qreal>(std::max<size_t>(heights.size(), 1));
        qreal top = area.top() + std::max(spare, 0.0) / 2;
        for (const qreal height : heights) {
            m_tops.at(side).push_back(top);
            top += height + leastLaneGap + spare;
        }
    }
}

/// Texts that are too long for their column take more lines, as far as the height allows.
void FlowLayout::wrapTexts(const Theme& theme, Flow::Column column, qreal height)
{
    auto& lanes = m_lines.at(column);
    const qreal width = m_columns.at(column).width() - (column == Flow::Groups ? 17 : 9);
    int most = 1;
    for (const Lane& lane : m_flow.columns.at(column)) {
        lanes.emplace_back();
        for (const auto& [key, text] : lane.texts) {
            const qreal indent
                = column == Flow::Groups ? theme.width(key, Font::MonoStrong) + 24 : 0;
            lanes.back().push_back(static_cast<int>(
                theme.wrap(text, Font::Mono, width, mostWrappedLines, indent).size()));
            most = std::max(most, lanes.back().back());
        }
    }
    // More of a group's values are worth showing, but lines that are cut anyway read best in rows.
    const auto isTooHigh = [&] { return stacked(laneHeights(sideOf(column))) > height; };
    const bool givesUp = column != Flow::Groups && isTooHigh();
    for (; most > 1 && (givesUp || isTooHigh()); --most) {
        for (std::vector<int>& rows : lanes)
            std::ranges::replace(rows, most, most - 1);
    }
}

size_t FlowLayout::sideOf(Flow::Column column) const
{
    return column >= Flow::Groups && m_flow.hasShuffle() ? 1 : 0;
}

int FlowLayout::linesOf(Flow::Column column, int lane, int row) const
{
    const auto& lanes = m_lines.at(column);
    return lane < std::ssize(lanes) && row >= 0 && row < std::ssize(lanes[lane]) ? lanes[lane][row]
                                                                                 : 1;
}

/// A row that wraps is set closer, and an empty row gives its room to the one above.
qreal FlowLayout::depthOf(Flow::Column column, int lane, int row) const
{
    const auto& texts = m_flow.columns.at(column)[lane].texts;
    qreal depth = row < 0 ? 0 : m_pitch;
    for (int above = 0; above < row; ++above) {
        const bool isEmpty
            = column == Flow::Lines && above < std::ssize(texts) && texts[above].second.isEmpty();
        depth = std::max(
            (above + 2) * m_pitch,
            depth + (isEmpty ? 0 : heightOf(column, linesOf(column, lane, above), m_pitch)));
    }
    return depth;
}

std::vector<qreal> FlowLayout::laneHeights(size_t side) const
{
    std::vector<qreal> heights;
    for (int lane = 0; const int rows : laneRows(m_flow, side)) {
        heights.push_back(rows * m_pitch);
        for (const auto column : {Flow::Lines, Flow::Groups, Flow::Output}) {
            if (sideOf(column) == side && !m_flow.columns.at(column).empty())
                heights.back() = std::max(heights.back(),
                                          depthOf(column, lane,
                                                  column == Flow::Lines
                                                      ? lineRows(lane)
                                                      : m_flow.columns.at(column)[lane].rows));
        }
        ++lane;
    }
    return heights;
}

/// With too little room, the widest columns give way. Spare room goes to the links between them.
void FlowLayout::layOutColumns(const Theme& theme, QRectF area)
{
    const auto widths = wantedWidths(m_flow, theme);
    qreal most = 2 * std::ranges::max(widths);
    while (most > 40 && widthWithin(widths, most) > area.width())
        --most;
    const qreal spare = (area.width() - widthWithin(widths, most)) / (m_flow.hasShuffle() ? 5 : 2);
    for (size_t column = 0; column < widths.size(); ++column) {
        if (widths.at(column) > 0)
            m_columns.at(column)
                = cutLeft(area, limited(widths, column, most), gaps.at(column) + spare);
    }
}

QSizeF FlowLayout::roomySize(const Flow& flow, const Theme& theme)
{
    const auto widths = wantedWidths(flow, theme);
    return {widthWithin(widths, qInf()) + 1, heightAt(flow, 22)};
}

qreal FlowLayout::leastHeight(const Flow& flow)
{
    return heightAt(flow, tightestPitch);
}

QRectF FlowLayout::heading(Flow::Column column) const
{
    QRectF area = m_columns.at(column);
    return cutTop(area, headingHeight - 3).adjusted(-2, 0, 2, 0);
}

int FlowLayout::lineRows(int lane) const
{
    return lineRowsOf(m_flow, lane);
}

QRectF FlowLayout::card(Flow::Column column, int lane) const
{
    const int rows = column == Flow::Lines ? lineRows(lane) : m_flow.columns.at(column)[lane].rows;
    return row(column, lane, -1).united(row(column, lane, rows - 1)).adjusted(-5, -1, 5, 3);
}

QRectF FlowLayout::row(Flow::Column column, int lane, int row) const
{
    const qreal inset = isCard(column) ? 5 : 0;
    const QRectF& area = m_columns.at(column);
    return {area.left() + inset,
            m_tops.at(sideOf(column))[lane]
                + (isCard(column) ? depthOf(column, lane, row) : row * m_pitch),
            area.width() - 2 * inset,
            heightOf(column, linesOf(column, lane, row), m_pitch)
                - std::clamp((m_pitch - 14) / 3, 1.0, 4.0)};
}

} // namespace ui
