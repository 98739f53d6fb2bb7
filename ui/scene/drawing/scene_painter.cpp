#include "ui/scene/drawing/scene_painter.h"

#include "ui/scene/drawing/partition_mark.h"

#include <QPainter>

namespace ui {
namespace {

constexpr qreal cornerRadius = 5;

QRectF firstLineOf(const Item& item)
{
    return item.rect.adjusted(0, 0, 0, (1 - item.lines) * wrappedLineHeight);
}

} // namespace

void ScenePainter::paint(QPainter& painter, const Scene& scene)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Item& item : scene) {
        if (item.opacity == 0)
            continue;
        painter.setOpacity(item.opacity);
        switch (item.shape) {
        case Shape::Box: paintBox(painter, item); break;
        case Shape::Label: paintLabel(painter, item); break;
        case Shape::Chip: paintChip(painter, item); break;
        case Shape::Arc: paintArc(painter, item); break;
        case Shape::Marker:
            painter.setPen(item.followed ? QPen(m_theme.color(Tone::Highlight), 3) : penFor(item));
            painter.setBrush(m_theme.color(item.fill));
            painter.drawPath(partitionShape(item.fill.partition, item.rect));
            break;
        default: paintLine(painter, item); break;
        }
    }
    painter.setOpacity(1);
}

QPen ScenePainter::penFor(const Item& item) const
{
    if (item.stroke.tone == Tone::None)
        return Qt::NoPen;
    return {m_theme.color(item.stroke), item.thickness, item.dashed ? Qt::DashLine : Qt::SolidLine,
            Qt::FlatCap};
}

void ScenePainter::paintBox(QPainter& painter, const Item& item) const
{
    if (item.isSquare)
        return painter.fillRect(item.rect, m_theme.color(item.fill));
    const qreal radius = std::min({cornerRadius, item.rect.width() / 3, item.rect.height() / 3});
    painter.setPen(penFor(item));
    painter.setBrush(item.fill.tone == Tone::None ? QBrush() : m_theme.color(item.fill));
    if (radius < 1.5)
        painter.drawRect(item.rect);
    else if (item.fill.tone != Tone::None || item.stroke.tone != Tone::None)
        painter.drawRoundedRect(item.rect, radius, radius);
}

void ScenePainter::paintLabel(QPainter& painter, const Item& item)
{
    if (item.angle == 0) {
        QRectF line = firstLineOf(item);
        for (const QString& text : m_theme.wrap(item.text, item.font, line.width(), item.lines)) {
            paintText(painter, line, text, item.font, item.fill, item.alignment);
            line.translate(0, wrappedLineHeight);
        }
        return;
    }
    // Turned text is drawn as outlines, which needs no new glyph images for each angle.
    QPainterPath outline;
    outline.addText(-m_theme.width(item.text, item.font) / 2,
                    m_theme.metrics(item.font).capHeight() / 2, m_theme.font(item.font), item.text);
    const QTransform place
        = QTransform::fromTranslate(item.rect.center().x(), item.rect.center().y())
              .rotate(item.angle);
    painter.fillPath(place.map(outline), m_theme.color(item.fill));
}

void ScenePainter::paintChip(QPainter& painter, const Item& item)
{
    constexpr qreal padding = 5;
    constexpr qreal markSize = 8;
    const QRectF& rect = item.rect;
    const int partition = item.fill.partition;
    const qreal indent = partition < 0 ? padding : padding + markSize + 4;
    const qreal wanted
        = laidOut(item.text, Font::MonoStrong, 400).size().width() + indent + padding + 1;
    const qreal detailWidth
        = laidOut(item.detail, Font::Mono, 400).size().width() + 2 * padding + 1;
    const qreal room = std::max(
        {rect.width() * 0.76, rect.width() - detailWidth, std::min(rect.width() - 12, 112.0)});
    const QRectF key(rect.topLeft(),
                     QSizeF(item.detail.isEmpty() ? rect.width() : std::min(wanted, room),
                            firstLineOf(item).height()));

    painter.setPen(Qt::NoPen);
    if (item.followed) {
        painter.setBrush(m_theme.color(Tone::Highlight));
        painter.drawRoundedRect(rect.adjusted(-4, -2, 4, 2), cornerRadius + 2, cornerRadius + 2);
    }
    painter.setBrush(m_theme.color({Tone::PartitionSoft, partition}));
    painter.drawRoundedRect(rect, cornerRadius, cornerRadius);
    // A record that has moved on leaves a pale copy, whose text stays readable.
    const bool pale = item.fill.tone != Tone::Partition;
    if (!pale) {
        painter.setBrush(m_theme.color(item.fill));
        const qreal inset
            = item.lines > 1 ? std::max(0.0, key.height() - wrappedLineHeight) / 2 : 0;
        painter.drawRoundedRect(key.adjusted(0, 0, 0, -inset), cornerRadius, cornerRadius);
    }
    const Ink onKey = pale ? Ink(Tone::Partition, partition) : Ink(Tone::OnStrong);
    if (partition >= 0) {
        const QRectF mark(rect.x() + padding, key.center().y() - markSize / 2, markSize, markSize);
        painter.fillPath(partitionShape(partition, mark), m_theme.color(onKey));
    }
    paintText(painter, key.adjusted(indent, 0, 1 - padding, 0), item.text, Font::MonoStrong, onKey,
              Qt::AlignLeft);
    QRectF line = firstLineOf(item).adjusted(key.width() + padding, 0, -2, 0);
    for (const QString& text : m_theme.wrap(item.detail, Font::Mono, rect.width() - padding - 2,
                                            item.lines, key.width())) {
        paintText(painter, line, text, Font::Mono, pale ? Tone::Muted : Tone::Text, Qt::AlignLeft);
        line.translate(0, wrappedLineHeight);
        line.setLeft(rect.left() + padding);
    }
    if (item.stroke.tone != Tone::None) {
        painter.setPen(penFor(item));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect, cornerRadius, cornerRadius);
    }
}

void ScenePainter::paintArc(QPainter& painter, const Item& item) const
{
    const qreal band = item.thickness;
    QPainterPath path;
    path.arcMoveTo(item.rect, 90 - item.angle);
    path.arcTo(item.rect, 90 - item.angle, -item.sweep);
    path.arcTo(item.rect.adjusted(band, band, -band, -band), 90 - item.angle - item.sweep,
               item.sweep);
    path.closeSubpath();
    painter.fillPath(path, m_theme.color(item.fill));
    if (item.followed || item.stroke.tone != Tone::None)
        painter.strokePath(path,
                           QPen(m_theme.color(item.followed ? Tone::Highlight : item.stroke),
                                item.followed ? 3 : 2));
}

void ScenePainter::paintLine(QPainter& painter, const Item& item) const
{
    QLineF line(item.rect.topLeft(), item.rect.bottomRight());
    painter.setPen(penFor(item));
    painter.setBrush(Qt::NoBrush);
    if (item.shape != Shape::Link) {
        painter.drawLine(line);
    } else {
        QPainterPath curve(line.p1());
        curve.cubicTo({line.center().x(), line.y1()}, {line.center().x(), line.y2()}, line.p2());
        painter.drawPath(curve);
    }
    if (item.shape != Shape::Arrow)
        return;
    for (const qreal turn : {150.0, -150.0})
        painter.drawLine(QLineF::fromPolar(6, line.angle() + turn).translated(line.p2()));
}

void ScenePainter::paintText(QPainter& painter, const QRectF& rect, const QString& text, Font font,
                             Ink ink, Qt::Alignment alignment)
{
    if (text.isEmpty() || rect.width() < 6)
        return;
    const QStaticText& shown = laidOut(text, font, rect.width());
    const qreal spare = rect.width() - shown.size().width();
    const qreal shift = alignment.testFlag(Qt::AlignHCenter) ? spare / 2 : spare;
    painter.setFont(m_theme.font(font));
    painter.setPen(m_theme.color(ink));
    painter.drawStaticText(QPointF(rect.x() + (alignment.testFlag(Qt::AlignLeft) ? 0 : shift),
                                   rect.center().y() - shown.size().height() / 2),
                           shown);
}

const QStaticText& ScenePainter::laidOut(const QString& text, Font font, qreal width)
{
    constexpr qsizetype mostRemembered = 4000;
    if (m_texts.size() > mostRemembered)
        m_texts.clear();
    QStaticText& known = m_texts[{text, qRound(width) * 16 + static_cast<int>(font)}];
    if (known.text().isEmpty() && !text.isEmpty()) {
        known.setTextFormat(Qt::PlainText);
        known.setText(m_theme.metrics(font).elidedText(text, Qt::ElideRight, qRound(width) + 0.5));
        known.prepare({}, m_theme.font(font));
    }
    return known;
}

} // namespace ui
