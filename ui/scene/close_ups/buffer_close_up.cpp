#include "engine/stages/map/ring_buffer.h"
#include "ui/scene/close_ups/close_ups.h"
#include "ui/scene/close_ups/ring.h"

namespace ui {
namespace {

using namespace engine;

/// The unlocked records, each with what it costs.
void drawFilling(SceneBuilder& builder, const TaskState& state, QRectF area, const QRectF& from,
                 const QString& heading)
{
    const std::vector<RecordRef> records = state.filling();
    const bool roomForSizes = area.width() > 230;
    QRectF sizes = roomForSizes ? cutRight(area, 108, 10) : QRectF();
    area.setWidth(std::min(area.width(), 260.0));
    sizes.moveLeft(area.right() + 10);
    builder.heading(area, heading);
    if (roomForSizes)
        builder.heading(sizes, Tr::tr("Record + index"));
    const qint64 inRing = state.ring().index.length / RingBuffer::entrySize;
    const Rows rows
        = builder.recordRows(area, std::ssize(records), std::ssize(records), inRing, inRing);
    for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
        const QRectF row = rows.rect(index);
        const bool isNew = state.nowIs(EventKind::Write) && state.now()->record == records[index];
        Item& chip = builder.chip(row, records[index], Place::Main, isNew);
        if (isNew)
            chip.origin = QRectF(from.topLeft(), row.size());
        if (roomForSizes) {
            builder.label(
                {sizes.left(), row.top(), sizes.width(), row.height()},
                fill("%1 + %2 B", state.trace.record(records[index]).size(), RingBuffer::entrySize),
                Font::Small, Tone::Muted);
        }
    }
    if (inRing == 0)
        builder.placeholder(cutTop(area, 22));
}

/// What the record that has to wait would take, as a key to the marks on the ring.
void drawNeeds(SceneBuilder& builder, const TaskState& state, const WaitingRecord& next,
               QRectF area)
{
    builder.heading(area, Tr::tr("Waiting for room"));
    area.setWidth(std::min(area.width(), 260.0));
    builder.chip(cutTop(area, 24, 6), next.record, Place::Main, true);
    builder.paragraph(area,
                      fill(Tr::tr("It needs %1 B, and %2 B for its index entry."),
                           state.trace.record(next.record).size(), RingBuffer::entrySize));
    cutTop(area, 6);
    builder.paragraph(area,
                      next.isInMargin
                          ? fill(Tr::tr("The entry would lie in the margin of %1 B that "
                                        "Hadoop keeps after locked records."),
                                 RingBuffer::safetyGap)
                          : Tr::tr("It would run into the locked index."),
                      Font::SmallStrong, Tone::Warning);
}

/// Its partition and, once it is written, as much of its contents as the box has room for.
void nameSegment(SceneBuilder& builder, const TracedRun& run, bool ready, const QRectF& rect,
                 Ink ink)
{
    const QString contents = run.count == 0 ? Tr::tr("empty") : recordsText(run.count);
    const bool twoLines = ready && rect.height() >= 36;
    const bool hasSize = twoLines && run.count > 0 && rect.height() >= 54;
    QRectF text = centred(rect.center(), rect.width() - 6, hasSize ? 51 : (twoLines ? 34 : 17));
    builder.centredLabel(cutTop(text, 17),
                         ready && !twoLines
                             ? partitionText(run.partition) + " · " + contents
                             : fill(Tr::tr("partition %1"), partitionText(run.partition)),
                         Font::SmallStrong, ink);
    if (twoLines)
        builder.centredLabel(cutTop(text, 17), contents, Font::Small, Tone::Muted);
    if (hasSize)
        builder.centredLabel(text, sizeText(run.bytes), Font::Small, Tone::Muted);
}

/// A spill's file, with a segment for each partition.
void drawSpillFile(SceneBuilder& builder, const TaskState& state, int spill, QRectF area)
{
    const std::vector<int>& runs = state.task().spills[spill].runs;
    builder.heading(area, fill("spill%1.out", spill), Font::MonoStrong);
    const int focus = state.nowIs(EventKind::Segment) ? state.now()->part : 0;
    const qreal pitch = std::clamp(
        area.height() / static_cast<qreal>(std::max<size_t>(runs.size(), 1)), 26.0, 62.0);
    const Rows rows = builder.rows(area, std::ssize(runs), focus, pitch);
    for (int partition = rows.visible.first; partition < rows.visible.end(); ++partition) {
        const TracedRun& run = state.task().runs[runs[partition]];
        const bool ready = state.reached(state.marks().runReady[runs[partition]])
            || (run.count == 0 && partition < focus);
        const Ink ink = ready ? Ink(Tone::Partition, partition) : Tone::Muted;
        const QRectF rect = rows.rect(partition);
        Item& frame = builder.box(
            rect, ready && run.count > 0 ? Ink(Tone::PartitionSoft, partition) : Tone::None,
            ready ? ink : Tone::Line);
        frame.dashed = !ready || run.count == 0;
        frame.thickness = state.nowIs(EventKind::Segment) && partition == focus ? 2 : 1;
        nameSegment(builder, run, ready, rect, ink);
    }
}

/// A spill's sorted records, with the combiner's in their place for each partition that is on disk.
std::vector<RecordRef> combinedSoFar(const TaskState& state, const TracedSpill& spill)
{
    std::vector<RecordRef> records;
    int done = 0;
    for (int partition = 0; partition < std::ssize(spill.runs); ++partition) {
        if (const int run = spill.runs[partition]; state.reached(state.marks().runReady[run])) {
            std::ranges::copy(state.task().runs[run].records, std::back_inserter(records));
            done = partition + 1;
        }
    }
    std::ranges::copy_if(spill.sorted, std::back_inserter(records), [&](RecordRef record) {
        return state.trace.record(record).partition >= done;
    });
    return records;
}

/// The locked records: as written until they are sorted. With `showsCombined`, they are then shown
/// as they go to the file.
void drawLocked(SceneBuilder& builder, const TaskState& state, int spill, QRectF area,
                bool showsCombined, std::optional<QPointF> file)
{
    const TracedSpill& traced = state.task().spills[spill];
    const bool sorted = state.reached(state.marks().spillSorted[spill]);
    const bool combines
        = showsCombined && sorted && traced.reason != SpillReason::Oversize && state.job.combines();
    const std::vector<RecordRef> records
        = combines ? combinedSoFar(state, traced) : (sorted ? traced.sorted : traced.written);
    const auto partitionOf = [&](RecordRef record) { return state.trace.record(record).partition; };
    const int moving = state.nowIs(EventKind::Segment) ? state.now()->part : -1;
    const QString unsorted = traced.reason == SpillReason::Oversize
        ? Tr::tr("Too large for the buffer")
        : Tr::tr("Locked, as written");
    const QString inOrder
        = combines ? Tr::tr("Sorted, then combined") : Tr::tr("By partition, then key");
    builder.heading(area, sorted && traced.reason != SpillReason::Oversize ? inOrder : unsorted);
    const qsizetype focus
        = moving < 0 ? 0 : std::ranges::find(records, moving, partitionOf) - records.begin() + 2;
    const Rows rows = builder.recordRows(area, std::ssize(records), focus,
                                         combines ? SceneBuilder::uncounted : traced.count);
    for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
        const int partition = partitionOf(records[index]);
        const bool onDisk = partition < std::ssize(traced.runs)
            && state.reached(state.marks().runReady[traced.runs[partition]]);
        if (file && partition == moving)
            builder.line(Shape::Link, rightOf(rows.rect(index)), *file,
                         {Tone::PartitionMid, partition}, 1.6);
        builder.chip(rows.rect(index), records[index], Place::Main, false,
                     onDisk && partition != moving);
    }
}

/// Says what the words on the ring mean, if the records leave room for it.
void drawLegend(SceneBuilder& builder, const TaskState& state, QRectF& area)
{
    const RingState ring = state.ring();
    const qint32 rows
        = std::max(ring.index.length, ring.lockedIndex.length) / RingBuffer::entrySize;
    const int spill = state.runningSpill();
    const bool hasEnded
        = spill >= 0 && state.task().spills[spill].reason == SpillReason::EndOfInput;
    if (hasEnded || area.height() < std::min(rows + 4.5, 15.0) * SceneBuilder::lineHeight)
        return;
    QRectF strip = cutBottom(area, 2 * SceneBuilder::lineHeight + 1, 2);
    builder.paragraph(
        strip,
        ring.locked() > 0
            ? Tr::tr("The locked part is on its way to disk. New records start from a new equator.")
            : Tr::tr("Filling starts at the equator: records one way, their index entries the "
                     "other."));
}

QRectF besideRing(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    drawRing(builder, state, cutLeft(area, std::min(area.width() * 0.47, area.height() + 10), 14));
    return area;
}

} // namespace

QString drawBuffer(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    area = besideRing(builder, state, area);
    const QRectF line = drawCurrentLine(builder, state, area);
    cutTop(area, 8);
    const int spill = state.runningSpill();
    drawLegend(builder, state, area);
    if (spill >= 0)
        drawLocked(builder, state, spill, cutLeft(area, std::min(260.0, area.width() / 2 - 7), 14),
                   false, {});
    if (const auto next = waitingRecord(state); next && state.filling().empty()) {
        drawNeeds(builder, state, *next, area);
        return Tr::tr("ring buffer");
    }
    drawFilling(builder, state, area, line,
                spill < 0 ? Tr::tr("In the buffer, as written") : Tr::tr("Written meanwhile"));
    return Tr::tr("ring buffer");
}

QString drawSpill(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    const Event* started = state.latest({EventKind::SpillStart});
    area = besideRing(builder, state, area);
    if (started == nullptr) {
        builder.notice(area, Tr::tr("Nothing has been spilled yet."));
        return Tr::tr("spill");
    }
    const QRectF file = cutRight(area, std::min(220.0, area.width() * 0.42), 28);
    const auto& runs = state.task().spills[started->item].runs;
    // The links end at the segment that is being written.
    std::optional<QPointF> target;
    if (state.nowIs(EventKind::Segment)) {
        const qreal height = file.height() - 22;
        const qreal pitch = std::clamp(height / static_cast<qreal>(runs.size()), 26.0, 62.0);
        const bool allFit = pitch * static_cast<qreal>(runs.size()) <= height + 4;
        target = allFit ? std::optional(QPointF(
                              file.left(), file.top() + 20 + pitch * (state.now()->part + 0.5)))
                        : std::nullopt;
    }
    drawLocked(builder, state, started->item, area, true, target);
    drawSpillFile(builder, state, started->item, file);
    return fill(Tr::tr("spill %1"), started->item);
}

} // namespace ui
