#include "engine/stages/input/splitter.h"
#include "ui/scene/close_ups/close_ups.h"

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

void drawBarPiece(SceneBuilder& builder, const QRectF& rect, const QStringList& namesByLength,
                  Ink ground, Ink ink)
{
    builder.box(rect.adjusted(0, 0, -2, 0), ground, Tone::Line);
    for (const QString& name : namesByLength) {
        if (builder.theme().width(name, Font::Small) <= rect.width() - 6
            || name == namesByLength.back()) {
            builder.centredLabel(rect.adjusted(1, 0, -3, 0), name, Font::Small, ink);
            return;
        }
    }
}

void drawSplitBox(SceneBuilder& builder, const TaskState& state, const QRectF& rect, int map,
                  bool inFocus)
{
    const QString name = taskName(TaskKind::Map, map);
    drawBarPiece(
        builder, rect,
        {name + " · " + sizeText(state.job.splits[map].storedLength()), name, QString::number(map)},
        inFocus ? Tone::Accent : Tone::AccentSoft, inFocus ? Tone::OnStrong : Tone::Text);
    builder.box(rect, {}).target = {.task = state.of(TaskKind::Map, map).index};
}

/// The files end to end, as blocks and, under them, as splits.
void drawBars(SceneBuilder& builder, const TaskState& state, std::span<const MapRange> ranges,
              int focusMap, QRectF& area)
{
    QRectF blocks = cutTop(area, 22, 4);
    QRectF splits = cutTop(area, 22, 10);
    const bool cut = state.timeline.cue(state.step) != Cue::Opening;
    builder.label(cutLeft(blocks, 52), Tr::tr("Blocks"), Font::SmallStrong, Tone::Muted);
    builder.label(cutLeft(splits, 52), Tr::tr("Splits"), Font::SmallStrong, Tone::Muted);
    qint64 total = 0;
    for (const MapRange& each : ranges)
        total += each.range.storedLength;
    // Each range has a least width, so that an empty or tiny one can be seen.
    const qreal least
        = total == 0 ? splits.width() / static_cast<qreal>(std::max<size_t>(ranges.size(), 1)) : 24;
    const qreal scale = (splits.width() - least * static_cast<qreal>(ranges.size()))
        / static_cast<qreal>(std::max<qint64>(total, 1));
    const qint64 blockSize = state.job.settings.blockSize;
    if (!cut)
        builder.placeholder(splits);
    qreal blockLeft = blocks.left();
    QRectF split; // Neighbouring ranges of one split share a box.
    for (const MapRange& each : ranges) {
        const FileRange& range = each.range;
        const InputFile& file = state.job.files[range.file];
        const QRectF rect = cutLeft(splits, least + static_cast<qreal>(range.storedLength) * scale);
        split = &each != ranges.data() && (&each - 1)->map == each.map ? split.united(rect) : rect;
        if (cut && (&each == &ranges.back() || (&each + 1)->map != each.map))
            drawSplitBox(builder, state, split, each.map, each.map == focusMap);
        const auto closeBlock = [&](qint64 end) {
            const qreal right = rect.left()
                + rect.width()
                    * (range.storedLength == 0 ? 1
                                               : static_cast<qreal>(end - range.storedStart)
                               / static_cast<qreal>(range.storedLength));
            const qint64 number = (end - 1) / blockSize;
            const bool isWholeFile = file.storedSize() <= blockSize;
            const QString block
                = isWholeFile ? oneLine(file.name) : fill(Tr::tr("block %1"), number);
            const QString size
                = sizeText(std::min(blockSize, file.storedSize() - number * blockSize));
            if (right - blockLeft < 3)
                return;
            drawBarPiece(builder, {blockLeft, blocks.top(), right - blockLeft, blocks.height()},
                         {block + " · " + size, block, isWholeFile ? block : size}, Tone::Surface,
                         Tone::Muted);
            blockLeft = right;
        };
        const qint64 blocksToSkip = std::max<qint64>(1, range.storedLength / blockSize / 200);
        for (qint64 end = (range.storedStart / blockSize + 1) * blockSize;
             end <= range.storedEnd() && end < file.storedSize(); end += blocksToSkip * blockSize)
            closeBlock(end);
        if (range.storedEnd() + 1 >= file.storedSize() || &each == &ranges.back())
            closeBlock(range.storedEnd());
    }
}

void drawBorder(SceneBuilder& builder, const InputLine& line, qint64 border, const QRectF& text)
{
    const QString before = oneLine(QString::fromUtf8(line.text.left(border - line.offset)));
    const qreal x = std::min(text.left() + builder.theme().width(before, Font::Mono), text.right());
    builder.line(Shape::Line, {x, text.top() - 1}, {x, text.bottom() + 1}, Tone::Warning, 2);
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

/// False if the line is not among the first records of its map's trace.
RecordRef recordOfLine(const TaskState& state, const InputLine& line, int file)
{
    const TaskState map = state.of(TaskKind::Map, line.map);
    for (RecordRef ref{map.index, 0};
         ref.index < std::min<qsizetype>(std::ssize(map.task().records), 2000); ++ref.index) {
        const TracedRecord& record = state.trace.record(ref);
        if (record.origin == Origin::Input
            && state.job.splits[line.map].ranges[record.range].file == file
            && lineNumberOf(state.trace, ref) == line.number)
            return ref;
    }
    return {};
}

void drawLines(SceneBuilder& builder, const TaskState& state, const std::vector<MapRange>& ranges,
               const MapRange& focus, QRectF area)
{
    const std::vector<InputLine>& lines = state.job.lines[focus.range.file];
    const bool cut = state.timeline.cue(state.step) != Cue::Opening;
    if (lines.empty())
        return builder.notice(area, whyNoLines(state.job.spec.inputFormat));
    const auto columns = [cut](QRectF row) {
        const QRectF number = cutLeft(row, 60, 4);
        const QRectF offset = cutLeft(row, 76, 12);
        const QRectF reader = cutRight(row, cut ? 62 : 0, 8);
        return std::array{number, offset, row, reader};
    };
    const auto heads = columns(cutTop(area, 16, 2));
    builder.label(heads[0], Tr::tr("Line"), Font::SmallStrong, Tone::Muted, Qt::AlignRight);
    builder.label(heads[1], Tr::tr("Offset"), Font::SmallStrong, Tone::Muted, Qt::AlignRight);
    const bool hasBorder = cut && focus.range.length + 1 < state.job.files[focus.range.file].size;
    builder.label(heads[2], hasBorder ? Tr::tr("| marks a split's border") : QString(), Font::Small,
                  Tone::Warning);
    builder.label(heads[3], cut ? Tr::tr("Read by") : QString(), Font::SmallStrong, Tone::Muted);

    const qint64 border = focus.range.start > 0 ? focus.range.start : focus.range.end();
    const auto crossing
        = std::ranges::upper_bound(lines, border, {}, &InputLine::offset) - lines.begin() - 1;
    const Rows rows
        = builder.rows(area, std::ssize(lines), hasBorder ? crossing : 0, SceneBuilder::lineHeight,
                       lines.back().number == std::ssize(lines) ? 0 : SceneBuilder::uncounted);
    bool isShaded = true;
    for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
        const InputLine& line = lines[index];
        const auto [number, offset, text, reader] = columns(rows.rect(index));
        isShaded = isShaded != (index > 0 && line.map != lines[index - 1].map);
        const bool own = cut && (state.hasTask() ? line.map == focus.map : isShaded);
        if (own)
            builder.box(rows.rect(index).adjusted(0, 0.5, 0, -0.5), Tone::AccentSoft);
        builder.label(number, QString::number(line.number), Font::Small, Tone::Muted,
                      Qt::AlignRight);
        // In a compressed file, a map counts its offsets on from its split's stored start.
        const FileRange& read = *std::ranges::find(state.job.splits[line.map].ranges,
                                                   focus.range.file, &FileRange::file);
        builder.label(offset, QString::number(line.offset + read.storedStart - read.start),
                      Font::Small, Tone::Muted, Qt::AlignRight);
        builder.label(text, oneLine(line.text), Font::Mono).target
            = {.record = recordOfLine(state, line, focus.range.file)};
        if (!cut)
            continue;
        builder.label(reader, taskName(TaskKind::Map, line.map),
                      own ? Font::SmallStrong : Font::Small, own ? Tone::Accent : Tone::Muted);
        auto next = std::ranges::lower_bound(
            ranges, std::pair(focus.range.file, std::max<qint64>(line.offset, 1)), {},
            [](const MapRange& each) { return std::pair(each.range.file, each.range.start); });
        for (int drawn = 0;
             drawn < 40 && next != ranges.end() && next->range.file == focus.range.file
             && next->range.start < line.offset + line.length;
             ++next, ++drawn)
            drawBorder(builder, line, next->range.start, text);
    }
}

} // namespace

QString drawSplit(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    const std::vector<MapRange> ranges = rangesInFileOrder(state.job);
    if (ranges.empty()) {
        builder.notice(area, Tr::tr("The input has no splits, so no map runs."));
        return Tr::tr("Input");
    }
    const auto focus = state.hasTask()
        ? std::ranges::find(ranges, state.task().id.task, &MapRange::map)
        : ranges.begin();
    const Visible visible(std::ssize(ranges), focus - ranges.begin(),
                          static_cast<qsizetype>(area.width() / 46));
    drawBars(builder, state, std::span(ranges).subspan(visible.first, visible.count),
             state.hasTask() ? focus->map : -1, area);
    if (visible.hidden() > 0) {
        area.setTop(area.top() - 8);
        builder.label(cutTop(area, 14, 2), fill(Tr::tr("Splits not shown: %1"), visible.hidden()),
                      Font::Small, Tone::Muted, Qt::AlignRight);
    }
    drawLines(builder, state, ranges, *focus, area);
    const InputFile& file = state.job.files[focus->range.file];
    if (file.packing)
        return fill(Tr::tr("Input · %1 · %2, unpacked %3"), oneLine(file.name),
                    bytesText(file.storedSize()), bytesText(file.size));
    return fill(Tr::tr("Input · %1 · %2"), oneLine(file.name), bytesText(file.size));
}

} // namespace ui
