#include "ui/scene/close_ups/ring.h"

#include "engine/stages/map/ring_buffer.h"

#include <QLineF>
#include <QtMath>

namespace ui {
namespace {

using namespace engine;

/// With more records than this in the ring, they are too thin to draw one by one.
constexpr size_t mostRecordsDrawn = 60;

class RingDrawing {
public:
    RingDrawing(SceneBuilder& builder, const TaskState& state, const QRectF& square,
                qreal bandShare)
        : m_builder(builder)
        , m_state(state)
        , m_square(square)
        , m_band(square.width() * bandShare)
        , m_ring(state.ring())
    {
    }

    /// The free space, and the used parts as four plain arcs.
    void drawSpans(bool locked, bool filling)
    {
        m_builder.arc(m_square, m_band, 0, 360, Tone::Track);
        if (locked) {
            span(m_ring.lockedData, Tone::Warning);
            span(m_ring.lockedIndex, Tone::Warning).opacity = 0.5;
        }
        if (filling) {
            span(m_ring.data, Tone::Accent).id
                = idOf(Place::Ring, m_state.index, -1 - static_cast<int>(m_band));
            span(m_ring.index, Tone::Accent).opacity = 0.45;
        }
    }

    void drawRecords(std::span<const RecordRef> records, int spill)
    {
        for (const RecordRef ref : records) {
            const TracedRecord& record = m_state.trace.record(ref);
            const bool drained = spill >= 0 && isOnDisk(spill, record.partition);
            const bool isNew = m_state.nowIs(EventKind::Write) && m_state.now()->record == ref;
            const auto piece = [&](RingSpan bytes, Tone tone, Place place) {
                Item& arc = span(bytes, {drained ? Tone::PartitionSoft : tone, record.partition});
                const qreal seam = std::min(arc.sweep / 5, 160 / m_square.width());
                arc.angle += seam / 2;
                arc.sweep -= seam;
                arc.stroke = isNew ? Tone::Text : Tone::None;
                arc.followed = m_builder.isFollowed(ref);
                arc.id = idOf(place, ref);
                arc.target = {.record = ref};
            };
            piece({record.dataAt, record.size()}, Tone::Partition, Place::Ring);
            piece({record.indexAt, RingBuffer::entrySize}, Tone::PartitionMid, Place::Index);
            nameRecord(ref, drained);
            nameIndexEntry(record);
        }
    }

    void drawLock()
    {
        const QRectF rim = m_square.adjusted(m_band + 2, m_band + 2, -m_band - 2, -m_band - 2);
        for (const RingSpan locked : {m_ring.lockedIndex, m_ring.lockedData})
            m_builder.arc(rim, 4, degrees(locked.start), degrees(locked.length), Tone::Warning);
    }

    void drawEquator()
    {
        const qreal angle = degrees(m_ring.equator);
        Item& tick = m_builder.arc(m_square.adjusted(-5, -5, 5, 5), m_band + 10, angle - 0.45, 0.9,
                                   Tone::Text);
        tick.id = idOf(Place::Object, m_state.index, 1);
        const qreal radius = m_square.width() / 2 + 13;
        // Text at the bottom is turned over, so its arrows swap ends.
        const auto along = [&](qreal pixels, const QString& text, const QString& upsideDown,
                               Font font, Ink ink) {
            const qreal at = std::fmod(angle + qRadiansToDegrees(pixels / radius) + 360, 360);
            const bool flip = at > 90 && at < 270;
            Item& label = m_builder.centredLabel(centred(pointAt(at, radius), 64, 14),
                                                 flip ? upsideDown : text, font, ink);
            label.angle = (flip ? at - 180 : at) + 0.001;
        };
        along(0, Tr::tr("equator"), Tr::tr("equator"), Font::SmallStrong, Tone::Text);
        if (m_ring.locked() == 0) {
            along(-60, "← " + Tr::tr("index"), Tr::tr("index") + " →", Font::Small, Tone::Muted);
            along(66, Tr::tr("records") + " →", "← " + Tr::tr("records"), Font::Small, Tone::Muted);
            return;
        }
        // The equator has moved away, so the two names go with the locked parts that they name.
        for (const auto& [locked, name] :
             {std::pair(m_ring.lockedIndex, Tr::tr("locked index")),
              std::pair(m_ring.lockedData, Tr::tr("locked records"))}) {
            const qreal turn
                = std::remainder(degrees(locked.start + locked.length / 2) - angle, 360);
            const qreal pixels = qDegreesToRadians(turn) * radius;
            if (m_ring.equator != m_ring.lockedData.start && std::abs(pixels) > 74)
                along(pixels, name, name, Font::Small, Tone::Warning);
        }
    }

    /// What the next record would take, where that is why the map spills or waits.
    void drawNext()
    {
        const qint32 capacity = m_state.job.settings.bufferBytes;
        const auto outline = [&](qint64 start, qint64 length, const QString& name) {
            span({static_cast<qint32>((start + capacity) % capacity), static_cast<qint32>(length)},
                 Tone::None)
                .stroke = Tone::Text;
            nameSpan(degrees(start + length / 2), length, name, 0, Tone::Text);
        };
        if (reservedAtSpill(m_state) > 0)
            outline(m_ring.lockedIndex.start - RingBuffer::entrySize, RingBuffer::entrySize,
                    Tr::tr("next"));
        const auto next = waitingRecord(m_state);
        if (!next)
            return;
        if (next->isInMargin) {
            const qint32 start = m_ring.lockedData.start + m_ring.lockedData.length;
            span({start % capacity, RingBuffer::safetyGap}, Tone::Warning).opacity = 0.3;
            nameSpan(degrees(start + RingBuffer::safetyGap / 2), RingBuffer::safetyGap,
                     Tr::tr("margin"), m_band / 2 + 12, Tone::Warning);
        }
        outline(m_ring.index.start - RingBuffer::entrySize, RingBuffer::entrySize, Tr::tr("entry"));
        outline(m_ring.data.start + m_ring.data.length,
                std::min(m_state.trace.record(next->record).size(), capacity / 2), Tr::tr("next"));
    }

    void drawGauge()
    {
        const Settings& settings = m_state.job.settings;
        const qint64 reserved = reservedAtSpill(m_state);
        const qint64 used = m_ring.filling() + m_ring.locked() + reserved;
        const qreal share = static_cast<qreal>(used) / settings.bufferBytes;
        const qreal width = (m_square.width() - 2 * m_band) * 0.8;
        QRectF rest = centred(m_square.center(), width, 82);
        m_builder.centredLabel(cutTop(rest, 34), percentText(share), Font::Huge);
        const QString whole = sizeText(settings.bufferBytes);
        m_builder.centredLabel(cutTop(rest, 16, 6).adjusted(-6, 0, 6, 0),
                               fill(Tr::tr("%1 of %2"),
                                    reserved > 0 && used < 10 * kilobyte
                                        ? fill("%1 + %2", used - reserved, reserved)
                                        : sizeText(used),
                                    whole),
                               Font::Small, Tone::Muted);
        const QRectF bar = cutTop(rest, 7, 4).adjusted(width * 0.14, 0, -width * 0.14, 0);
        m_builder.box(bar, Tone::Track);
        m_builder
            .box({bar.topLeft(), QSizeF(bar.width() * share, bar.height())},
                 m_ring.locked() > 0 ? Tone::Warning : Tone::Accent)
            .id = idOf(Place::Object, m_state.index, 2);
        const qreal mark = bar.left() + bar.width() * settings.spillPercent;
        m_builder.line(Shape::Line, {mark, bar.top() - 3}, {mark, bar.bottom() + 3}, Tone::Text,
                       1.6);
        const bool waits = m_state.nowIs(EventKind::Wait);
        // Once the spill runs, the share no longer has the next entry in it, nor need it be at the
        // mark.
        const bool spills = m_ring.locked() > 0 && !m_state.nowIs(EventKind::SpillStart);
        const QString note = spills
            ? Tr::tr("spilling")
            : fill(Tr::tr("spill at %1"), percentText(settings.spillPercent));
        m_builder.centredLabel(cutTop(rest, 15), waits ? Tr::tr("map waits") : note,
                               waits ? Font::SmallStrong : Font::Small,
                               waits || spills ? Tone::Warning : Tone::Muted);
    }

private:
    [[nodiscard]] qreal degrees(qint64 bytes) const
    {
        return 360.0 * static_cast<qreal>(bytes) / m_state.job.settings.bufferBytes;
    }
    [[nodiscard]] QPointF pointAt(qreal angle, qreal radius) const
    {
        return m_square.center() + QLineF::fromPolar(radius, 90 - angle).p2();
    }

    Item& span(RingSpan bytes, Ink ink)
    {
        return m_builder.arc(m_square, m_band, degrees(bytes.start), degrees(bytes.length), ink);
    }

    /// Across the band, or `inwards` pixels from its middle and along it.
    void nameSpan(qreal angle, qint64 bytes, const QString& name, qreal inwards, Ink ink)
    {
        const qreal radius = (m_square.width() - m_band) / 2 - inwards;
        if (qDegreesToRadians(degrees(bytes)) * radius >= 12)
            m_builder.centredLabel(centred(pointAt(angle, radius), 64, 12), name, Font::Small, ink)
                .angle = std::fmod(angle + (inwards > 0 ? 450 : 360), 180) - 90 + 0.001;
    }

    [[nodiscard]] bool isOnDisk(int spill, int partition) const
    {
        const std::vector<int>& runs = m_state.task().spills[spill].runs;
        return partition < std::ssize(runs)
            && m_state.reached(m_state.marks().runReady[runs[partition]]);
    }

    void nameIndexEntry(const TracedRecord& record)
    {
        const qreal radius = (m_square.width() - m_band) / 2;
        const qreal angle = degrees(record.indexAt + RingBuffer::entrySize / 2);
        if (qDegreesToRadians(degrees(RingBuffer::entrySize)) * radius < 12)
            return;
        const QString name = Tr::tr("index");
        const qreal width = m_builder.theme().width(name, Font::Small);
        const bool named
            = qDegreesToRadians(degrees(RingBuffer::entrySize)) * radius > width + 4 && m_band > 30;
        m_builder.marker(pointAt(angle, radius - (named ? 8 : 0)), 7, record.partition);
        if (named)
            m_builder
                .centredLabel(centred(pointAt(angle, radius + 7), width + 2, 12), name, Font::Small)
                .angle = std::fmod(angle + 90, 180) - 90 + 0.001;
    }

    /// By its text if that fits inside its arc, and else by its partition's shape if that does.
    void nameRecord(RecordRef ref, bool drained)
    {
        const TracedRecord& record = m_state.trace.record(ref);
        const qreal radius = (m_square.width() - m_band) / 2;
        const qreal length = qDegreesToRadians(degrees(record.size())) * radius;
        const qreal angle = degrees(record.dataAt) + degrees(record.size()) / 2;
        const Ink ink(drained ? Tone::Partition : Tone::OnStrong, record.partition);
        const bool beanValue = m_state.trace.typesOf(ref).value.isBean
            && m_state.trace.typesOf(ref).key != WritableType::of(FieldKind::Text);
        const QString name
            = beanValue ? valueLabel(m_state.trace, ref) : keyLabel(m_state.trace, ref);
        const qreal width = m_builder.theme().width(name, Font::Small);
        const bool alongRing = width < length - 8 && width < 2.4 * m_band;
        if (alongRing && m_band > 36) // So that its partition shows without colour.
            m_builder.marker(pointAt(angle, radius + m_band * 0.3), 7, record.partition).fill = ink;
        if (alongRing || (width < m_band - 3 && length > 13)) {
            const qreal turn = std::fmod(angle + (alongRing ? 90 : 0), 180) - 90;
            m_builder
                .centredLabel(centred(pointAt(angle, radius), width + 2, 12), name, Font::Small,
                              ink)
                .angle = turn + 0.001;
        } else if (length > 10) {
            m_builder.marker(pointAt(angle, radius), 7, record.partition).fill = ink;
        }
    }

    SceneBuilder& m_builder;
    const TaskState& m_state;
    QRectF m_square;
    qreal m_band;
    RingState m_ring;
};

} // namespace

std::optional<WaitingRecord> waitingRecord(const TaskState& state)
{
    if (!state.nowIs(EventKind::Wait) || state.task().sampled || state.ring().locked() == 0)
        return std::nullopt;
    const auto later = std::span(state.task().events).subspan(state.cursor);
    const auto write = std::ranges::find(later, EventKind::Write, &Event::kind);
    if (write == later.end())
        return std::nullopt;
    const RingState ring = state.ring();
    const qint64 fromLocked = std::lround(std::remainder(
        ring.index.start - RingBuffer::entrySize - ring.lockedData.start - ring.lockedData.length,
        state.job.settings.bufferBytes));
    return WaitingRecord{write->record, std::abs(fromLocked) < RingBuffer::safetyGap};
}

qint64 reservedAtSpill(const TaskState& state)
{
    if (!state.nowIs(EventKind::SpillStart))
        return 0;
    const RingState ring = state.ring();
    const qint64 capacity = state.job.settings.bufferBytes;
    if (state.task().spills[state.now()->item].reason != SpillReason::Threshold
        || ring.locked() >= state.job.settings.softLimit())
        return 0;
    return RingBuffer::entrySize
        + (ring.lockedData.start - ring.lockedIndex.start - ring.lockedIndex.length + 2 * capacity)
        % capacity;
}

void drawSmallRing(SceneBuilder& builder, const TaskState& state, const QRectF& square)
{
    RingDrawing(builder, state, square, 0.24).drawSpans(true, true);
}

QRectF drawRing(SceneBuilder& builder, const TaskState& state, const QRectF& area)
{
    const qreal side = std::min({area.width(), area.height(), 420.0}) - 42;
    const QRectF square = centred(area.center(), side, side);
    RingDrawing ring(builder, state, square, 0.18);
    const int spill = state.ring().locked() > 0 ? state.runningSpill() : -1;
    const std::vector<RecordRef> none;
    const std::vector<RecordRef>& locked = spill < 0 ? none : state.task().spills[spill].written;
    const auto fits = [&](qint64 indexBytes) {
        return !state.task().sampled
            && indexBytes <= qint64{mostRecordsDrawn} * RingBuffer::entrySize;
    };
    const bool detailed = fits(state.ring().lockedIndex.length + state.ring().index.length);
    ring.drawSpans(!detailed, !detailed);
    if (detailed) {
        ring.drawRecords(locked, spill);
        ring.drawRecords(state.filling(), -1);
    }
    if (spill >= 0)
        ring.drawLock();
    ring.drawNext();
    ring.drawEquator();
    ring.drawGauge();
    return square;
}

} // namespace ui
