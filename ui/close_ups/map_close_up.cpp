#include "ui/close_ups/close_ups.h"

namespace ui {
namespace {

using namespace engine;

QString argumentText(const WritableType& type, const QString& text, int length)
{
    const QString shown = shortened(oneLine(text), length);
    return !type.isBean && type.kind() == FieldKind::Text ? u'"' + shown + u'"'
                                                          : inBraces(type, shown);
}

/// The pairs written since the latest line was read.
std::vector<RecordRef> pairsOfCurrentLine(const Shot& shot)
{
    std::vector<RecordRef> pairs;
    for (int index = shot.cursor; index >= 0 && shot.task().events[index].kind != EventKind::Read;
         --index) {
        const Event& event = shot.task().events[index];
        if (event.kind == EventKind::Write || event.kind == EventKind::Output)
            pairs.push_back(event.record);
    }
    std::ranges::reverse(pairs);
    return pairs;
}

void drawPartitions(Sketch& sketch, const Shot& shot, const std::vector<RecordRef>& pairs,
                    const Rows& rows, QRectF area)
{
    const QRectF badges = cutRight(area, 92, 6);
    const QString decider = shot.job.spec.has(Role::Partitioner) ? Tr::tr("The partitioner decides")
                                                                 : Tr::tr("The key's hash decides");
    sketch.heading(area, shot.job.settings.reducers == 1 ? Tr::tr("Nothing to decide") : decider);
    sketch.label({badges.topLeft(), QSizeF(badges.width(), Sketch::lineHeight)},
                 Tr::tr("Partition"), Font::SmallStrong, Tone::Muted);
    for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
        const QRectF row = rows.rect(index);
        const int partition = shot.trace.record(pairs[index]).partition;
        sketch.label({area.left(), row.top(), area.width(), row.height()},
                     partitionArithmetic(shot.trace, pairs[index]), Font::Mono);
        QRectF badge(badges.left(), row.top(), badges.width(), row.height());
        sketch.box(badge, {Tone::PartitionSoft, partition});
        sketch.marker(cutLeft(badge, 20).center(), 8, partition);
        sketch.label(badge, taskName(TaskKind::Reduce, partition), Font::SmallStrong,
                     {Tone::Partition, partition});
    }
}

} // namespace

QRectF drawCurrentLine(Sketch& sketch, const Shot& shot, const QRectF& rect)
{
    const Event* read = shot.latest({EventKind::Read});
    if (read == nullptr) {
        sketch.placeholder(rect);
        return rect;
    }
    const bool followed = sketch.isFollowed(read->record);
    sketch
        .box(rect, followed ? Tone::HighlightSoft : Tone::Surface,
             shot.now() == read ? Tone::Text : Tone::Line)
        .target
        = {.record = read->record};
    QRectF text = rect.adjusted(8, 0, -6, 0);
    const QString number
        = fill(!shot.job.spec.readsLines() ? Tr::tr("record %1") : Tr::tr("line %1"),
               lineNumberOf(shot.trace, read->record));
    sketch.label(cutLeft(text, sketch.theme().width(number, Font::Small) + 2, 8), number,
                 Font::Small, Tone::Muted);
    const bool keyIsOffset
        = shot.job.spec.inputFormat != InputFormat::KeyValue && shot.job.spec.readsLines();
    const QString value = oneLine(shot.trace.valueText(read->record));
    sketch
        .label(text, keyIsOffset ? value : keyLabel(shot.trace, read->record) + "  " + value,
               Font::Mono)
        .id
        = idOf(Place::Source, read->record);
    return text;
}

QString drawMap(Sketch& sketch, const Shot& shot, QRectF area)
{
    QString title = !shot.job.spec.readsLines() ? Tr::tr("a pair goes in, pairs come out")
                                                : Tr::tr("a line goes in, pairs come out");
    const Event* read = shot.latest({EventKind::Read});
    const std::vector<RecordRef> pairs = pairsOfCurrentLine(shot);
    if (read == nullptr && pairs.empty()) {
        sketch.notice(area,
                      shot.hasEnded()
                          ? Tr::tr("No line starts in this map's split, so it reads nothing.")
                          : Tr::tr("This map has not read a line yet."));
        return title;
    }
    drawCurrentLine(sketch, shot, cutTop(area, 28));
    const qreal chipWidth = std::min(230.0, area.width() * 0.27);
    const qreal stem = area.left() + chipWidth / 2;
    const auto arrowDown = [&](const QRectF& gap) {
        sketch.line(Shape::Arrow, {stem, gap.top() + 2}, {stem, gap.bottom() - 2}, Tone::Faint);
    };
    arrowDown(cutTop(area, 16));

    const QRectF call = cutTop(area, 28);
    const QString name = functionName(shot.job.spec, Role::Mapper);
    const bool afterInput = !pairs.empty() && shot.trace.record(pairs.back()).cause < 0;
    sketch.box(call, Tone::AccentSoft, Tone::Accent);
    sketch.label(
        call.adjusted(8, 0, -8, 0),
        read == nullptr || afterInput
            ? QString(read == nullptr ? "setup(context)" : "cleanup(context)")
            : fill("%1(%2, %3, context)", name,
                   argumentText(shot.job.spec.input.key, shot.trace.keyText(read->record), 20),
                   argumentText(shot.job.spec.input.value, shot.trace.valueText(read->record), 40)),
        Font::Mono, Tone::Accent);
    arrowDown(cutTop(area, 16));

    QRectF column = cutLeft(area, chipWidth, 16);
    sketch.heading(column, Tr::tr("Pairs written"));
    const Rows rows = sketch.rows(column, std::ssize(pairs), std::ssize(pairs));
    for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
        const bool isNew = shot.now() != nullptr && shot.now()->record == pairs[index];
        sketch.chip(rows.rect(index), pairs[index], Place::Main, isNew).origin
            = QRectF(call.topLeft(), rows.rect(index).size());
    }
    if (pairs.empty())
        sketch.placeholder(cutTop(column, 22));
    if (shot.job.settings.reducers > 0) {
        drawPartitions(sketch, shot, pairs, rows, area);
    } else if (!shot.task().files.empty()) {
        sketch.heading(area, oneLine(shot.task().files.front().name), Font::MonoStrong);
        sketch.fileLines(area, shot, shot.task().files.front(), false);
    }
    return title;
}

} // namespace ui
