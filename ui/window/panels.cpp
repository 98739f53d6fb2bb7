#include "ui/window/panels.h"

namespace ui {

Panels::Panels(QWidget* lesson, QWidget* middle, QWidget* code)
{
    setObjectName("panels");
    setHandleWidth(8);
    for (QWidget* part : {lesson, middle, code})
        addWidget(part);
    setCollapsible(1, false);
    setStretchFactor(1, 1);
    connect(this, &QSplitter::splitterMoved, this, [this] { m_now.dragged = sizes(); });
}

bool Panels::isFolded(Side side) const
{
    return m_now.folded.at(side) || (!m_now.dragged.isEmpty() && m_now.dragged[side] == 0);
}

void Panels::setFolded(Side side, bool folded)
{
    if (!folded && m_now.dragged.value(side, 1) == 0)
        m_now.dragged[side] = usualWidth(side);
    m_now.folded.at(side) = folded;
    arrange();
}

void Panels::setHasLesson(bool hasLesson)
{
    if (!std::exchange(m_hasLesson, hasLesson) && hasLesson
        && m_now.dragged.value(LessonSide, 1) == 0)
        m_now.dragged[LessonSide] = usualWidth(LessonSide);
    arrange();
}

void Panels::setPresenting(bool presenting)
{
    if (presenting)
        m_beforePresenting = std::exchange(m_now, {.folded = {true, false, true}});
    else
        m_now = std::exchange(m_beforePresenting, std::nullopt).value_or(m_now);
    arrange();
}

void Panels::setWriting(bool writing)
{
    m_isWriting = writing;
    m_now.dragged.clear();
    arrange();
}

void Panels::setMiddleAlone(bool alone)
{
    if (std::exchange(m_isMiddleAlone, alone) != alone)
        arrange();
}

int Panels::usualWidth(Side side) const
{
    if (m_beforePresenting)
        return width() * (side == LessonSide ? 24 : 38) / 100;
    if (side == CodeSide && m_isWriting)
        return std::clamp(width() * (m_hasLesson ? 43 : 50) / 100, 270, 960);
    if (side == CodeSide && !m_hasLesson) // The user's own lines are longer than a lesson's.
        return std::clamp(width() * 4 / 10, 270, 760);
    return side == LessonSide ? std::clamp(width() * 192 / 1000, 200, 380)
                              : std::clamp(width() * 3 / 10, 270, 520);
}

void Panels::arrange()
{
    widget(LessonSide)->setVisible(m_hasLesson && !m_now.folded[LessonSide] && !m_isMiddleAlone);
    widget(CodeSide)->setVisible(!m_now.folded[CodeSide] && !m_isMiddleAlone);
    QList<int> widths{0, width(), 0};
    for (const Side side : {LessonSide, CodeSide}) {
        widths[side] = m_now.dragged.value(side, usualWidth(side));
        widths[1] -= widget(side)->isHidden() ? 0 : widths[side] + handleWidth();
    }
    setSizes(widths);
}

void Panels::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    arrange();
}

} // namespace ui
