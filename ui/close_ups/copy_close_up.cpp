#include "ui/close_ups/close_ups.h"

namespace ui {
namespace {

using namespace engine;

class CopyDrawing {
public:
    CopyDrawing(Sketch& sketch, const Shot& shot, QRectF area)
        : m_sketch(sketch)
        , m_shot(shot)
        , m_maps(column(cutLeft(area, std::min(150.0, area.width() * 0.24)), TaskKind::Map,
                        std::max<qint64>(0, shot.counter(Counter::ShuffledMaps) - 1),
                        Tr::tr("Map outputs")))
        , m_reducers(column(cutRight(area, std::min(170.0, area.width() * 0.42)), TaskKind::Reduce,
                            shot.task().id.task, Tr::tr("Reducers")))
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
            m_sketch.taskBox(centred(row.center(), row.width(), std::min(row.height(), 28.0)),
                             m_shot.of(TaskKind::Map, map), false);
        }
        for (const auto& [reducer, arrival] : arrivedAt)
            drawReducer(reducer);
    }

private:
    Rows column(QRectF area, TaskKind kind, qint64 focus, const QString& heading)
    {
        m_sketch.heading(area, heading);
        const int count = m_shot.count(kind);
        return m_sketch.rows(area, count, focus,
                             std::clamp(area.height() / std::max(count, 1), 36.0, 130.0));
    }

    [[nodiscard]] Shot reducerShot(int reducer) const
    {
        return reducer == m_shot.task().id.task ? m_shot : m_shot.of(TaskKind::Reduce, reducer);
    }

    [[nodiscard]] qreal bytes(int map, int reducer) const
    {
        const Shot shot = m_shot.of(TaskKind::Map, map);
        return shot.reached(shot.marks().mapDone)
            ? static_cast<qreal>(shot.task().runs[shot.task().outputRuns[reducer]].bytes)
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
        const Shot shot = reducerShot(reducer);
        const qint64 copied = shot.counter(Counter::ShuffledMaps);
        const bool isNow = shot.nowIs(EventKind::Copy) && map + 1 == copied;
        const QPointF end(m_reducers.area.left(), arrivalY);
        Item& band = m_sketch.line(Shape::Link, rightOf(segment), end,
                                   {map < copied ? Tone::Partition : Tone::PartitionSoft, reducer},
                                   std::max(1.0, segment.height() - 1));
        band.opacity = map >= copied ? 0.8 : (isNow && shot.index == m_shot.index ? 0.75 : 0.35);
        m_sketch.box(segment.adjusted(0, 0, 0, segment.height() > 3 ? -1 : 0),
                     {Tone::Partition, reducer});
        if (segment.height() >= 12)
            m_sketch.marker(segment.center(), 8, reducer).fill = {Tone::OnStrong, reducer};
        if (!isNow)
            return;
        Item& parcel
            = m_sketch.box(centred(end - QPointF(6, 0), 12, std::max(3.0, segment.height())),
                           {Tone::Partition, reducer});
        parcel.id = idOf(Place::Result, shot.index, map);
        parcel.origin = segment;
    }

    void drawReducer(int reducer)
    {
        const Shot shot = reducerShot(reducer);
        QRectF rect = m_reducers.rect(reducer);
        rect = centred(rect.center(), rect.width(), std::min(rect.height(), 74.0));
        Item& frame
            = m_sketch.box(rect, {Tone::PartitionSoft, reducer}, {Tone::Partition, reducer});
        frame.thickness = shot.index == m_shot.index ? 2 : 1;
        frame.target = {.task = shot.index};
        QRectF text = centred(rect.center(), rect.width() - 8, 30);
        m_sketch.centredLabel(cutTop(text, 15),
                              partitionText(reducer).section(u' ', 0, 0) + u' '
                                  + taskName(TaskKind::Reduce, reducer),
                              Font::SmallStrong, {Tone::Partition, reducer});
        m_sketch.centredLabel(text,
                              fill(Tr::tr("%1 of %2 · %3"), shot.counter(Counter::ShuffledMaps),
                                   m_shot.count(TaskKind::Map),
                                   sizeText(shot.counter(Counter::ReduceShuffleBytes))),
                              Font::Small, Tone::Muted);
    }

    Sketch& m_sketch;
    const Shot& m_shot;
    Rows m_maps;
    Rows m_reducers;
};

/// The runs that the reducer holds: copied, and not yet merged into another.
void drawHoldings(Sketch& sketch, const Shot& shot, QRectF area)
{
    const TaskTrace& task = shot.task();
    std::vector<bool> merged(task.runs.size());
    for (size_t merge = 0; merge < task.merges.size(); ++merge) {
        for (const int run : task.merges[merge].inputs)
            merged[run] = shot.reached(shot.marks().merges[merge].end);
    }
    for (const bool inMemory : {true, false}) {
        std::vector<const TracedRun*> held;
        for (size_t run = 0; run < task.runs.size(); ++run) {
            if (shot.reached(shot.marks().runReady[run]) && !merged[run] && task.runs[run].count > 0
                && (task.runs[run].kind == RunKind::InMemory) == inMemory)
                held.push_back(&task.runs[run]);
        }
        QRectF half = inMemory ? cutTop(area, area.height() / 2, 4) : area;
        sketch.heading(half,
                       inMemory ? fill(Tr::tr("In memory (up to %1)"),
                                       sizeText(shot.job.settings.copyMemory()))
                                : Tr::tr("On its disk"));
        const Rows rows = sketch.rows(half, std::ssize(held), std::ssize(held), 23);
        for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
            sketch.box(rows.rect(index), {Tone::PartitionSoft, task.id.task});
            sketch.label(rows.rect(index).adjusted(6, 0, -4, 0),
                         runName(*held[index]) + " · "
                             + (held[index]->count < 1000 ? recordsText(held[index]->count)
                                                          : sizeText(held[index]->bytes)),
                         Font::Small);
        }
        if (held.empty())
            sketch.placeholder(cutTop(half, 19));
    }
}

} // namespace

QString drawCopy(Sketch& sketch, const Shot& shot, QRectF area)
{
    drawHoldings(sketch, shot, cutRight(area, std::min(230.0, area.width() * 0.28), 18));
    CopyDrawing(sketch, shot, area).draw();
    return Tr::tr("copying its partition from each map");
}

} // namespace ui
