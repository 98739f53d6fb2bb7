#include "ui/editor/text_editor.h"

#include <QMimeData>
#include <QScopedValueRollback>

#include <QKeyEvent>
#include <Qsci/qscicommandset.h>

namespace ui {

TextEditor::TextEditor(const Theme& theme, EditorMemory& memory) : m_theme(theme), m_memory(memory)
{
    setFont(theme.font(Font::Code));
    setPaper(theme.color(Tone::Panel));
    setColor(theme.color(Tone::Text));
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);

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

TextEditor::~TextEditor()
{
    remember();
}

void TextEditor::setUpText()
{
    setUtf8(true);
    setEolMode(EolUnix);
    setTabWidth(4);
}

bool TextEditor::canEdit(const QByteArray& content)
{
    for (qsizetype start = 0; start + longestLine < content.size();) {
        const QByteArrayView piece = QByteArrayView(content).sliced(start, longestLine + 1);
        const qsizetype lineEnd = std::max(piece.lastIndexOf('\n'), piece.lastIndexOf('\r'));
        if (lineEnd < 0)
            return false;
        start += lineEnd + 1;
    }
    return true;
}

QByteArray TextEditor::fromMimeData(const QMimeData* source, bool& rectangular) const
{
    QByteArray pasted = QsciScintilla::fromMimeData(source, rectangular);
    const QByteArray old = content();
    const QByteArray whole = old.left(SendScintilla(SCI_GETSELECTIONSTART)) + pasted
        + old.mid(SendScintilla(SCI_GETSELECTIONEND));
    if (canEdit(whole) || isReadOnly())
        return pasted;
    QMetaObject::invokeMethod(const_cast<TextEditor*>(this), "pastedTooMuch", Qt::QueuedConnection,
                              Q_ARG(QByteArray, whole));
    return selectedText().toUtf8();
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
    fitText();
}

void TextEditor::setCompact(bool compact)
{
    m_isCompact = compact;
    setExtraAscent(compact ? 0 : 1);
    setExtraDescent(compact ? 0 : 1);
    fitText();
}

void TextEditor::fitText()
{
    // A wide editor has larger text, for the back row; a narrow one saves its lines from wrapping.
    if (const int points
        = width() < 340 ? -1 : std::clamp((width() - (m_isCompact ? 900 : 400)) / 60, 0, 8);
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
    const bool isUndo = event->matches(QKeySequence::Undo);
    const bool isRedo
        = event->matches(QKeySequence::Redo) || event->keyCombination() == (Qt::CTRL | Qt::Key_Y);
    if (event->key() == Qt::Key_Escape && !isListActive() && !isCallTipActive())
        event->ignore();
    else if ((isUndo && !isUndoAvailable()) || (isRedo && !isRedoAvailable()))
        emit historyEnded(isUndo);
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

void TextEditor::remember()
{
    if (m_name.isEmpty())
        return;
    m_memory.texts[m_name].caret = SendScintilla(SCI_GETCURRENTPOS);
    m_memory.texts[m_name].firstLine = firstVisibleLine();
}

void TextEditor::load(const QString& name, const QByteArray& content)
{
    if (name == m_name && !name.isEmpty())
        return change(content);
    remember();
    m_name = name;
    const bool isNew = !m_memory.texts.contains(name);
    const EditorMemory::Text text = name.isEmpty() ? EditorMemory::Text() : m_memory.texts[name];
    const QScopedValueRollback changing(m_changing, true);
    setDocument(text.document);
    setUpText();
    change(content);
    if (isNew)
        SendScintilla(SCI_EMPTYUNDOBUFFER);
    SendScintilla(SCI_GOTOPOS, static_cast<unsigned long>(text.caret));
    setFirstVisibleLine(text.firstLine);
    fitMargin();
}

void TextEditor::loadLocked(const QByteArray& content)
{
    constexpr qsizetype shownOfLine = 1000;
    QByteArrayList lines = content.split('\n');
    for (QByteArray& line : lines) {
        if (line.size() > shownOfLine && !line.left(shownOfLine).contains('\r'))
            line = (QString::fromUtf8(line.left(shownOfLine)).chopped(1) + u'…').toUtf8();
    }
    load({}, lines.join('\n'));
    setReadOnly(true);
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
