#include "ui/scene/close_ups/close_ups.h"

namespace ui {
namespace {

using namespace engine;

/// The index after so many comparisons. It starts newest first, since it grew backwards.
std::vector<RecordRef> indexAfter(const TracedSpill& spill, int comparisons)
{
    std::vector<RecordRef> index(spill.written.rbegin(), spill.written.rend());
    for (const Comparison& comparison : std::span(spill.comparisons).first(comparisons)) {
        for (const auto& [left, right] : comparison.swaps)
            std::swap(index[left], index[right]);
    }
    return index;
}

/// The two records that a comparison looked at.
std::vector<RecordRef> comparedIn(const TracedSpill& spill, int comparison)
{
    const std::vector<RecordRef> before = indexAfter(spill, comparison);
    return {before[spill.comparisons[comparison].left],
            before[spill.comparisons[comparison].right]};
}

void drawVerdict(SceneBuilder& builder, const TaskState& state, const TracedSpill& spill,
                 int number, QRectF area)
{
    const Comparison& comparison = spill.comparisons[number];
    const std::vector<RecordRef> pair = comparedIn(spill, number);
    builder.heading(area,
                    fill(Tr::tr("Comparison %1 of %2"), number + 1, spill.comparisons.size()));
    builder.chip(cutTop(area, 22, 2), pair[0], Place::Object);
    builder.centredLabel(cutTop(area, 20, 2),
                         QStringList{Tr::tr("comes before"), Tr::tr("is equal to"),
                                     Tr::tr("comes after")}[comparison.sign + 1],
                         Font::Strong);
    if (pair[0] != pair[1])
        builder.chip(cutTop(area, 22, 8), pair[1], Place::Object);
    const bool samePartition
        = state.trace.record(pair[0]).partition == state.trace.record(pair[1]).partition;
    builder.paragraph(area,
                      samePartition
                          ? Tr::tr("Same partition, so the keys decide.")
                          : Tr::tr("The partitions differ, so the keys are not looked at."));
    builder.paragraph(area,
                      comparison.swaps.empty() ? Tr::tr("Nothing moves.")
                                               : Tr::tr("Index entries change places."),
                      Font::SmallStrong, Tone::Text);
}

} // namespace

QString drawSort(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    const Event* started = state.latest({EventKind::SpillStart});
    if (started == nullptr) {
        builder.notice(area,
                       Tr::tr("Records are sorted when a spill starts, and none has started yet."));
        return Tr::tr("sort");
    }
    const TracedSpill& spill = state.task().spills[started->item];
    const bool sorted = state.reached(state.marks().spillSorted[started->item]);
    const Event& latest = state.task().events[state.cursor];
    const int comparison = latest.kind == EventKind::Compare ? latest.part : -1;
    const std::vector<RecordRef> index = sorted ? spill.sorted : indexAfter(spill, comparison + 1);
    const std::vector<RecordRef> compared
        = comparison < 0 ? std::vector<RecordRef>() : comparedIn(spill, comparison);

    QRectF side = cutRight(area, std::min(220.0, area.width() * 0.26), 22);
    const qreal width = std::min(240.0, area.width() * 0.41);
    // The index takes the ring's place, so the records need not pass over it.
    QRectF indexColumn = cutLeft(area, width);
    QRectF bytesColumn = cutRight(area, width);
    builder.heading(bytesColumn, Tr::tr("Records: they stay put"));
    builder.heading(indexColumn,
                    sorted ? Tr::tr("Index: by partition, then key")
                           : Tr::tr("Index: newest first"));

    const auto placeIn = [](const std::vector<RecordRef>& list, RecordRef record) {
        return static_cast<int>(std::ranges::find(list, record) - list.begin());
    };

    const Rows entries
        = builder.recordRows(indexColumn, std::ssize(index),
                             compared.empty() ? 0 : placeIn(index, compared[0]), spill.count);
    const Rows records = builder.recordRows(
        bytesColumn, std::ssize(spill.written),
        compared.empty() ? 0 : placeIn(spill.written, compared[0]), spill.count);
    for (int place = entries.visible.first; place < entries.visible.end(); ++place) {
        const RecordRef record = index[place];
        const int age = placeIn(spill.written, record);
        const int before = static_cast<int>(index.size()) - 1 - age;
        const bool active = std::ranges::count(compared, record) > 0;
        const QPointF from = leftOf(records.rect(age));
        Item& link
            = builder.line(Shape::Link, from, rightOf(entries.rect(place)),
                           active ? Ink(Tone::Text)
                                  : Ink(Tone::PartitionMid, state.trace.record(record).partition),
                           active ? 2 : 1.3);
        link.id = idOf(Place::Result, record);
        link.origin = QRectF(from, rightOf(entries.rect(before)));
        Item& entry = builder.chip(entries.rect(place), record, Place::Index, active);
        const qint32 at = state.trace.record(record).dataAt;
        entry.detail = at < 0 ? QString() : fill(Tr::tr("at %1"), at);
        entry.origin = QRectF(entries.rect(before).topLeft(), entry.rect.size());
    }
    for (int age = records.visible.first; age < records.visible.end(); ++age)
        builder.chip(records.rect(age), spill.written[age], Place::Main);

    if (comparison >= 0) {
        drawVerdict(builder, state, spill, comparison, side);
    } else {
        cutTop(side, 22);
        builder.paragraph(
            side,
            Tr::tr("Each index entry is 16 bytes: a partition, and where the record's "
                   "key and value are."));
        cutTop(side, 10);
        builder.paragraph(
            side, Tr::tr("The sort is a quicksort, so equal keys may end up in any order."));
    }
    return fill(Tr::tr("sorting spill %1"), started->item);
}

} // namespace ui
