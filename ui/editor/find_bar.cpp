#include "ui/editor/find_bar.h"

#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QShortcut>
#include <Qsci/qsciscintilla.h>

namespace ui {

FindBar::FindBar(QsciScintilla& editor, QWidget& scope) : m_editor(editor), m_text(new QLineEdit)
{
    m_text->setObjectName(editor.objectName() + "Find");
    m_text->setPlaceholderText(tr("Find"));
    m_text->setAccessibleName(tr("Find"));
    QToolButton* previous = newButton("findPrevious", tr("Previous"), "quiet");
    QToolButton* next = newButton("findNext", tr("Next"), "quiet");
    QToolButton* close = newButton("findClose", "✕", "quiet");
    close->setAccessibleName(tr("Close"));
    setLayout(newLayout<QHBoxLayout>({m_text, previous, next, close}, 2, {4, 2, 4, 2}));
    hide();
    connect(m_text, &QLineEdit::textEdited, this, [this] { find(true, true); });
    connect(m_text, &QLineEdit::returnPressed, this, [this] { find(true, false); });
    connect(next, &QToolButton::clicked, this, [this] { find(true, false); });
    connect(previous, &QToolButton::clicked, this, [this] { find(false, true); });
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    new QShortcut(
        QKeySequence::Find, &scope, this,
        [this] {
            show();
            m_text->selectAll();
            m_text->setFocus();
        },
        Qt::WidgetWithChildrenShortcut);
}

void FindBar::find(bool forwards, bool fromHere)
{
    int line = -1;
    int index = -1;
    int endLine = 0;
    int endIndex = 0;
    if (fromHere)
        m_editor.getSelection(&line, &index, &endLine, &endIndex);
    const bool found
        = m_editor.findFirst(m_text->text(), false, false, false, true, forwards, line, index);
    setRole(m_text, found || m_text->text().isEmpty() ? "" : "warning");
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        return;
    hide();
    m_editor.setFocus();
}

} // namespace ui
