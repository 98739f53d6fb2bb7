#include "ui/editor/text_editor.h"

#include <QScopedValueRollback>

#include <QKeyEvent>
#include <Qsci/qscicommandset.h>

namespace ui {

TextEditor::TextEditor(const Theme& theme) : m_theme(theme)
{
    setUtf8(true);
    setEolMode(EolUnix);
    setFont(theme.font(Font::Code));
    setPaper(theme.color(Tone::Panel));
    setColor(theme.color(Tone::Text));
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setTabWidth(4);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 4);
    setMarginMarkerMask(1, 0);
    setExtraAscent(1);
    setExtraDescent(1);
    setAcceptDrops(false); // A dropped file is the window's to open.
    viewport()->setAcceptDrops(false);
    applyColors();
    // These keys are the window's: it has one zoom, which scales the editor too.
    for (const char* keys : {"Ctrl++", "Ctrl+-", "Ctrl+Shift+C"}) {
        if (QsciCommand* command = standardCommands()->boundTo(QKeySequence(keys)[0].toCombined()))
            command->setKey(0);
    }
    connect(this, &QsciScintilla::linesChanged, this, &TextEditor::fitMargin);
    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (!m_changing)
            emit typed();
    });
}

void TextEditor::applyColors()
{
    setMarginsFont(m_theme.font(Font::Code));
    setMarginsBackgroundColor(m_theme.color(Tone::Panel));
    setMarginsForegroundColor(m_theme.color(Tone::Muted));
    setCaretForegroundColor(m_theme.color(Tone::Text));
    setSelectionBackgroundColor(m_theme.color(Tone::Accent));
    setSelectionForegroundColor(m_theme.color(Tone::OnStrong));
    fitMargin();
}

void TextEditor::resizeEvent(QResizeEvent* event)
{
    QsciScintilla::resizeEvent(event);
    // A wide editor has larger text, for the back row; a narrow one saves its lines from wrapping.
    if (const int points = width() < 340 ? -1 : std::clamp((width() - 400) / 60, 0, 8);
        std::exchange(m_zoom, points) != points) {
        zoomTo(points);
        fitMargin();
    }
}

void TextEditor::focusInEvent(QFocusEvent* event)
{
    m_passingThrough
        = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QsciScintilla::focusInEvent(event);
}

void TextEditor::mousePressEvent(QMouseEvent* event)
{
    m_passingThrough = false;
    QsciScintilla::mousePressEvent(event);
}

bool TextEditor::focusNextPrevChild(bool next)
{
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): QScintilla's would keep the key.
    return (m_passingThrough || isReadOnly()) && QAbstractScrollArea::focusNextPrevChild(next);
}

void TextEditor::keyPressEvent(QKeyEvent* event)
{
    m_passingThrough = m_passingThrough && event->key() == Qt::Key_Shift;
    // Once Tab indents here, Escape is the way out.
    if (event->key() == Qt::Key_Escape && !isListActive() && !isCallTipActive())
        event->ignore();
    else
        QsciScintilla::keyPressEvent(event);
}

void TextEditor::fitMargin()
{
    setMarginWidth(0, QString::number(std::max(lines(), 10) * 10));
}

QByteArray TextEditor::content() const
{
    return bytes(0, length()).left(length());
}

void TextEditor::load(const QByteArray& content)
{
    change(content);
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    setCursorPosition(0, 0);
    setFirstVisibleLine(0);
}

void TextEditor::change(const QByteArray& content)
{
    const QByteArray old = this->content();
    if (old == content)
        return;
    // Whole lines are replaced, so that no character is cut in two.
    const qsizetype common = std::ranges::mismatch(old, content).in1 - old.begin();
    const qsizetype start = common == 0 ? 0 : old.lastIndexOf('\n', common - 1) + 1;
    const qsizetype sameTail
        = std::mismatch(old.rbegin(), old.rend() - start, content.rbegin(), content.rend() - start)
              .first
        - old.rbegin();
    const qsizetype lineEnd = old.indexOf('\n', old.size() - sameTail);
    const qsizetype tail = lineEnd < 0 ? 0 : old.size() - lineEnd;

    const QScopedValueRollback changing(m_changing, true);
    const bool locked = isReadOnly();
    setReadOnly(false);
    SendScintilla(SCI_SETTARGETSTART, static_cast<unsigned long>(start));
    SendScintilla(SCI_SETTARGETEND, static_cast<unsigned long>(old.size() - tail));
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(content.size() - tail - start),
                  content.constData() + start);
    SendScintilla(SCI_GOTOPOS, static_cast<unsigned long>(content.size() - tail));
    setReadOnly(locked);
}

} // namespace ui
