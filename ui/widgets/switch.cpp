#include "ui/widgets/switch.h"

#include <QPainter>

namespace ui {

Switch::Switch(const Theme& theme) : m_theme(theme)
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Switch::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF track(2, height() / 2.0 - 10, 38, 20);
    const Tone off = isEnabled() ? Tone::Faint : Tone::Track;
    painter.setPen(hasFocus() ? QPen(m_theme.color(Tone::Text), 2) : Qt::NoPen);
    painter.setBrush(m_theme.color(isChecked() ? Tone::Accent : off));
    painter.drawRoundedRect(track, 10, 10);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.color(Tone::Panel));
    painter.drawEllipse(
        QPointF(isChecked() ? track.right() - 10 : track.left() + 10, track.center().y()), 7, 7);
}

} // namespace ui
