#include "ui/scene/close_ups/close_ups.h"

namespace ui {
namespace {

using namespace engine;

QString argumentText(const WritableType& type, const QString& text)
{
    const QString shown = oneLine(text);
    return !type.isBean && type.kind() == FieldKind::Text ? u'"' + shown + u'"'
                                                          : inBraces(type, shown);
}

/// The pairs' column gives up what it does not need to a long call of the partitioner.
qreal chipWidthFor(const SceneBuilder& builder, const TaskState& state,
                   const std::vector<RecordRef>& pairs, qreal room)
{
    const qreal usual = std::min(230.0, room * 0.27);
    if (pairs.empty() || state.job.settings.reducers == 0)
        return usual;
    const RecordRef pair = pairs.back();
    const qreal spare
        = room - 118 - builder.theme().width(partitionArithmetic(state.trace, pair), Font::Mono);
    return std::min(usual, std::max({spare, builder.chipWidth(pairs), 90.0}));
}

/// How many lines the map's input needs at a width, as far as the area has height to spare. It
/// goes by the first records, so that the picture keeps still from one record to the next.
int linesForInput(const Theme& theme, const TaskState& state, qreal width, const QRectF& area)
{
    constexpr qreal heightForRecords = 270;
    const int most
        = std::min(3, 1 + static_cast<int>((area.height() - heightForRecords) / wrappedLineHeight));
    const std::vector<TracedRecord>& records = state.task().records;
    QString longest;
    for (RecordRef ref{state.index, 0}; ref.index < std::min<qsizetype>(std::ssize(records), 40);
         ++ref.index) {
        if (records[ref.index].origin == Origin::Input)
            longest = std::ranges::max(longest, inputText(state.trace, ref), {}, &QString::size);
    }
    return static_cast<int>(theme.wrap(longest, Font::Mono, width, most).size());
}

void drawPartitions(SceneBuilder& builder, const TaskState& state,
                    const std::vector<RecordRef>& pairs, const Rows& rows, QRectF area)
{
    const QRectF badges = cutRight(area, 92, 6);
    const QString decider = state.job.spec.has(Role::Partitioner)
        ? Tr::tr("The partitioner decides")
        : Tr::tr("The key's hash decides");
    builder.heading(area, state.job.settings.reducers == 1 ? Tr::tr("Nothing to decide") : decider);
    builder.label({badges.topLeft(), QSizeF(badges.width(), SceneBuilder::lineHeight)},
                  Tr::tr("Partition"), Font::SmallStrong, Tone::Muted);
    for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
        const QRectF row = rows.rect(index);
        const int partition = state.trace.record(pairs[index]).partition;
        builder.labelKeepingEnds({area.left(), row.top(), area.width(), row.height()},
                                 partitionArithmetic(state.trace, pairs[index]), Font::Mono,
                                 Tone::Text);
        QRectF badge(badges.left(), row.top(), badges.width(), row.height());
        builder.box(badge, {Tone::PartitionSoft, partition});
        builder.marker(cutLeft(badge, 20).center(), 8, partition);
        builder.label(badge, taskName(TaskKind::Reduce, partition), Font::SmallStrong,
                      {Tone::Partition, partition});
    }
}

/// What stands in the input line's place while the mapper writes pairs that come from none.
QString placeOfNoLine(const TaskState& state, bool isBefore)
{
    if (!state.job.spec.isStreaming)
        return isBefore ? Tr::tr("setup() runs before the first line")
                        : Tr::tr("cleanup() runs after the last line");
    if (isBefore)
        return Tr::tr("The script has read no line yet");
    return state.task().hasLostTrack ? Tr::tr("The mapper has read ahead, so the line is not known")
                                     : Tr::tr("The input has ended");
}

/// `read` is null if the mapper's pairs come from no line.
QString callText(const TaskState& state, const Event* read, bool isBefore)
{
    const JobSpec& spec = state.job.spec;
    const QString name = functionName(spec, Role::Mapper);
    if (spec.isStreaming && spec.has(Role::Mapper))
        return fill(Tr::tr("%1 → %2 → standard output"),
                    spec.givesScriptKeys && read != nullptr ? pairAsLine(state.trace, read->record)
                                                            : Tr::tr("standard input"),
                    name);
    if (read == nullptr)
        return isBefore ? "setup(context)" : "cleanup(context)";
    return fill("%1(%2, %3, context)", name,
                argumentText(spec.input.key, state.trace.keyText(read->record)),
                argumentText(spec.input.value, state.trace.valueText(read->record)));
}

} // namespace

QRectF drawCurrentLine(SceneBuilder& builder, const TaskState& state, QRectF& area)
{
    const int lines = linesForInput(builder.theme(), state, area.width() - 66, area);
    const QRectF rect = cutTop(area, 27 + (lines - 1) * wrappedLineHeight);
    const Event* read = state.latest({EventKind::Read});
    const Event* latest = state.latest({EventKind::Read, EventKind::Write, EventKind::Output});
    if (read == nullptr || (latest != read && state.trace.record(latest->record).cause < 0)) {
        builder.placeholder(rect);
        if (latest != nullptr)
            builder.label(rect.adjusted(8, 0, -6, 0), placeOfNoLine(state, read == nullptr),
                          Font::Small, Tone::Muted);
        return rect;
    }
    const bool followed = builder.isFollowed(read->record);
    builder
        .box(rect, followed ? Tone::HighlightSoft : Tone::Surface,
             state.now() == read ? Tone::Text : Tone::Line)
        .target = {.record = read->record};
    QRectF text = rect.adjusted(8, 0, -6, 0);
    const QString number
        = fill(!state.job.spec.readsLines() ? Tr::tr("record %1") : Tr::tr("line %1"),
               lineNumberOf(state.trace, read->record));
    builder.label(cutLeft(text, builder.theme().width(number, Font::Small) + 2, 8), number,
                  Font::Small, Tone::Muted);
    Item& line = builder.label(text, inputText(state.trace, read->record), Font::Mono);
    line.lines = lines;
    line.id = idOf(Place::Source, read->record);
    return text;
}

QString drawMap(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    QString title = !state.job.spec.readsLines() ? Tr::tr("a pair goes in, pairs come out")
                                                 : Tr::tr("a line goes in, pairs come out");
    const Event* read = state.latest({EventKind::Read});
    const std::vector<RecordRef> pairs = state.writtenByLatestCall();
    if (read == nullptr && pairs.empty()) {
        builder.notice(area,
                       state.hasEnded()
                           ? Tr::tr("No line starts in this map's split, so it reads nothing.")
                           : Tr::tr("This map has not read a line yet."));
        return title;
    }
    drawCurrentLine(builder, state, area);
    const qreal chipWidth = chipWidthFor(builder, state, pairs, area.width());
    const qreal stem = area.left() + chipWidth / 2;
    const auto arrowDown = [&](const QRectF& gap) {
        builder.line(Shape::Arrow, {stem, gap.top() + 2}, {stem, gap.bottom() - 2}, Tone::Faint);
    };
    arrowDown(cutTop(area, 16));

    const int callLines = state.job.spec.isStreaming
        ? 1
        : linesForInput(builder.theme(), state, area.width() - 180, area.adjusted(0, -50, 0, 0));
    const QRectF call = cutTop(area, 28 + (callLines - 1) * wrappedLineHeight);

    const bool afterInput = !pairs.empty() && state.trace.record(pairs.back()).cause < 0;
    builder.box(call, Tone::AccentSoft, Tone::Accent);
    const QString text = callText(state, afterInput ? nullptr : read, read == nullptr);
    const QRectF inside = call.adjusted(8, 0, -8, 0);
    (callLines > 1 ? builder.label(inside, text, Font::Mono, Tone::Accent)
                   : builder.labelKeepingEnds(inside, text, Font::Mono, Tone::Accent))
        .lines = callLines;
    arrowDown(cutTop(area, 16));

    QRectF column = cutLeft(area, chipWidth, 16);
    builder.heading(column,
                    state.job.spec.isStreaming ? Tr::tr("Lines printed, as pairs")
                                               : Tr::tr("Pairs written"));
    const Rows rows
        = builder.recordRows(column, std::ssize(pairs), std::ssize(pairs), std::ssize(pairs));
    for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
        const bool isNew = state.now() != nullptr && state.now()->record == pairs[index];
        builder.chip(rows.rect(index), pairs[index], Place::Main, isNew).origin
            = QRectF(call.topLeft(), rows.rect(index).size());
    }
    if (pairs.empty())
        builder.placeholder(cutTop(column, 22));
    if (state.job.settings.reducers > 0) {
        drawPartitions(builder, state, pairs, rows, area);
    } else if (!state.task().files.empty()) {
        builder.heading(area, oneLine(state.task().files.front().name), Font::MonoStrong);
        builder.fileLines(area, state, state.task().files.front(), false);
    }
    return title;
}

} // namespace ui
