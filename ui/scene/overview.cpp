#include "ui/scene/overview.h"

#include "ui/scene/close_ups/ring.h"

namespace ui {
namespace {

using namespace engine;

enum Column {
    SplitColumn,
    MapColumn,
    BufferColumn,
    SpillColumn,
    MergeColumn,
    CopyColumn,
    ReduceColumn,
    OutputColumn,
    ColumnCount
};

/// Where one task's things are drawn.
using Stations = std::array<QRectF, ColumnCount>;

class Overview {
public:
    Overview(SceneBuilder& builder, const TaskState& state) : m_builder(builder), m_state(state) {}

    void draw(Phase phase, QRectF area)
    {
        drawHeadings(phase, area);
        const int reducers = m_state.count(TaskKind::Reduce);
        // Until the input is cut, nobody knows how many maps there will be.
        if (m_state.timeline.cue(m_state.step) == Cue::Opening
            && m_state.job.files.size() != m_state.job.splits.size())
            drawUncutFiles();
        else
            layOutLanes(TaskKind::Map, m_columns[SplitColumn].united(m_columns[MergeColumn]), 29,
                        96, m_maps);
        layOutLanes(TaskKind::Reduce, m_columns[ReduceColumn].united(m_columns[OutputColumn]), 19.5,
                    36, m_reducers);
        drawCopyLinks();
        for (const auto& [map, stations] : m_maps)
            drawMapLane(shotOf(TaskKind::Map, map), stations, reducers == 0);
        for (const auto& [reducer, stations] : m_reducers)
            drawReduceLane(shotOf(TaskKind::Reduce, reducer), stations);
        for (const auto& [map, stations] : m_maps)
            drawMovingRecords(shotOf(TaskKind::Map, map), stations);
        for (const auto& [reducer, stations] : m_reducers)
            drawMovingRecords(shotOf(TaskKind::Reduce, reducer), stations);
    }

private:
    [[nodiscard]] bool isInFocus(TaskKind kind, int task) const
    {
        return m_state.hasTask() && m_state.task().id.kind == kind
            && m_state.task().id.task == task;
    }

    [[nodiscard]] TaskState shotOf(TaskKind kind, int task) const
    {
        return isInFocus(kind, task) ? m_state : m_state.of(kind, task);
    }

    void drawHeadings(Phase phase, QRectF area)
    {
        constexpr std::array weights{1.5, 0.86, 0.7, 0.8, 0.86, 0.68, 1.25, 1.44};
        constexpr std::array phases{Phase::Split, Phase::Map,  Phase::Buffer, Phase::Spill,
                                    Phase::Merge, Phase::Copy, Phase::Reduce, Phase::Output};
        const bool reduceSideMerge = phase == Phase::Merge && m_state.hasTask()
            && m_state.task().id.kind == TaskKind::Reduce;
        const Phase marked
            = reduceSideMerge ? Phase::Copy : (phase == Phase::Buffer ? phase : stretchOf(phase));
        const qreal unit = area.width() / std::accumulate(weights.begin(), weights.end(), 0.0);
        for (size_t column = 0; column < weights.size(); ++column) {
            m_columns.at(column) = cutLeft(area, weights.at(column) * unit);
            if (phases.at(column) == marked) // It slides, and so must lie under all the headings.
                m_builder.box(m_columns.at(column), Tone::AccentSoft).id
                    = idOf(Place::Object, -1, 0);
        }
        for (size_t column = 0; column < weights.size(); ++column) {
            QRectF& rect = m_columns.at(column);
            const bool isMarked = phases.at(column) == marked;
            m_builder
                .centredLabel(cutTop(rect, 20, 2), phaseTitle(phases.at(column)), Font::SmallStrong,
                              isMarked ? Tone::Accent : Tone::Muted)
                .target = {.phase = phases.at(column)};
        }
    }

    void layOutLanes(TaskKind kind, QRectF area, qreal leastPitch, qreal mostPitch,
                     std::map<int, Stations>& lanes)
    {
        const int total = m_state.count(kind);
        const int focus
            = m_state.hasTask() && m_state.task().id.kind == kind ? m_state.task().id.task : 0;
        if (total * leastPitch > area.height()) {
            const QRectF note = cutBottom(area, 14, 1);
            const int shown = static_cast<int>(area.height() / leastPitch);
            m_builder.label(
                note.adjusted(6, 0, 0, 0),
                fill(kind == TaskKind::Map ? Tr::tr("%1 of %2 maps") : Tr::tr("%1 of %2 reducers"),
                     shown, total),
                Font::Small, Tone::Muted);
        }
        const Visible visible(total, focus, static_cast<qsizetype>(area.height() / leastPitch));
        const qreal pitch = std::min(mostPitch, area.height() / std::max(visible.count, 1));
        for (int task = visible.first; task < visible.end(); ++task) {
            const qreal y
                = area.center().y() + (task - visible.first - (visible.count - 1) / 2.0) * pitch;
            for (size_t column = 0; column < m_columns.size(); ++column) {
                const bool tall
                    = column == SplitColumn || column == BufferColumn || column == SpillColumn;
                const qreal height = std::min(pitch - (tall ? 5 : 2.5), tall ? 66.0 : 28.0);
                const qreal width = column == BufferColumn
                    ? std::min(height, m_columns.at(column).width() - 8)
                    : std::min(112.0, m_columns.at(column).width() - 10);
                lanes[task].at(column) = centred({m_columns.at(column).center().x(), y}, width,
                                                 column == BufferColumn ? width : height);
            }
        }
    }

    void drawUncutFiles()
    {
        const std::vector<InputFile>& files = m_state.job.files;
        const QRectF column = m_columns[SplitColumn];
        const QRectF card = centred(column.center(), column.width() - 6, 40);
        m_builder.box(card, Tone::Surface, Tone::Line);
        m_builder
            .labelKeepingEnds(card.adjusted(2, 0, -2, 0),
                              files.size() == 1 ? oneLine(files.front().name)
                                                : fill(Tr::tr("%1 files"), files.size()),
                              Font::Small, Tone::Text)
            .alignment = Qt::AlignHCenter;
        const QRectF maps
            = m_columns[MapColumn].united(m_columns[MergeColumn]).adjusted(8, 8, -4, -8);
        m_builder.line(Shape::Line, rightOf(card), leftOf(maps), Tone::Line);
        m_builder.placeholder(maps, Tone::Faint);
        m_builder.centredLabel(maps, Tr::tr("one map for each split"), Font::Small, Tone::Muted);
    }

    void drawCopyLinks()
    {
        for (const auto& [reducer, to] : m_reducers) {
            const qint64 copied = shotOf(TaskKind::Reduce, reducer).counter(Counter::ShuffledMaps);
            for (const auto& [map, from] : m_maps) {
                m_builder.line(Shape::Link, rightOf(from[MergeColumn]), leftOf(to[ReduceColumn]),
                               map < copied ? Ink(Tone::PartitionMid, reducer) : Ink(Tone::Track),
                               map < copied ? 1.6 : 1);
            }
        }
    }

    void drawMapLane(const TaskState& map, const Stations& at, bool mapOnly)
    {
        m_builder.line(Shape::Line, rightOf(at[SplitColumn]),
                       leftOf(at[mapOnly ? OutputColumn : MergeColumn]), Tone::Line);
        drawSplitCard(map, at[SplitColumn]);
        m_builder.taskBox(at[MapColumn], map, map.index == m_state.index);
        if (mapOnly) {
            drawFileCard(map, at[OutputColumn]);
            return;
        }
        const QRectF& ring = at[BufferColumn];
        m_builder.arc(ring, ring.width() / 2, 0, 360, Tone::Panel).target
            = {.task = map.index, .phase = Phase::Buffer};
        drawSmallRing(m_builder, map, ring);
        drawSpills(map, at[SpillColumn]);

        const QRectF& file = at[MergeColumn];
        if (std::ranges::any_of(map.task().outputRuns, [&](int run) {
                return map.task().runs[run].kind == RunKind::MapOutput
                    ? map.reached(map.marks().runReady[run])
                    : map.reached(map.marks().mapDone);
            })) {
            m_builder.segmentBar(file, map, map.task().outputRuns);
        } else {
            m_builder.box(file, Tone::Panel, Tone::Line).dashed = true;
            m_builder.centredLabel(file, "file.out", Font::Small, Tone::Muted);
        }
    }

    void drawSplitCard(const TaskState& map, QRectF card)
    {
        m_builder.box(card, Tone::Surface, Tone::Line).target
            = {.task = map.index, .phase = Phase::Split};
        const Split& split = map.job.splits[map.task().id.task];
        card.adjust(4, 2, -4, -3);
        m_builder
            .labelKeepingEnds(cutTop(card, 16, 1).adjusted(-2, 0, 2, 0),
                              split.ranges.size() > 1
                                  ? fill(Tr::tr("%1 files"), split.ranges.size())
                                  : oneLine(map.job.files[split.ranges.front().file].name),
                              Font::Small, Tone::Text)
            .alignment = Qt::AlignHCenter;
        const int counted
            = map.timeline.countedAttempt(map.jobIndex, TaskKind::Map, map.task().id.task);
        const qint64 lines = map.trace.task(counted).counters[Counter::MapInputRecords];
        const qint64 shown = std::min(lines, static_cast<qint64>(card.height() / 5));
        for (qint64 line = 0; line < shown; ++line) {
            const bool read = line * lines < map.counter(Counter::MapInputRecords) * shown;
            m_builder.box(cutTop(card, 3, 2).adjusted(3, 0, -3, 0),
                          read ? Tone::Muted : Tone::Line);
        }
    }

    void drawSpills(const TaskState& map, QRectF stack)
    {
        const auto& spills = map.marks().spills;
        const auto started = static_cast<int>(
            std::ranges::upper_bound(spills, map.cursor, {}, &Landmarks::Interval::start)
            - spills.begin());
        const int room = std::max(3, static_cast<int>(stack.height() / 11));
        const int shown = started > room ? std::max(1, static_cast<int>((stack.height() - 14) / 11))
                                         : std::max(started, 1);
        const qreal pitch = std::min(20.0, (stack.height() - (started > room ? 14 : 0)) / shown);
        stack = centred(stack.center(), stack.width(), shown * pitch + (started > room ? 14 : 0));
        if (started > room)
            m_builder.centredLabel(cutTop(stack, 14), fill("+ %1", started - shown), Font::Small,
                                   Tone::Muted);
        if (started == 0)
            m_builder.box(stack, Tone::Panel, Tone::Line).dashed = true;
        for (int spill = started - shown; spill >= 0 && spill < started; ++spill)
            m_builder.segmentBar(cutTop(stack, pitch).adjusted(0, 0.5, 0, -0.5), map,
                                 map.task().spills[spill].runs);
    }

    void drawReduceLane(const TaskState& reducer, const Stations& at)
    {
        m_builder.line(Shape::Line, rightOf(at[ReduceColumn]), leftOf(at[OutputColumn]),
                       Tone::Line);
        m_builder.taskBox(at[ReduceColumn], reducer, reducer.index == m_state.index);
        drawFileCard(reducer, at[OutputColumn]);
    }

    void drawFileCard(const TaskState& state, const QRectF& card)
    {
        const TaskTrace& task = state.task();
        const bool committed = state.hasEnded() && task.succeeded();
        const bool hasData = (committed || !state.hasEnded())
            && std::ranges::any_of(task.files, [&](const TracedFile& file) {
                                 return writtenOf(state, file).second > 0;
                             });
        const int partition = task.id.kind == TaskKind::Reduce ? task.id.task : -1;
        Item& frame
            = m_builder.box(card, hasData ? Ink(Tone::PartitionSoft, partition) : Tone::Panel,
                            committed ? Ink(Tone::Partition, partition) : Tone::Line);
        frame.dashed = !committed;
        frame.target = {.task = state.index, .phase = Phase::Output};
        m_builder
            .labelKeepingEnds(card.adjusted(1, 0, -1, 0),
                              committed || state.job.spec.outputFormat != OutputFormat::Custom
                                  ? filesName(state.job, task)
                                  : Tr::tr("its own files"),
                              Font::Small, committed ? Tone::Text : Tone::Muted)
            .alignment = Qt::AlignHCenter;
    }

    void drawMovingRecords(const TaskState& state, const Stations& at)
    {
        const Event* event = state.now();
        if (event == nullptr)
            return;
        const TaskTrace& task = state.task();
        const bool isMap = task.id.kind == TaskKind::Map;
        const std::span one(&event->record, 1);
        switch (event->kind) {
        case EventKind::Read: return drawTokens(one, at[SplitColumn], at[MapColumn]);
        case EventKind::Write: return drawTokens(one, at[MapColumn], at[BufferColumn]);
        case EventKind::Segment:
            return drawTokens(task.runs[task.spills[event->item].runs[event->part]].records,
                              at[BufferColumn], at[SpillColumn]);
        case EventKind::MergeTake:
            if (task.runs[task.merges[event->item].output].kind == RunKind::MapOutput)
                drawTokens(one, at[SpillColumn], at[MergeColumn]);
            return;
        case EventKind::Copy: {
            const auto source = m_maps.find(task.runs[event->item].number);
            return drawTokens(task.runs[event->item].records,
                              source == m_maps.end() ? m_columns[MergeColumn]
                                                     : source->second[MergeColumn],
                              at[ReduceColumn]);
        }
        case EventKind::Output:
            return drawTokens(one, at[isMap ? MapColumn : ReduceColumn], at[OutputColumn],
                              isMap ? -1 : task.id.task);
        default: return;
        }
    }

    /// They come to rest in a row that ends at the station's left edge.
    void drawTokens(std::span<const RecordRef> records, const QRectF& from, const QRectF& to,
                    int partition = -1)
    {
        constexpr qreal size = 10;
        const qreal room = std::max(size, to.left() - from.right() - size);
        const qsizetype shown = std::min<qsizetype>(std::ssize(records), 6);
        for (qsizetype index = shown - 1; index >= 0; --index) {
            const RecordRef record = records[index];
            const qreal back
                = static_cast<qreal>(index) * std::min(size + 1, room / static_cast<qreal>(shown));
            Item& token
                = m_builder.marker(leftOf(to) - QPointF(back + 2, 0), size,
                                   std::max(partition, m_state.trace.record(record).partition));
            token.stroke = Tone::Panel;
            token.followed = m_builder.isFollowed(record);
            token.id = idOf(Place::Token, record);
            token.origin = centred(from.center(), size, size);
            token.target = {.record = record};
        }
    }

    SceneBuilder& m_builder;
    const TaskState& m_state;
    Stations m_columns;
    std::map<int, Stations> m_maps;
    std::map<int, Stations> m_reducers;
};

} // namespace

void drawOverview(SceneBuilder& builder, const TaskState& state, Phase phase, QRectF area)
{
    Overview(builder, state).draw(phase, area);
}

} // namespace ui
