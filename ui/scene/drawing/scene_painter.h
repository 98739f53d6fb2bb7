#pragma once

#include "ui/scene/drawing/scene.h"

#include <QHash>
#include <QStaticText>

class QPainter;

namespace ui {

/// Paints scenes on any device, and remembers laid-out text from one frame to the next.
class ScenePainter {
public:
    explicit ScenePainter(const Theme& theme) : m_theme(theme) {}

    void paint(QPainter& painter, const Scene& scene);

private:
    void paintBox(QPainter& painter, const Item& item) const;
    void paintLabel(QPainter& painter, const Item& item);
    void paintChip(QPainter& painter, const Item& item);
    void paintArc(QPainter& painter, const Item& item) const;
    void paintLine(QPainter& painter, const Item& item) const;
    void paintText(QPainter& painter, const QRectF& rect, const QString& text, Font font, Ink ink,
                   Qt::Alignment alignment);
    [[nodiscard]] QPen penFor(const Item& item) const;
    [[nodiscard]] const QStaticText& laidOut(const QString& text, Font font, qreal width);

    const Theme& m_theme;
    QHash<std::pair<QString, int>, QStaticText> m_texts;
};

} // namespace ui
