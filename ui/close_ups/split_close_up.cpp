#include "engine/input/splitter.h"
#include "ui/close_ups/close_ups.h"

namespace ui {
namespace {

using namespace engine;

struct MapRange {
    FileRange range;
    int map = 0;
};

/// In the order of the files, not of the maps.
std::vector<MapRange> rangesInFileOrder(const JobTrace& job)
{
    std::vector<MapRange> ranges;
    for (int map = 0; const Split& split : job.splits) {
        for (const FileRange& range : split.ranges)
            ranges.push_back({range, map});
        ++map;
    }
    std::ranges::sort(ranges, {}, [](const MapRange& each) {
        return std::pair(each.range.file, each.range.start);
    });
    return ranges;
}

void drawBarPiece(Sketch& sketch, const QRectF& rect, const QStringList& namesByLength, Ink ground,
                  Ink ink)
{
    sketch.box(rect.adjusted(0, 0, -2, 0), ground, Tone::Line);
    for (const QString& name : namesByLength) {
        if (sketch.theme().width(name, Font::Small) <= rect.width() - 6
            || name == namesByLength.back()) {
            sketch.centredLabel(rect.adjusted(1, 0, -3, 0), name, Font::Small, ink);
            return;
        }
    }
}

/// The files end to end, as blocks and, under them, as splits.
void drawBars(Sketch& sketch, const Shot& shot, std::span<const MapRange> ranges, int focusMap,
              QRectF& area)
{
    QRectF blocks = cutTop(area, 22, 4);
    QRectF splits = cutTop(area, 22, 10);
    const bool cut = shot.timeline.cue(shot.step) != Cue::Opening;
    sketch.label(cutLeft(blocks, 52), Tr::tr("Blocks"), Font::SmallStrong, Tone::Muted);
    sketch.label(cutLeft(splits, 52), Tr::tr("Splits"), Font::SmallStrong, Tone::Muted);
    qint64 total = 0;
    for (const MapRange& each : ranges)
        total += each.range.length;
    // Each range has a least width, so that an empty or tiny one can be seen.
    const qreal least
        = total == 0 ? splits.width() / static_cast<qreal>(std::max<size_t>(ranges.size(), 1)) : 24;
    const qreal scale = (splits.width() - least * static_cast<qreal>(ranges.size()))
        / static_cast<qreal>(std::max<qint64>(total, 1));
    const qint64 blockSize = shot.job.settings.blockSize;
    if (!cut)
        sketch.placeholder(splits);
    qreal blockLeft = blocks.left();
    for (const MapRange& each : ranges) {
        const FileRange& range = each.range;
        const InputFile& file = shot.job.files[range.file];
        const QRectF rect = cutLeft(splits, least + static_cast<qreal>(range.length) * scale);
        const QString name = taskName(TaskKind::Map, each.map);
        if (cut) {
            drawBarPiece(sketch, rect,
                         {shot.job.splits[each.map].ranges.size() > 1
                              ? name
                              : name + " · " + sizeText(range.length),
                          name, QString::number(each.map)},
                         each.map == focusMap ? Tone::Accent : Tone::AccentSoft,
                         each.map == focusMap ? Tone::OnStrong : Tone::Text);
            sketch.box(rect, {}).target = {.task = shot.of(TaskKind::Map, each.map).index};
        }
        const auto closeBlock = [&](qint64 end) {
            const qreal right = rect.left()
                + rect.width()
                    * (range.length == 0 ? 1
                                         : static_cast<qreal>(end - range.start)
                               / static_cast<qreal>(range.length));
            const QString block = file.size > blockSize
                ? fill(Tr::tr("block %1"), (end - 1) / blockSize)
                : oneLine(file.name);
            if (right - blockLeft < 3)
                return;
            drawBarPiece(
                sketch, {blockLeft, blocks.top(), right - blockLeft, blocks.height()},
                {block + " · "
                     + sizeText(std::min(blockSize, file.size - (end - 1) / blockSize * blockSize)),
                 block},
                Tone::Surface, Tone::Muted);
            blockLeft = right;
        };
        const qint64 blocksToSkip = std::max<qint64>(1, range.length / blockSize / 200);
        for (qint64 end = (range.start / blockSize + 1) * blockSize;
             end <= range.end() && end < file.size; end += blocksToSkip * blockSize)
            closeBlock(end);
        if (range.end() + 1 >= file.size || &each == &ranges.back())
            closeBlock(range.end());
    }
}

void drawBorder(Sketch& sketch, const InputLine& line, qint64 border, const QRectF& text)
{
    const QString before = oneLine(QString::fromUtf8(line.text.left(border - line.offset)));
    const qreal x = std::min(text.left() + sketch.theme().width(before, Font::Mono), text.right());
    sketch.line(Shape::Line, {x, text.top() - 1}, {x, text.bottom() + 1}, Tone::Warning, 2);
}

QString whyNoLines(InputFormat format)
{
    if (format == InputFormat::Custom)
        return Tr::tr("The job's input format reads these bytes, and decides what a record is.");
    if (format == InputFormat::SequenceFile)
        return Tr::tr("A sequence file holds serialized pairs, not lines. Its reader starts at the "
                      "first sync marker in the split.");
    return Tr::tr("The file is empty. It still gets a split, and a map that reads nothing.");
}

void drawLines(Sketch& sketch, const Shot& shot, const std::vector<MapRange>& ranges,
               const MapRange& focus, QRectF area)
{
    const std::vector<InputLine>& lines = shot.job.lines[focus.range.file];
    const bool cut = shot.timeline.cue(shot.step) != Cue::Opening;
    if (lines.empty())
        return sketch.notice(area, whyNoLines(shot.job.spec.inputFormat));
    const auto columns = [](QRectF row) {
        const QRectF number = cutLeft(row, 60, 4);
        const QRectF offset = cutLeft(row, 76, 12);
        const QRectF reader = cutRight(row, 62, 8);
        return std::array{number, offset, row, reader};
    };
    const auto heads = columns(cutTop(area, 16, 2));
    sketch.label(heads[0], Tr::tr("Line"), Font::SmallStrong, Tone::Muted, Qt::AlignRight);
    sketch.label(heads[1], Tr::tr("Offset"), Font::SmallStrong, Tone::Muted, Qt::AlignRight);
    const bool hasBorder = cut && focus.range.length + 1 < shot.job.files[focus.range.file].size;
    sketch.label(heads[2], hasBorder ? Tr::tr("| marks a split's border") : QString(), Font::Small,
                 Tone::Warning);
    sketch.label(heads[3], cut ? Tr::tr("Read by") : QString(), Font::SmallStrong, Tone::Muted);

    const qint64 border = focus.range.start > 0 ? focus.range.start : focus.range.end();
    const auto crossing
        = std::ranges::upper_bound(lines, border, {}, &InputLine::offset) - lines.begin() - 1;
    const Rows rows
        = sketch.rows(area, std::ssize(lines), hasBorder ? crossing : 0, Sketch::lineHeight,
                      lines.back().number == std::ssize(lines) ? 0 : Sketch::uncounted);
    for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
        const InputLine& line = lines[index];
        const auto [number, offset, text, reader] = columns(rows.rect(index));
        const bool own = cut && (shot.hasTask() ? line.map == focus.map : line.map % 2 == 0);
        if (own)
            sketch.box(rows.rect(index).adjusted(0, 0.5, 0, -0.5), Tone::AccentSoft);
        sketch.label(number, QString::number(line.number), Font::Small, Tone::Muted,
                     Qt::AlignRight);
        sketch.label(offset, QString::number(line.offset), Font::Small, Tone::Muted,
                     Qt::AlignRight);
        Item& shown = sketch.label(text, oneLine(line.text), Font::Mono);
        const Shot map = shot.of(TaskKind::Map, line.map);
        for (RecordRef ref{map.index, 0};
             ref.index < std::min<qsizetype>(std::ssize(map.task().records), 2000); ++ref.index) {
            const TracedRecord& record = shot.trace.record(ref);
            if (record.origin == Origin::Input
                && shot.job.splits[line.map].ranges[record.range].file == focus.range.file
                && lineNumberOf(shot.trace, ref) == line.number)
                shown.target = {.record = ref};
        }
        if (!cut)
            continue;
        sketch.label(reader, taskName(TaskKind::Map, line.map),
                     own ? Font::SmallStrong : Font::Small, own ? Tone::Accent : Tone::Muted);
        auto next = std::ranges::lower_bound(
            ranges, std::pair(focus.range.file, std::max<qint64>(line.offset, 1)), {},
            [](const MapRange& each) { return std::pair(each.range.file, each.range.start); });
        for (int drawn = 0;
             drawn < 40 && next != ranges.end() && next->range.file == focus.range.file
             && next->range.start < line.offset + line.length;
             ++next, ++drawn)
            drawBorder(sketch, line, next->range.start, text);
    }
}

} // namespace

QString drawSplit(Sketch& sketch, const Shot& shot, QRectF area)
{
    const std::vector<MapRange> ranges = rangesInFileOrder(shot.job);
    if (ranges.empty()) {
        sketch.notice(area, Tr::tr("The input has no splits, so no map runs."));
        return Tr::tr("Input");
    }
    const auto focus = shot.hasTask()
        ? std::ranges::find(ranges, shot.task().id.task, &MapRange::map)
        : ranges.begin();
    const Visible visible(std::ssize(ranges), focus - ranges.begin(),
                          static_cast<qsizetype>(area.width() / 46));
    drawBars(sketch, shot, std::span(ranges).subspan(visible.first, visible.count),
             shot.hasTask() ? focus->map : -1, area);
    if (visible.hidden() > 0) {
        area.setTop(area.top() - 8);
        sketch.label(cutTop(area, 14, 2), fill(Tr::tr("Splits not shown: %1"), visible.hidden()),
                     Font::Small, Tone::Muted, Qt::AlignRight);
    }
    drawLines(sketch, shot, ranges, *focus, area);
    const InputFile& file = shot.job.files[focus->range.file];
    return fill(Tr::tr("Input · %1 · %2"), oneLine(file.name), bytesText(file.size));
}

} // namespace ui
