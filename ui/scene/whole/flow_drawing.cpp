#include "ui/scene/whole/flow_drawing.h"

#include "ui/scene/drawing/partition_mark.h"
#include "ui/scene/drawing/words.h"
#include "ui/scene/whole/flow_layout.h"

namespace ui {

using namespace engine;

namespace {

/// How far a lane has got. An attempt that is replaced does what the counted one does, until it
/// stops, so the same events serve for it.
struct Progress {
    int attempt = 0;
    int cursor = -1;
    bool acts = false; ///< The event at the cursor belongs to this very step.
    bool isLost = false;

    [[nodiscard]] bool isAt(int event) const { return acts && cursor == event; }
};

/// A row that has something in it at this step.
struct FlowCell {
    QRectF rect{};
    const Stay* first = nullptr;
    int attempt = 0;
    qint64 count = 0;
    bool isActive = false;
    bool isGone = true;
};

class FlowDrawing {
public:
    FlowDrawing(SceneBuilder& builder, const Timeline& timeline, const Flow& flow,
                const SceneChoice& view, const QRectF& area)
        : m_builder(builder)
        , m_timeline(timeline)
        , m_trace(timeline.trace())
        , m_flow(flow)
        , m_view(view)
        , m_layout(flow, builder.theme(), area)
        , m_lit(familyOf(view.hovered))
    {
        for (const auto column : {Flow::Pairs, Flow::Sorted, Flow::Output}) {
            for (int lane = 0; lane < laneCount(column); ++lane)
                findCells(column, lane);
        }
    }

    void draw()
    {
        drawHeadings();
        for (int lane = 0; lane < laneCount(Flow::Lines); ++lane)
            drawInput(lane);
        for (int lane = 0; lane < laneCount(Flow::Output); ++lane)
            drawOutputCard(lane);
        for (int lane = 0; lane < laneCount(Flow::Groups); ++lane)
            drawCard(Flow::Groups, lane, titleOf(m_flow.columns[Flow::Groups][lane]));
        placeCrossings();
        for (int lane = 0; lane < laneCount(Flow::Copy); ++lane)
            drawCopyLinks(lane);
        drawPairs();
        drawSorted();
        for (int lane = 0; lane < laneCount(Flow::Groups); ++lane)
            drawGroups(lane);
        drawOutput();
        for (const auto& [spot, cell] : m_cells[Flow::Copy])
            chip(cell, Place::Main).origin = m_cells[Flow::Sorted][spot].rect;
    }

private:
    [[nodiscard]] int laneCount(Flow::Column column) const
    {
        return static_cast<int>(m_flow.columns.at(column).size());
    }

    [[nodiscard]] int familyOf(RecordRef record) const
    {
        for (const std::vector<Lane>& lanes : m_flow.columns) {
            for (const Lane& lane : record ? std::span(lanes) : std::span<const Lane>()) {
                const auto found = std::ranges::find(lane.stays, record, &Stay::record);
                if (found != lane.stays.end())
                    return found->family;
            }
        }
        return -1;
    }

    [[nodiscard]] Progress progressOf(const Lane& lane) const
    {
        const AttemptId& id = m_trace.task(lane.attempt).id;
        const int step = m_view.position.step;
        const int attempt = m_timeline.attemptAt(id.job, id.kind, id.task, step);
        const EventRef latest{attempt, m_timeline.cursor(attempt, step)};
        if (latest.event < 0)
            return {attempt};
        const bool isLost = m_timeline.event(latest).kind == EventKind::Abort;
        return {attempt, isLost && attempt != lane.attempt ? -1 : latest.event,
                m_timeline.stepOf(latest) == step, isLost};
    }

    [[nodiscard]] QString titleOf(const Lane& lane) const
    {
        const AttemptId& id = m_trace.task(progressOf(lane).attempt).id;
        return (id.kind == TaskKind::Map ? QString() : QString(partitionSymbol(id.task)) + u' ')
            + taskName(id.kind, id.task) + QString(std::min(id.attempt, 3), u'′');
    }

    void findCells(Flow::Column column, int index)
    {
        const Lane& lane = m_flow.columns.at(column)[index];
        const Progress progress = progressOf(lane);
        std::vector<const Stay*> present;
        for (const Stay& stay : lane.stays) {
            if (stay.born <= progress.cursor && progress.cursor < stay.dies)
                present.push_back(&stay);
        }
        // Records that the merge has taken come first, and the rest of each spill stays together.
        const bool closesRanks = column == Flow::Sorted && !m_flow.isFolded;
        if (closesRanks)
            std::ranges::stable_sort(present, {}, [&](const Stay* stay) {
                return std::pair(stay->taken <= progress.cursor ? stay->taken : Stay::never,
                                 stay->row);
            });
        std::vector<FlowCell> rows(lane.rows);
        for (int place = 0; const Stay* stay : present) {
            const int row = closesRanks ? place++ : stay->row;
            if (row >= lane.rows)
                break;
            FlowCell& cell = rows[row];
            if (cell.count++ == 0)
                cell = {m_layout.row(column, index, row), stay, lane.attempt, 1};
            cell.isActive
                = cell.isActive || progress.isAt(stay->born) || progress.isAt(stay->taken);
            cell.isGone = cell.isGone && stay->leaves <= progress.cursor;
        }
        for (const FlowCell& cell : rows) {
            if (cell.count > 0)
                m_cells.at(column)[cell.first->spot] = cell;
        }
    }

    [[nodiscard]] Flow::Column markedColumn() const
    {
        const auto [step, watched] = m_view.position;
        if (m_timeline.jobAt(step) != m_flow.job)
            return Flow::ColumnCount;
        const EventRef moment = m_timeline.focus(step, watched);
        const Phase phase = m_timeline.phaseAt(step, watched);
        if (phase == Phase::Merge && m_trace.task(moment.task).id.kind == TaskKind::Reduce)
            return Flow::Copy;
        constexpr std::array columns{Flow::Lines,  Flow::Pairs,  Flow::Pairs,  Flow::Sorted,
                                     Flow::Sorted, Flow::Sorted, Flow::Sorted, Flow::Copy,
                                     Flow::Groups, Flow::Output, Flow::Output};
        return columns.at(static_cast<size_t>(phase));
    }

    void drawHeadings()
    {
        const bool combines = m_trace.jobs[m_flow.job].combines();
        const QStringList titles{phaseTitle(Phase::Split),
                                 phaseTitle(Phase::Map),
                                 combines ? Tr::tr("Combined") : Tr::tr("Sorted"),
                                 phaseTitle(Phase::Copy),
                                 Tr::tr("Grouped"),
                                 phaseTitle(Phase::Output)};
        const std::array phases{Phase::Split, Phase::Map,   combines ? Phase::Combine : Phase::Sort,
                                Phase::Copy,  Phase::Group, Phase::Output};
        if (const Flow::Column marked = markedColumn();
            marked != Flow::ColumnCount && laneCount(marked) > 0)
            m_builder.box(m_layout.column(marked).adjusted(-4, 0, 4, 4), Tone::AccentSoft).id
                = idOf(Place::Object, -1, 0);
        for (int index = 0; index < Flow::ColumnCount; ++index) {
            const auto column = static_cast<Flow::Column>(index);
            if (laneCount(column) == 0)
                continue;
            const bool isMarked = column == markedColumn();

            m_builder
                .centredLabel(m_layout.heading(column), titles[index], Font::Strong,
                              isMarked ? Tone::Accent : Tone::Muted)
                .target = {.phase = phases.at(index)};
        }
    }

    void drawCard(Flow::Column column, int index, const QString& title)
    {
        const Lane& lane = m_flow.columns.at(column)[index];
        const Progress progress = progressOf(lane);
        const TaskTrace& task = m_trace.task(progress.attempt);
        const bool hasEnded = progress.cursor + 1 == std::ssize(task.events) && task.succeeded();
        const bool isInput = column == Flow::Lines;
        const bool exists = isInput || (column == Flow::Output ? hasEnded : progress.cursor >= 0);
        const Ink own
            = task.id.kind == TaskKind::Map ? Ink(Tone::Faint) : Ink(Tone::Partition, task.id.task);
        Item& frame
            = m_builder.box(m_layout.card(column, index), isInput ? Tone::Surface : Tone::Panel,
                            progress.isLost ? Tone::Warning : (exists ? own : Tone::Faint));
        frame.dashed = !exists;
        frame.target = {.task = progress.attempt};
        const Ink ink = column == Flow::Groups ? own : (exists ? Tone::Text : Tone::Muted);
        m_builder.label(m_layout.row(column, index, -1).adjusted(1, 0, 2, 0),
                        progress.isLost ? fill(Tr::tr("%1 failed"), title) : title,
                        column == Flow::Output ? Font::Small : Font::SmallStrong,
                        progress.isLost ? Tone::Warning : ink);
    }

    void drawInput(int index)
    {
        const Lane& lane = m_flow.columns[Flow::Lines][index];
        const Progress progress = progressOf(lane);
        const JobTrace& job = m_trace.jobs[m_flow.job];
        const int step = m_view.position.step;
        const bool isCut = m_timeline.jobAt(step) > m_flow.job
            || (m_timeline.jobAt(step) == m_flow.job && m_timeline.cue(step) != Cue::Opening);
        drawCard(Flow::Lines, index,
                 isCut ? titleOf(lane)
                       : oneLine(job.files[job.splits[index].ranges.front().file].name));
        const int rows = m_layout.lineRows(index);
        const int shown = rows < lane.rows ? rows - 1 : static_cast<int>(lane.stays.size());
        if (rows < lane.rows)
            m_builder.label(m_layout.row(Flow::Lines, index, shown).adjusted(1, 0, 0, 0),
                            "+ " + fill(Tr::tr("%1 more"), countText(lane.rows - shown)),
                            Font::Small, Tone::Muted);
        for (const Stay& line : std::span(lane.stays).first(shown)) {
            const QRectF rect = m_layout.row(Flow::Lines, index, line.row);
            m_cells[Flow::Lines][line.spot] = {rect, &line};
            const bool isAtHand = progress.isAt(line.born);
            if (isAtHand || m_builder.isFollowed(line.record))
                m_builder.box(rect.adjusted(-3, 0, 3, 0),
                              isAtHand ? Tone::AccentSoft : Tone::HighlightSoft, Tone::Faint);
            Item& text = m_builder.label(
                rect.adjusted(1, 0, 2, 0), inputText(m_trace, line.record), Font::Mono,
                isAtHand || line.born > progress.cursor ? Tone::Text : Tone::Muted);
            text.lines = m_layout.linesOf(Flow::Lines, index, line.row);
            text.target = targetOf(line, lane.attempt);
        }
    }

    void drawOutputCard(int index)
    {
        const TaskTrace& task = m_trace.task(m_flow.columns[Flow::Output][index].attempt);
        drawCard(Flow::Output, index, filesName(m_trace.jobs[m_flow.job], task));
    }

    [[nodiscard]] Target targetOf(const Stay& stay, int attempt) const
    {
        return {.record = stay.record,
                .task = attempt,
                .step = m_timeline.stepOf({attempt, stay.born})};
    }

    [[nodiscard]] qreal opacityOf(int family) const
    {
        return m_lit < 0 || family == m_lit ? 1 : 0.2;
    }

    Item& link(QPointF from, QPointF to, const Stay& stay, int partition, bool isStrong = false)
    {
        isStrong = isStrong || (m_lit >= 0 && stay.family == m_lit);
        Item& item = m_builder.line(Shape::Link, from, to,
                                    {isStrong ? Tone::Partition : Tone::PartitionMid, partition},
                                    isStrong ? 2 : 1.2);
        item.opacity = opacityOf(stay.family);
        return item;
    }

    [[nodiscard]] int partitionOf(const Stay& stay) const
    {
        return m_trace.record(stay.record).partition;
    }

    Item& chip(const FlowCell& cell, Place place)
    {
        const Stay& stay = *cell.first;
        Item& item = m_builder.chip(cell.rect, stay.record, place, cell.isActive,
                                    cell.isGone && stay.family != m_lit);
        item.thickness = 1.5;
        item.id = idOf(place, stay.spot);
        item.opacity = opacityOf(stay.family);
        item.target = targetOf(stay, cell.attempt);
        if (m_flow.isFolded) {
            const Family& family = m_flow.families[stay.family];
            item.text = family.example
                ? keyLabel(m_trace, family.example) + (family.hasSeveralKeys ? "…" : "")
                : Tr::tr("(others)");
            item.detail = timesText(cell.count);
        }
        return item;
    }

    void drawPairs()
    {
        for (const auto& [spot, cell] : m_cells[Flow::Pairs]) {
            const int lane = m_trace.task(cell.attempt).id.task;
            const auto line = m_cells[Flow::Lines].find(cell.first->source);
            const QRectF card = m_layout.card(Flow::Lines, lane);
            // What `setup` or `cleanup` writes comes from the task, and not from a line.
            QRectF from = m_layout.row(Flow::Lines, lane,
                                       cell.first->source ? m_layout.lineRows(lane) - 1 : -1);
            if (m_flow.isFolded)
                from.moveCenter(card.center());
            else if (line != m_cells[Flow::Lines].end())
                from = line->second.rect;
            link({card.right(), from.center().y()}, leftOf(cell.rect), *cell.first, -1);
            chip(cell, Place::Source).origin = QRectF(from.topLeft(), cell.rect.size());
        }
    }

    void drawSorted()
    {
        const auto isPair
            = [this](RecordRef record) { return m_trace.record(record).origin == Origin::Map; };
        for (const auto& [spot, cell] : m_cells[Flow::Sorted]) {
            std::optional<QRectF> origin;
            for (const RecordRef source :
                 m_flow.isFolded ? std::vector{spot} : uncombined(m_trace, spot, isPair)) {
                const auto pair = m_cells[Flow::Pairs].find(source);
                if (pair == m_cells[Flow::Pairs].end())
                    continue;
                origin = QRectF(pair->second.rect.topLeft(), cell.rect.size());
                const quint64 nth = m_linksFrom[source]++;
                link(rightOf(pair->second.rect), leftOf(cell.rect), *cell.first,
                     partitionOf(*cell.first))
                    .id = m_flow.isFolded ? 0 : idOf(Place::Result, source) ^ nth << 24U;
            }
            // Once it is copied, the record itself has gone on, and this is what it leaves behind.
            Item& item = chip(cell, cell.isGone ? Place::Index : Place::Main);
            item.origin = cell.isGone || !isPair(cell.first->record) ? beforeFusing(cell) : origin;
        }
    }

    /// A combiner's record shrinks out of the rows that it has just replaced.
    [[nodiscard]] QRectF beforeFusing(const FlowCell& cell) const
    {
        const TracedRecord& record = m_trace.record(cell.first->record);
        if (cell.isGone || m_flow.isFolded || record.cause < 0)
            return cell.rect;
        const qint64 rows = m_trace.task(cell.attempt).groups[record.cause].inputCount;
        return cell.rect.adjusted(0, 0, 0, static_cast<qreal>(rows - 1) * m_layout.pitch());
    }

    /// Records that are being copied rest between the two sides, each as near to its way as the
    /// others allow.
    void placeCrossings()
    {
        std::vector<FlowCell> crossing;
        for (int index = 0; index < laneCount(Flow::Copy); ++index) {
            const Lane& lane = m_flow.columns[Flow::Copy][index];
            const Progress progress = progressOf(lane);
            for (const Stay& stay : lane.stays) {
                const auto from = m_cells[Flow::Sorted].find(stay.spot);
                if (from == m_cells[Flow::Sorted].end() || stay.born > progress.cursor)
                    continue;
                from->second.isGone = true;
                QRectF rect = from->second.rect;
                rect.setWidth(m_layout.column(Flow::Copy).width());
                rect.moveCenter({m_layout.column(Flow::Copy).center().x(),
                                 (rect.center() + groupRect(index, stay).center()).y() / 2});
                if (progress.isAt(stay.born))
                    crossing.push_back({rect, &stay, lane.attempt, stay.count, true, false});
            }
        }
        std::ranges::stable_sort(crossing, {}, [](const FlowCell& cell) { return cell.rect.y(); });
        qreal top = 0;
        for (size_t index = 0; index < crossing.size(); ++index) {
            FlowCell& cell = crossing[index];
            const qreal lowest = m_layout.column(Flow::Copy).bottom()
                - static_cast<qreal>(crossing.size() - index) * m_layout.pitch();
            cell.rect.moveTop(std::max(top, std::min(cell.rect.top(), lowest)));
            top = cell.rect.top() + m_layout.pitch();
            m_cells[Flow::Copy][cell.first->spot] = cell;
        }
    }

    [[nodiscard]] QRectF groupRect(int lane, const Stay& copy) const
    {
        return m_layout.row(Flow::Groups, lane, copy.row);
    }

    void drawCopyLinks(int index)
    {
        for (const Stay& stay : m_flow.columns[Flow::Copy][index].stays) {
            const auto from = m_cells[Flow::Sorted].find(stay.spot);
            const int mapDone = m_timeline.landmarks(stay.record.task).mapDone;
            if (from == m_cells[Flow::Sorted].end()
                || m_timeline.cursor(stay.record.task, m_view.position.step) < mapDone)
                continue;
            const QPointF start = rightOf(from->second.rect);
            const QPointF end = leftOf(groupRect(index, stay));
            link(start, end, stay, index, m_cells[Flow::Copy].contains(stay.spot)).dashed
                = !from->second.isGone;
        }
    }

    void drawGroups(int index)
    {
        const Lane& copies = m_flow.columns[Flow::Copy][index];
        const Progress progress = progressOf(copies);
        std::vector<FlowCell> cells(copies.rows);
        std::vector<QStringList> values(copies.rows);
        for (const Stay& copy : copies.stays) {
            if (copy.born > progress.cursor || progress.isAt(copy.born))
                continue;
            FlowCell& cell = cells[copy.row];
            if (cell.count == 0)
                cell = {groupRect(index, copy), &copy, copies.attempt, 0, false, false};
            cell.count += copy.count;
            // The record flies in from where it was, and fades into its group.
            Item& arrival
                = chip({cell.rect, &copy, copies.attempt, copy.count, false, false}, Place::Main);
            arrival.opacity = 0;
            arrival.target = {};
            values[copy.row] << arrival.detail;
        }
        takeValues(index, cells, values);
        for (size_t row = 0; row < cells.size(); ++row) {
            if (cells[row].count == 0) {
                if (progress.cursor >= 0)
                    m_builder.placeholder(m_layout.row(Flow::Groups, index, static_cast<int>(row)));
                continue;
            }
            Item& group = chip(cells[row], Place::Object);
            group.id = idOf(Place::Object, copies.attempt, static_cast<int>(row));
            group.detail = m_flow.isFolded ? timesText(cells[row].count) : valuesText(values[row]);
            group.lines = m_layout.linesOf(Flow::Groups, index, static_cast<int>(row));
        }
    }

    /// Once a reducer has merged its copies, each group has its first key and its values in the
    /// order in which `reduce` gets them.
    void takeValues(int index, std::vector<FlowCell>& cells, std::vector<QStringList>& values) const
    {
        const Lane& lane = m_flow.columns[Flow::Groups][index];
        const Progress progress = progressOf(lane);
        if (lane.stays.empty() || progress.cursor < lane.stays.front().born)
            return;
        std::vector<bool> isBegun(cells.size());
        for (const Stay& value : lane.stays) {
            FlowCell& cell = cells[value.row];
            cell.isActive = cell.isActive || progress.isAt(value.born);
            if (!isBegun[value.row]) {
                isBegun[value.row] = true;
                cell.first = &value;
                values[value.row].clear();
            }
            if (!m_flow.isFolded)
                values[value.row] << valueLabel(m_trace, value.record);
        }
    }

    void drawOutput()
    {
        for (const auto& [spot, cell] : m_cells[Flow::Output]) {
            const Stay& stay = *cell.first;
            const int lane = m_trace.task(cell.attempt).id.task;
            const QRectF from = m_flow.hasShuffle()
                ? m_layout.row(Flow::Groups, lane, stay.source.index)
                : m_cells[Flow::Pairs][stay.source].rect;
            link(rightOf(from), leftOf(cell.rect) - QPointF(3, 0), stay,
                 m_flow.hasShuffle() ? lane : -1);
            if (cell.isActive || m_builder.isFollowed(stay.record))
                m_builder.box(cell.rect.adjusted(-3, 0, 3, 0),
                              cell.isActive ? Tone::AccentSoft : Tone::HighlightSoft);
            const bool isOneLine = cell.count == 1;
            Item& text = m_builder.label(
                cell.rect.adjusted(1, 0, 2, 0),
                isOneLine ? outputText(m_trace, stay.record) : "+ " + recordsText(cell.count),
                isOneLine ? Font::Mono : Font::Small, isOneLine ? Tone::Text : Tone::Muted);
            text.lines = m_layout.linesOf(Flow::Output, lane, stay.row);
            text.opacity = opacityOf(stay.family);
            text.id = idOf(Place::File, spot);
            text.origin = QRectF(from.topLeft(), text.rect.size());
            text.target = targetOf(stay, cell.attempt);
        }
    }

    SceneBuilder& m_builder;
    const Timeline& m_timeline;
    const Trace& m_trace;
    const Flow& m_flow;
    const SceneChoice& m_view;
    FlowLayout m_layout;
    int m_lit;                               ///< The family under the pointer, or -1.
    std::map<RecordRef, quint8> m_linksFrom; ///< A combiner may make several records of one pair.
    std::array<std::map<RecordRef, FlowCell>, Flow::ColumnCount> m_cells; ///< By column and spot.
};

} // namespace

void drawFlow(SceneBuilder& builder, const Timeline& timeline, const Flow& flow,
              const SceneChoice& view, const QRectF& area)
{
    FlowDrawing(builder, timeline, flow, view, area).draw();
}

} // namespace ui
