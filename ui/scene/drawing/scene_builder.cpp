#include "ui/scene/drawing/scene_builder.h"

namespace ui {

using namespace engine;

QRectF cutTop(QRectF& area, qreal height, qreal gap)
{
    const QRectF strip(area.topLeft(), QSizeF(area.width(), height));
    area.setTop(strip.bottom() + gap);
    return strip;
}

QRectF cutBottom(QRectF& area, qreal height, qreal gap)
{
    const QRectF strip(area.left(), area.bottom() - height, area.width(), height);
    area.setBottom(strip.top() - gap);
    return strip;
}

QRectF cutLeft(QRectF& area, qreal width, qreal gap)
{
    const QRectF strip(area.topLeft(), QSizeF(width, area.height()));
    area.setLeft(strip.right() + gap);
    return strip;
}

QRectF cutRight(QRectF& area, qreal width, qreal gap)
{
    const QRectF strip(area.right() - width, area.top(), width, area.height());
    area.setRight(strip.left() - gap);
    return strip;
}

QRectF centred(QPointF centre, qreal width, qreal height)
{
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

QPointF leftOf(const QRectF& rect)
{
    return {rect.left(), rect.center().y()};
}

QPointF rightOf(const QRectF& rect)
{
    return {rect.right(), rect.center().y()};
}

Visible::Visible(qsizetype all, qsizetype focus, qsizetype room)
    : total(static_cast<int>(all))

    , count(static_cast<int>(std::min(all, std::max<qsizetype>(room, 1))))
{
    first = std::clamp(static_cast<int>(focus) - count / 2, 0, total - count);
}

QRectF Rows::rect(int index) const
{
    constexpr qreal spacing = 4;
    if (!visible.contains(index))
        return {area.left(),
                index < visible.first ? area.top() - 8 : area.top() + visible.count * pitch + 6,
                area.width(), 0};
    return {area.left(), area.top() + (index - visible.first) * pitch, area.width(),
            pitch - std::clamp(pitch - SceneBuilder::lineHeight, 0.0, spacing)};
}

bool SceneBuilder::isFollowed(RecordRef record) const
{
    return m_journey != nullptr && m_journey->related.contains(record);
}

Item& SceneBuilder::box(const QRectF& rect, Ink fill, Ink stroke)
{
    return add({.rect = rect, .fill = fill, .stroke = stroke});
}

Item& SceneBuilder::placeholder(const QRectF& rect, Ink stroke)
{
    return add({.rect = rect, .stroke = stroke, .dashed = true});
}

Item& SceneBuilder::label(const QRectF& rect, const QString& text, Font font, Ink ink,
                          Qt::Alignment alignment)
{
    return add({.shape = Shape::Label,
                .rect = rect,
                .fill = ink,
                .text = text,
                .font = font,
                .alignment = alignment});
}

Item& SceneBuilder::centredLabel(const QRectF& rect, const QString& text, Font font, Ink ink)
{
    return label(rect, text, font, ink, Qt::AlignHCenter);
}

void SceneBuilder::heading(QRectF& area, const QString& text, Font font)
{
    label(cutTop(area, lineHeight, 4), text, font, Tone::Muted);
}

void SceneBuilder::paragraph(QRectF& area, const QString& text, Font font, Ink ink,
                             Qt::Alignment alignment)
{
    if (area.height() < lineHeight)
        return;
    for (const QString& line :
         m_theme.wrap(text, font, area.width(), static_cast<int>(area.height() / lineHeight)))
        label(cutTop(area, lineHeight), line, font, ink, alignment);
}

void SceneBuilder::notice(const QRectF& area, const QString& text)
{
    QRectF middle = centred(area.center(), std::min(area.width() - 20, 420.0),
                            std::min(area.height(), 4 * lineHeight));
    paragraph(middle, text, Font::Body, Tone::Muted, Qt::AlignHCenter);
}

Item& SceneBuilder::line(Shape shape, QPointF from, QPointF to, Ink ink, qreal thickness)
{
    return add({.shape = shape, .rect = {from, to}, .stroke = ink, .thickness = thickness});
}

Item& SceneBuilder::arc(const QRectF& outer, qreal band, qreal angle, qreal sweep, Ink fill)
{
    return add({.shape = Shape::Arc,
                .rect = outer,
                .fill = fill,
                .thickness = band,
                .angle = angle,
                .sweep = sweep});
}

Item& SceneBuilder::marker(QPointF centre, qreal size, int partition)
{
    return add({.shape = Shape::Marker,
                .rect = centred(centre, size, size),
                .fill = {Tone::Partition, partition}});
}

Item& SceneBuilder::chip(const QRectF& rect, RecordRef record, Place place, bool active, bool gone)
{
    return add(
        {.shape = Shape::Chip,
         .rect = rect,
         .fill = {gone ? Tone::PartitionSoft : Tone::Partition, m_trace.record(record).partition},
         .stroke = active ? Tone::Text : Tone::None,
         .thickness = 2,
         .text = keyLabel(m_trace, record),
         .detail = valueLabel(m_trace, record),
         .followed = isFollowed(record),
         .id = idOf(place, record),
         .target = {.record = record}});
}

qreal SceneBuilder::chipWidth(std::span<const RecordRef> records) const
{
    constexpr qreal padding = 38;
    qreal widest = 0;
    for (const RecordRef record : records.first(std::min<size_t>(records.size(), 20)))
        widest = std::max(widest,
                          m_theme.width(keyLabel(m_trace, record) + valueLabel(m_trace, record),
                                        Font::MonoStrong));
    return widest + padding;
}

void SceneBuilder::taskBox(const QRectF& rect, const TaskState& state, bool inFocus)
{
    const AttemptId& id = state.task().id;
    const bool failed = state.hasEnded() && !state.task().succeeded();
    const bool isMap = id.kind == TaskKind::Map;
    const Ink strong
        = failed ? Tone::Warning : (isMap ? Ink(Tone::Text) : Ink(Tone::Partition, id.task));
    const Ink soft = failed ? Tone::WarningSoft
                            : (isMap ? Ink(Tone::Panel) : Ink(Tone::PartitionSoft, id.task));
    Item& frame = box(rect, soft, inFocus ? strong : (isMap ? Tone::Faint : Tone::None));
    frame.thickness = inFocus ? 2 : 1;
    frame.target = {.task = state.index};
    QString name = taskName(id.kind, id.task) + QString(std::min(id.attempt, 3), u'′');
    QRectF text = rect.adjusted(2, 0, -2, 0);
    if (!isMap) {
        if (m_theme.width(name, Font::SmallStrong) > rect.width() - 18)
            name = QString::number(id.task);
        const qreal used = m_theme.width(name, Font::SmallStrong) + 13;
        text = centred(rect.center(), used, rect.height());
        marker(cutLeft(text, 8, 4).center(), 8, id.task);
    }
    centredLabel(text, name, Font::SmallStrong, strong);
}

void SceneBuilder::segmentBar(const QRectF& rect, const TaskState& state,
                              const std::vector<int>& runs, int onlyStrong)
{
    box(rect, Tone::Panel, Tone::Faint);
    qint64 total = 0;
    for (const int run : runs)
        total += state.task().runs[run].count > 0 ? state.task().runs[run].bytes : 0;
    QRectF rest = rect.adjusted(2, 2, -1, -2);
    const qreal scale = rest.width() / static_cast<qreal>(std::max<qint64>(total, 1));
    for (const int index : runs) {
        const TracedRun& run = state.task().runs[index];
        if (run.count == 0 || !state.reached(state.marks().runReady[index]))
            continue;
        const QRectF slice = cutLeft(rest, static_cast<qreal>(run.bytes) * scale);
        const bool strong = onlyStrong < 0 || onlyStrong == run.partition;
        box(slice.adjusted(0, 0, slice.width() > 3 ? -1 : 0, 0),
            {strong ? Tone::Partition : Tone::PartitionMid, run.partition});
        if (slice.width() >= 12 && slice.height() >= 9)
            marker(slice.center(), std::min(8.0, slice.height() - 4), run.partition).fill
                = {Tone::OnStrong, run.partition};
    }
}

Rows SceneBuilder::rows(QRectF area, qsizetype total, qsizetype focus, qreal pitch, qint64 beyond,
                        qint64 before)
{
    constexpr qreal noteHeight = 15;
    const auto room = [&](int notes) {
        return static_cast<qsizetype>((area.height() + 4 - notes * noteHeight) / pitch);
    };
    Visible visible(total, focus, room(beyond > 0 ? 1 : 0));
    if (visible.hidden() > 0)
        visible = {total, focus, room(1)};
    if (visible.first > 0 && (visible.end() < total || beyond > 0))
        visible = {total, focus, room(2)};
    const auto more = [&](const QString& arrow, qint64 count) {
        return arrow + u' '
            + (count == uncounted ? Tr::tr("more") : fill(Tr::tr("%1 more"), countText(count)));
    };
    // In a sample, a row's place says nothing of how many have gone by.
    const bool isPlaced = beyond == 0 || before != uncounted;
    const qint64 above = beyond == 0 || !isPlaced || visible.first == 0
        ? visible.first
        : std::max<qint64>(visible.first, before - (focus - visible.first));
    if (visible.first > 0)
        label(cutTop(area, noteHeight - 1, 1), more("↑", isPlaced ? above : uncounted), Font::Small,
              Tone::Muted);
    const qint64 below = total + std::max<qint64>(beyond, 0) - visible.count - above;
    if (below > 0) {
        label({area.left(), area.top() + visible.count * pitch - (pitch > lineHeight + 4 ? 3 : 0),
               area.width(), noteHeight - 1},
              more(beyond > 0 ? "+" : "↓",
                   beyond == uncounted || (!isPlaced && above > 0) ? uncounted : below),
              Font::Small, Tone::Muted);
    }
    return {visible, area, pitch};
}

Rows SceneBuilder::recordRows(const QRectF& area, qsizetype total, qsizetype focus, qint64 inAll,
                              qint64 before)
{
    const qint64 beyond
        = inAll != uncounted ? std::max<qint64>(0, inAll - total) : (m_isSampled ? uncounted : 0);
    const qreal share = area.height() / static_cast<qreal>(std::max<qsizetype>(total, 1));
    return rows(area, total, focus,
                beyond == 0 && share > lineHeight + 0.5 ? std::min(share, chipPitch)
                                                        : chipPitch - 3,
                beyond, before);
}

Item& SceneBuilder::labelKeepingEnds(const QRectF& rect, const QString& text, Font font, Ink ink)
{
    return label(rect,
                 m_theme.metrics(font).elidedText(text, Qt::ElideMiddle, qFloor(rect.width())),
                 font, ink);
}

std::pair<qsizetype, qint64> writtenOf(const TaskState& state, const TracedFile& file)
{
    const auto end = std::ranges::partition_point(file.pieces, [&](const OutputPiece& piece) {
        return state.reached(state.marks().recordBorn[piece.record.index]);
    });
    const qint64 sizeSoFar = end == file.pieces.begin() ? 0 : (end - 1)->end;
    return {end - file.pieces.begin(), state.hasEnded() ? file.size : sizeSoFar};
}

std::vector<int> SceneBuilder::wrappedLines(const TracedFile& file, QSizeF room) const
{
    const qreal spare = room.height()
        - static_cast<qreal>(std::max<qint64>(file.lines, std::ssize(file.pieces))) * lineHeight;
    if (spare < wrappedLineHeight)
        return {};
    std::vector<int> lines;
    lines.reserve(file.pieces.size());
    for (const OutputPiece& piece : file.pieces)
        lines.push_back(static_cast<int>(
            m_theme.wrap(pieceText(m_trace, piece), Font::Mono, room.width(), mostWrappedLines)
                .size()));
    for (int most = mostWrappedLines;
         (std::accumulate(lines.begin(), lines.end(), 0) - static_cast<int>(lines.size()))
             * wrappedLineHeight
         > spare;
         --most)
        std::ranges::replace(lines, most, most - 1);
    return lines;
}

void SceneBuilder::fileLines(const QRectF& area, const TaskState& state, const TracedFile& file,
                             bool fromTop, std::optional<QRectF> origin)
{
    const qsizetype written = writtenOf(state, file).first;
    const qint64 soFar = m_isSampled && written > 0 ? file.pieces[written - 1].line : written;
    const qint64 inAll = state.hasEnded() ? file.lines : soFar;
    const Rows lines = rows(area, written, fromTop ? 0 : written, lineHeight,
                            std::max<qint64>(0, inAll - written), fromTop ? 0 : inAll);
    const std::vector<int> wrapped = wrappedLines(file, area.size());
    qreal added = 0;
    for (int index = lines.visible.first; index < lines.visible.end(); ++index) {
        const OutputPiece& piece = file.pieces[index];
        const bool isNew = state.now() != nullptr && state.now()->record == piece.record;
        const int height = wrapped.empty() ? 1 : wrapped[index];
        const qreal above = std::exchange(added, added + (height - 1) * wrappedLineHeight);
        const QRectF rect = lines.rect(index).adjusted(0, above, 0, added);
        if (isNew || isFollowed(piece.record))
            box(rect.adjusted(-3, 0, 3, 0),
                isFollowed(piece.record) ? Tone::HighlightSoft : Tone::AccentSoft);
        Item& text = label(rect, pieceText(m_trace, piece), Font::Mono);
        text.lines = height;
        text.id = idOf(Place::File, piece.record) ^ (qHash(file.name) & 0xFFU) << 24U;
        text.origin = isNew ? origin : std::nullopt;
        text.target = {.record = piece.record};
    }
}

} // namespace ui
