#include "ui/editor/code_editor.h"

#include "engine/system/text.h"
#include "ui/widgets/parts.h"

#include <QGuiApplication>
#include <QHelpEvent>
#include <QToolTip>
#include <Qsci/qsciabstractapis.h>
#include <Qsci/qscilexerjavascript.h>

namespace ui {
namespace {

using engine::ApiEntry;

enum Marker { FunctionMarker, WriteMarker, ErrorMarker, HeadingMarker };

class JobLexer : public QsciLexerJavaScript {
public:
    JobLexer(const Theme& theme, engine::Syntax syntax, QObject* parent)
        : QsciLexerJavaScript(parent), m_syntax(std::move(syntax))
    {
        setDefaultPaper(theme.color(Tone::Panel));
        setPaper(theme.color(Tone::Panel));
        setDefaultFont(theme.font(Font::Code));
        setFont(theme.font(Font::Code));
        setColor(theme.color(Tone::Text));
        for (const auto& [style, tone] :
             std::initializer_list<std::pair<int, Tone>>{{Keyword, Tone::Keyword},
                                                         {KeywordSet2, Tone::Accent},
                                                         {Number, Tone::Number},
                                                         {Regex, Tone::String},
                                                         {DoubleQuotedString, Tone::String},
                                                         {SingleQuotedString, Tone::String},
                                                         {RawString, Tone::String},
                                                         {Comment, Tone::Muted},
                                                         {CommentLine, Tone::Muted},
                                                         {CommentDoc, Tone::Muted},
                                                         {CommentLineDoc, Tone::Muted}})
            setColor(theme.color(tone), style);
        for (const ApiEntry& entry : m_syntax.api)
            m_apiNames
                += entry.signature.contains(u'.') ? QByteArray() : entry.name().toUtf8() + ' ';
    }

    [[nodiscard]] const char* keywords(int set) const override
    {
        if (set == 2)
            return m_apiNames.constData();
        return set == 1 ? m_syntax.keywords.constData() : nullptr;
    }

    void refreshProperties() override
    {
        QsciLexerJavaScript::refreshProperties();
        emit propertyChanged("lexer.cpp.backquoted.strings",
                             m_syntax.hasBackquotedStrings ? "1" : "0");
    }

private:
    engine::Syntax m_syntax;
    QByteArray m_apiNames;
};

class JobApis : public QsciAbstractAPIs {
public:
    JobApis(QsciLexer* lexer, QList<ApiEntry> entries)
        : QsciAbstractAPIs(lexer), m_entries(std::move(entries))
    {
    }

    /// `words` are the parts of the dotted name being typed.
    void updateAutoCompletionList(const QStringList& words, QStringList& list) override
    {
        if (!caretIsOnScreen(words.back().size()))
            return;
        const QString owner = words.size() > 1 ? words[words.size() - 2] + u'.' : QString();
        for (const ApiEntry& entry : m_entries) {
            const bool isMember = entry.signature.section(u'(', 0, 0).contains(u'.');
            if (isMember != owner.isEmpty() && entry.signature.startsWith(owner + words.back())
                && entry.name() != words.back())
                list << entry.name();
        }
    }

    QStringList callTips(const QStringList& words, int /*commas*/,
                         QsciScintilla::CallTipsStyle /*style*/, QList<int>& shifts) override
    {
        const QString called = words.mid(0, words.size() - 1).join(u'.') + u'(';
        for (const ApiEntry& entry : m_entries) {
            if (entry.signature.startsWith(called)) {
                shifts << 0;
                return {entry.signature};
            }
        }
        return {};
    }

private:
    /// QScintilla crashes if it has to place its list where there is no screen.
    [[nodiscard]] bool caretIsOnScreen(qsizetype typed) const
    {
        const QsciScintilla* editor = lexer()->editor();
        const long start
            = editor->SendScintilla(QsciScintilla::SCI_GETCURRENTPOS) - static_cast<long>(typed);
        const auto along = [&](unsigned message) {
            return static_cast<int>(editor->SendScintilla(message, 0UL, start));
        };
        return QGuiApplication::screenAt(
                   editor->mapToGlobal(QPoint(along(QsciScintilla::SCI_POINTXFROMPOSITION),
                                              along(QsciScintilla::SCI_POINTYFROMPOSITION))))
            != nullptr;
    }

    QList<ApiEntry> m_entries;
};

} // namespace

CodeEditor::CodeEditor(const Theme& theme, EditorMemory& memory)
    : TextEditor(theme, memory)
    , m_errorStyle(-1, "error", theme.color(Tone::Warning), theme.color(Tone::WarningSoft),
                   theme.font(Font::Code))
{
    setObjectName("code");
    setAccessibleName(tr("The job's code"));
    connect(this, &QsciScintilla::textChanged, this, &CodeEditor::numberLines);
    setAutoIndent(true);

    setBraceMatching(SloppyBraceMatch);
    setMatchedBraceBackgroundColor(theme.color(Tone::Track));
    setMatchedBraceForegroundColor(theme.color(Tone::Text));
    setUnmatchedBraceBackgroundColor(theme.color(Tone::WarningSoft));
    setUnmatchedBraceForegroundColor(theme.color(Tone::Warning));
    setAutoCompletionSource(AcsAPIs);
    setAutoCompletionThreshold(3);
    setCallTipsBackgroundColor(theme.color(Tone::Surface));
    setCallTipsForegroundColor(theme.color(Tone::Muted));
    setCallTipsHighlightColor(theme.color(Tone::Accent));
    setAnnotationDisplay(AnnotationStandard);
    for (const auto& [marker, tone] :
         {std::pair(FunctionMarker, Tone::AccentSoft), std::pair(WriteMarker, Tone::HighlightSoft),
          std::pair(ErrorMarker, Tone::WarningSoft), std::pair(HeadingMarker, Tone::Track)}) {
        markerDefine(Background, marker);
        setMarkerBackgroundColor(theme.color(tone), marker);
    }
}

void CodeEditor::setUpText()
{
    TextEditor::setUpText();
    setIndentationsUseTabs(false);
    setIndentationWidth(2);
    setBackspaceUnindents(true);
    const std::unique_ptr<QsciLexer> old(lexer());
    const engine::Syntax syntax = m_language->syntax();
    auto* fresh = new JobLexer(theme(), syntax, this);
    fresh->setAPIs(new JobApis(fresh, syntax.api));
    setLexer(fresh);
    applyColors();

    markerDeleteAll();
    clearAnnotations();
    m_running = {};
    numberLines();
}

/// In a listing of several files, each has the numbers that it has on its own.
void CodeEditor::numberLines()
{
    const engine::Program program = m_language->programOf(text());
    const bool isOne = program.files.empty() || !program.files.back().hasHeading;
    setMarginType(0, isOne ? NumberMargin : TextMarginRightJustified);
    markerDeleteAll(HeadingMarker);
    if (isOne)
        return;
    clearMarginText();
    for (size_t index = 0; const int before : program.linesBeforeFiles()) {
        const engine::CodeFile& file = program.files[index++];
        if (file.hasHeading)
            markerAdd(before - 1, HeadingMarker);
        const auto count = static_cast<int>(file.text.count(u'\n'));
        for (int line = 0; line < count; ++line)
            setMarginText(before + line, QString::number(line + 1), STYLE_LINENUMBER);
    }
}

void CodeEditor::markRunning(Running running)
{
    if (std::exchange(m_running, running) == running)
        return;
    markerDeleteAll(FunctionMarker);
    markerDeleteAll(WriteMarker);
    for (int line = running.firstLine; line > 0 && line <= running.lastLine; ++line)
        markerAdd(line - 1, FunctionMarker);
    if (running.writeLine > 0)
        markerAdd(running.writeLine - 1, WriteMarker);
    scrollToRunning();
}

void CodeEditor::scrollToRunning()
{
    if (hasFocus() || m_running.firstLine == 0)
        return;
    const auto start = [this](int line) {
        return static_cast<long>(positionFromLineIndex(std::min(line, lines()) - 1, 0));
    };
    SendScintilla(SCI_SCROLLRANGE, static_cast<unsigned long>(start(m_running.firstLine)),
                  start(m_running.lastLine + 1));
    SendScintilla(SCI_SCROLLRANGE, static_cast<unsigned long>(start(m_running.lastLine + 1)),
                  start(m_running.writeLine > 0 ? m_running.writeLine : m_running.firstLine));
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    TextEditor::resizeEvent(event);
    scrollToRunning();
}

void CodeEditor::markError(int line, const QString& message)
{
    markerDeleteAll(ErrorMarker);
    clearAnnotations();
    if (line <= 0)
        return;
    line = std::min(line, lines());
    markerAdd(line - 1, ErrorMarker);
    const auto room
        = static_cast<int>((viewport()->width() - marginWidth(0) - 8)
                           / SendScintilla(SCI_TEXTWIDTH, uintptr_t{STYLE_DEFAULT}, "m"));
    annotate(line - 1, engine::shortened("↑ " + message.simplified(), std::max(room, 12)),
             m_errorStyle);
    if (!hasFocus())
        showLine(line);
}

void CodeEditor::showLine(int line)
{
    SendScintilla(SCI_GOTOLINE, static_cast<unsigned long>(line - 1));
    SendScintilla(SCI_VERTICALCENTRECARET);
}

bool CodeEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_language == nullptr)
        return TextEditor::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QList<ApiEntry> entries = m_language->syntax().api;
    const auto entry = std::ranges::find(entries, wordAtPoint(help->pos()), &ApiEntry::name);
    QToolTip::showText(help->globalPos(),
                       entry == entries.end()
                           ? QString()
                           : "<b>" + asHtml(entry->signature) + "</b><br>" + asHtml(entry->help),
                       this);
    return true;
}

} // namespace ui
