#include "ui/scene/close_ups/close_ups.h"

namespace ui {
namespace {

using namespace engine;

class CopyDrawing {
public:
    CopyDrawing(SceneBuilder& builder, const TaskState& state, QRectF area)
        : m_builder(builder)
        , m_state(state)
        , m_maps(column(cutLeft(area, std::min(150.0, area.width() * 0.22)), TaskKind::Map,
                        std::max<qint64>(0, state.counter(Counter::ShuffledMaps) - 1),
                        Tr::tr("Map outputs")))
        , m_reducers(column(cutRight(area, std::min(170.0, area.width() * 0.37)), TaskKind::Reduce,
                            state.task().id.task, Tr::tr("Reducers")))
    {
    }

    void draw()
    {
        const qreal scale = bandScale();
        std::map<int, qreal> arrivedAt;
        for (int reducer = m_reducers.visible.first; reducer < m_reducers.visible.end(); ++reducer)
            arrivedAt[reducer]
                = m_reducers.rect(reducer).center().y() - widthTo(reducer) * scale / 2;
        for (int map = m_maps.visible.first; map < m_maps.visible.end(); ++map) {
            QRectF row = m_maps.rect(map);
            const QRectF file = cutRight(row, 16, 8);
            qreal y = file.center().y() - widthFrom(map) * scale / 2;
            for (auto& [reducer, arrival] : arrivedAt) {
                const qreal width = bytes(map, reducer) * scale;
                drawBand(map, reducer, {file.left(), y, file.width(), width}, arrival + width / 2);
                y += width;
                arrival += width;
            }
            m_builder.taskBox(centred(row.center(), row.width(), std::min(row.height(), 28.0)),
                              m_state.of(TaskKind::Map, map), false);
        }
        for (const auto& [reducer, arrival] : arrivedAt)
            drawReducer(reducer);
        if (m_state.nowIs(EventKind::Copy))
            drawCrossing(m_state.task().runs[m_state.now()->item]);
    }

private:
    Rows column(QRectF area, TaskKind kind, qint64 focus, const QString& heading)
    {
        m_builder.heading(area, heading);
        const int count = m_state.count(kind);
        return m_builder.rows(area, count, focus,
                              std::clamp(area.height() / std::max(count, 1), 36.0, 130.0));
    }

    [[nodiscard]] TaskState reducerShot(int reducer) const
    {
        return reducer == m_state.task().id.task ? m_state : m_state.of(TaskKind::Reduce, reducer);
    }

    [[nodiscard]] qreal bytes(int map, int reducer) const
    {
        const TaskState state = m_state.of(TaskKind::Map, map);
        return state.reached(state.marks().mapDone)
            ? static_cast<qreal>(state.task().runs[state.task().outputRuns[reducer]].bytes)
            : 0;
    }

    [[nodiscard]] qreal widthFrom(int map) const
    {
        qreal sum = 0;
        for (int reducer = m_reducers.visible.first; reducer < m_reducers.visible.end(); ++reducer)
            sum += bytes(map, reducer);
        return sum;
    }

    [[nodiscard]] qreal widthTo(int reducer) const
    {
        qreal sum = 0;
        for (int map = m_maps.visible.first; map < m_maps.visible.end(); ++map)
            sum += bytes(map, reducer);
        return sum;
    }

    /// Pixels for a byte, such that the widest end of any band just fits its row.
    [[nodiscard]] qreal bandScale() const
    {
        qreal scale = 0.5;
        for (int map = m_maps.visible.first; map < m_maps.visible.end(); ++map)
            scale
                = std::min(scale, std::min(m_maps.pitch - 8, 90.0) / std::max(1.0, widthFrom(map)));
        for (int reducer = m_reducers.visible.first; reducer < m_reducers.visible.end(); ++reducer)
            scale = std::min(
                scale, std::min(m_reducers.pitch - 8, 70.0) / std::max(1.0, widthTo(reducer)));
        return scale;
    }

    void drawBand(int map, int reducer, const QRectF& segment, qreal arrivalY)
    {
        if (segment.height() == 0)
            return;
        const TaskState state = reducerShot(reducer);
        const qint64 copied = state.counter(Counter::ShuffledMaps);
        const bool isNow = state.nowIs(EventKind::Copy) && map + 1 == copied;
        const QPointF end(m_reducers.area.left(), arrivalY);
        Item& band = m_builder.line(Shape::Link, rightOf(segment), end,
                                    {map < copied ? Tone::Partition : Tone::PartitionSoft, reducer},
                                    std::max(1.0, segment.height() - 1));
        const qreal whenCopied = state.index != m_state.index ? 0.14 : (isNow ? 0.75 : 0.35);
        band.opacity = map >= copied ? 0.8 : whenCopied;
        m_builder.box(segment.adjusted(0, 0, 0, segment.height() > 3 ? -1 : 0),
                      {Tone::Partition, reducer});
        if (segment.height() >= 12)
            m_builder.marker(segment.center(), 8, reducer).fill = {Tone::OnStrong, reducer};
    }

    /// The records of the segment that is on its way, halfway along its band.
    void drawCrossing(const TracedRun& run)
    {
        constexpr qreal pitch = 22;
        const QRectF from = m_maps.rect(run.number);
        const QRectF to = m_reducers.rect(m_state.task().id.task);
        const qreal height
            = std::min(static_cast<qreal>(run.records.size() + 1) * pitch, m_maps.area.height());
        const qreal width = std::max(90.0, m_builder.chipWidth(run.records));
        QRectF area = centred((rightOf(from) + leftOf(to)) / 2,
                              std::min(width, to.left() - from.right() - 20), height);
        area.moveTop(std::max(m_maps.area.top(),
                              std::min(area.top() + pitch / 2, m_maps.area.bottom() - height)));
        const Rows rows = m_builder.rows(area, std::ssize(run.records), 0, pitch,
                                         run.count - std::ssize(run.records));
        for (int index = 0; index < rows.visible.end(); ++index) {
            Item& chip = m_builder.chip(rows.rect(index), run.records[index], Place::Main);
            chip.stroke = Tone::Panel;
            chip.origin = centred(rightOf(from), chip.rect.width(), chip.rect.height());
        }
    }

    void drawReducer(int reducer)
    {
        const TaskState state = reducerShot(reducer);
        QRectF rect = m_reducers.rect(reducer);
        rect = centred(rect.center(), rect.width(), std::min(rect.height(), 74.0));
        Item& frame
            = m_builder.box(rect, {Tone::PartitionSoft, reducer}, {Tone::Partition, reducer});
        frame.thickness = state.index == m_state.index ? 2 : 1;
        frame.target = {.task = state.index};
        const int lines = rect.height() >= 54 ? 2 : 1;
        QRectF text = centred(rect.center(), rect.width() - 8, 15 + lines * wrappedLineHeight);
        m_builder.centredLabel(cutTop(text, 15),
                               partitionText(reducer).section(u' ', 0, 0) + u' '
                                   + taskName(TaskKind::Reduce, reducer),
                               Font::SmallStrong, {Tone::Partition, reducer});
        m_builder
            .centredLabel(text,
                          fill(Tr::tr("%1 of %2 maps · %3"), state.counter(Counter::ShuffledMaps),
                               m_state.count(TaskKind::Map),
                               sizeText(state.counter(Counter::ReduceShuffleBytes))),
                          Font::Small, Tone::Muted)
            .lines = lines;
    }

    SceneBuilder& m_builder;
    const TaskState& m_state;
    Rows m_maps;
    Rows m_reducers;
};

/// A run's size and, if the box is tall enough, its keys.
void drawHeld(SceneBuilder& builder, const TaskState& state, const TracedRun& run, QRectF box)
{
    constexpr size_t mostKeys = 30;
    builder.box(box, {Tone::PartitionSoft, run.partition});
    box.adjust(6, 0, -4, 0);
    builder.label(cutTop(box, 19),
                  runName(run) + " · "
                      + (run.count < 1000 ? recordsText(run.count) : sizeText(run.bytes)),
                  Font::Small);
    if (box.height() < SceneBuilder::lineHeight)
        return;
    QStringList keys;
    for (const RecordRef record :
         std::span(run.records).first(std::min(run.records.size(), mostKeys)))
        keys << keyLabel(state.trace, record);
    keys.removeDuplicates();
    builder.label(box, keys.join(", "), Font::SmallStrong, {Tone::Partition, run.partition}).lines
        = 1 + static_cast<int>((box.height() - SceneBuilder::lineHeight) / wrappedLineHeight);
}

/// The runs that the reducer holds: copied, and not yet merged into another.
void drawHoldings(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    const TaskTrace& task = state.task();
    std::vector<bool> merged(task.runs.size());
    for (size_t merge = 0; merge < task.merges.size(); ++merge) {
        for (const int run : task.merges[merge].inputs)
            merged[run] = state.reached(state.marks().merges[merge].end);
    }
    for (const bool inMemory : {true, false}) {
        std::vector<const TracedRun*> held;
        for (size_t run = 0; run < task.runs.size(); ++run) {
            if (state.reached(state.marks().runReady[run]) && !merged[run]
                && task.runs[run].count > 0
                && (task.runs[run].kind == RunKind::InMemory) == inMemory)
                held.push_back(&task.runs[run]);
        }
        const bool usesDisk = std::ranges::any_of(
            task.runs, [](const TracedRun& run) { return run.kind == RunKind::OnDisk; });
        QRectF half
            = inMemory ? cutTop(area, usesDisk ? area.height() / 2 : area.height() - 72, 4) : area;
        builder.heading(half,
                        inMemory ? fill(Tr::tr("In memory (up to %1)"),
                                        sizeText(state.job.settings.copyMemory()))
                                 : Tr::tr("On its disk"));
        const qreal share = (half.height() + 4)
            / std::max(state.count(TaskKind::Map), static_cast<int>(held.size()));
        const bool namesKeys = static_cast<qreal>(held.size()) * 42 <= half.height() + 4;
        const Rows rows = builder.rows(half, std::ssize(held), std::ssize(held),
                                       namesKeys ? (share >= 57 ? 57 : 42) : 23);
        for (int index = rows.visible.first; index < rows.visible.end(); ++index)
            drawHeld(builder, state, *held[index], rows.rect(index));
        if (held.empty())
            builder.placeholder(cutTop(half, 19));
    }
}

/// What the reducer has copied so far, as a bar, beside what that would be without compression.
void drawSaving(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    const TaskTrace& task = state.task();
    qint64 most = 1;
    std::array<qint64, 2> copied{};
    std::array<qint64, 2> inAll{};
    for (size_t index = 0; index < task.runs.size(); ++index) {
        const TracedRun& run = task.runs[index];
        if (run.kind != RunKind::InMemory && run.kind != RunKind::OnDisk)
            continue;
        inAll = {inAll[0] + run.plainBytes, inAll[1] + run.fileBytes};
        most = std::max(inAll[0], inAll[1]);
        if (state.reached(state.marks().runReady[index]))
            copied = inAll;
    }
    const std::array names{Tr::tr("Uncompressed"), Tr::tr("Copied")};
    for (size_t bar = 0; bar < names.size(); ++bar) {
        QRectF row = cutTop(area, 18, 2);
        builder.label(cutLeft(row, 100, 8), names.at(bar), Font::SmallStrong, Tone::Muted,
                      Qt::AlignRight);
        const qreal width
            = (row.width() - 80) * static_cast<qreal>(copied.at(bar)) / static_cast<qreal>(most);
        builder.box(cutLeft(row, width, 6).adjusted(0, 3, 0, -3),
                    {bar == 0 ? Tone::PartitionSoft : Tone::Partition, task.id.task});
        builder.label(row, sizeText(copied.at(bar)), Font::Small);
    }
}

} // namespace

QString drawCopy(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    if (state.job.settings.mapCodec != Codec::None)
        drawSaving(builder, state, cutBottom(area, 40, 8));
    drawHoldings(builder, state, cutRight(area, std::min(230.0, area.width() * 0.28), 18));
    CopyDrawing(builder, state, area).draw();
    return Tr::tr("copying its partition from each map");
}

} // namespace ui
