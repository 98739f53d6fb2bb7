#include "ui/editor/code_editor.h"

#include "engine/system/text.h"
#include "ui/editor/job_lexer.h"
#include "ui/widgets/parts.h"

#include <QHelpEvent>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolTip>
#include <Qsci/qscilexer.h>

namespace ui {
namespace {

using engine::ApiEntry;

enum Marker { FunctionMarker, WriteMarker, ErrorMarker, BreakMarker, StepMarker };
enum Margin { LineMargin, SignMargin, FoldMargin, CountMargin };

QFont countFont(const Theme& theme)
{
    QFont font = theme.font(Font::Code);
    font.setPointSizeF(font.pointSizeF() - 1.5);
    return font;
}

QString runsText(qint64 runs)
{
    return (runs < 1000 ? QString::number(runs) : QString::number(runs / 1000) + u'k') + u'×';
}

} // namespace

CodeEditor::CodeEditor(const Theme& theme, EditorMemory& memory)
    : TextEditor(theme, memory)
    , m_errorStyle(-1, "error", theme.color(Tone::Warning), theme.color(Tone::WarningSoft),
                   theme.font(Font::Code))
    , m_countStyle(-1, "count", theme.color(Tone::Muted), theme.color(Tone::Panel),
                   countFont(theme))
    , m_neverStyle(-1, "never", theme.color(Tone::Warning), theme.color(Tone::WarningSoft),
                   countFont(theme))
{
    setObjectName("code");
    setAccessibleName(tr("The job's code"));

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
          std::pair(ErrorMarker, Tone::WarningSoft)}) {
        markerDefine(Background, marker);
        setMarkerBackgroundColor(theme.color(tone), marker);
    }
    setUpMargins();
    new QShortcut(
        Qt::CTRL | Qt::Key_Space, this, this, [this] { autoCompleteFromAPIs(); },
        Qt::WidgetShortcut);
}

void CodeEditor::setUpMargins()
{
    for (const auto& [marker, symbol, tone] :
         {std::tuple(BreakMarker, Circle, Tone::Warning),
          std::tuple(StepMarker, RightTriangle, Tone::Accent)}) {
        markerDefine(symbol, marker);
        setMarkerBackgroundColor(theme().color(tone), marker);
        setMarkerForegroundColor(theme().color(tone), marker);
    }
    setMarginMarkerMask(SignMargin, 1 << BreakMarker | 1 << StepMarker);
    setMarginType(CountMargin, TextMarginRightJustified);
    setFolding(PlainFoldStyle, FoldMargin);
    setFoldMarginColors(theme().color(Tone::Panel), theme().color(Tone::Panel));
    for (const int marker : {SC_MARKNUM_FOLDER, SC_MARKNUM_FOLDEROPEN})
        SendScintilla(SCI_MARKERSETBACK, marker, theme().color(Tone::Muted));
    SendScintilla(SCI_SETFOLDFLAGS, 0UL);
    SendScintilla(SCI_SETAUTOMATICFOLD, static_cast<unsigned long>(SC_AUTOMATICFOLD_SHOW));
    SendScintilla(SCI_FOLDDISPLAYTEXTSETSTYLE,
                  static_cast<unsigned long>(SC_FOLDDISPLAYTEXT_STANDARD));
    for (const Margin margin : {LineMargin, SignMargin, CountMargin})
        setMarginSensitivity(margin, true);
    connect(this, &QsciScintilla::marginClicked, this, [this](int /*margin*/, int line) {
        (markersAtLine(line) & 1U << BreakMarker) != 0 ? markerDelete(line, BreakMarker)
                                                       : void(markerAdd(line, BreakMarker));
        emit breakpointClicked();
    });
}

void CodeEditor::setUpText()
{
    TextEditor::setUpText();
    setIndentationsUseTabs(false);

    setBackspaceUnindents(true);
    const std::unique_ptr<QsciLexer> old(lexer());
    const engine::Syntax syntax = m_language->syntax();
    setIndentationWidth(syntax.isIndented ? 4 : 2);
    setLexer(newJobLexer(theme(), syntax, this));
    SendScintilla(SCI_SETPROPERTY, "fold", "0"); // Only the imports fold.
    applyColors();

    markerDeleteAll();
    clearAnnotations();
    m_running = {};
    m_hasFoldedImports = false;
    QsciStyle(STYLE_FOLDDISPLAYTEXT, "folded", theme().color(Tone::Muted),
              theme().color(Tone::Panel), theme().font(Font::Code))
        .apply(this);
}

void CodeEditor::foldImports()
{
    const QString word = m_language->syntax().importWord;
    const auto isImport
        = [&](int line) { return !word.isEmpty() && text(line).startsWith(word + u' '); };
    int first = 0;
    while (first < lines() && !isImport(first))
        ++first;
    int last = first;
    for (int line = first; line < lines() && (isImport(line) || text(line).trimmed().isEmpty());
         ++line)
        last = isImport(line) ? line : last;
    const bool isOpen
        = std::exchange(m_hasFoldedImports, true) && SendScintilla(SCI_GETALLLINESVISIBLE) != 0;
    SendScintilla(SCI_FOLDALL, static_cast<unsigned long>(SC_FOLDACTION_EXPAND));
    const bool folds = last - first >= 2;
    for (int line = 0; line < lines(); ++line) {
        const int level = folds && line == first ? SC_FOLDLEVELHEADERFLAG
                                                 : (folds && line > first && line <= last ? 1 : 0);
        SendScintilla(SCI_SETFOLDLEVEL, line, long{SC_FOLDLEVELBASE + level});
    }
    setMarginWidth(FoldMargin, folds ? 12 : 0);
    if (folds && !isOpen)
        SendScintilla(SCI_TOGGLEFOLDSHOWTEXT, static_cast<uintptr_t>(first),
                      qUtf8Printable(engine::fill(tr("  … imports to line %1"), last + 1)));
}

void CodeEditor::setWriting(bool writing)
{
    setWrapMode(writing ? WrapNone : WrapWord);
    setScrollWidthTracking(true);
    setScrollWidth(1);
    setCompact(writing);
}

std::set<int> CodeEditor::breakpoints() const
{
    std::set<int> found;
    for (int line = 0; (line = markerFindNext(line, 1U << BreakMarker)) >= 0;)
        found.insert(++line);
    return found;
}

void CodeEditor::setBreakpoints(const std::set<int>& lines)
{
    markerDeleteAll(BreakMarker);
    for (const int line : lines)
        markerAdd(line - 1, BreakMarker);
}

void CodeEditor::showRuns(const std::optional<std::map<int, qint64>>& runs)
{
    // A brace, or the line of a class, has code only because the compiler put some there.
    static const QRegularExpression doesNothing(R"(^[\s{}();,]*(//.*)?$|\bclass\s)");
    clearMarginText();
    const int widthBefore = marginWidth(CountMargin);
    setMarginWidth(SignMargin, runs ? 13 : 4);
    setMarginWidth(
        CountMargin,
        runs
            ? static_cast<int>(SendScintilla(SCI_TEXTWIDTH, uintptr_t{STYLE_LINENUMBER}, "000")) + 6
            : 0);
    for (const auto& [line, count] : runs.value_or(std::map<int, qint64>())) {
        if (line >= 1 && line <= lines() && !text(line - 1).contains(doesNothing))
            setMarginText(line - 1, runsText(count), count == 0 ? m_neverStyle : m_countStyle);
    }
    if (marginWidth(CountMargin) != widthBefore) // The lines wrap differently now.
        scrollToRunning();
}

void CodeEditor::markRunning(Running running)
{
    if (std::exchange(m_running, running) == running)
        return;
    markerDeleteAll(FunctionMarker);
    markerDeleteAll(WriteMarker);
    markerDeleteAll(StepMarker);
    for (int line = running.firstLine; line > 0 && line <= running.lastLine; ++line)
        markerAdd(line - 1, FunctionMarker);
    if (running.writeLine > 0)
        markerAdd(running.writeLine - 1, WriteMarker);
    if (running.isStep)
        markerAdd(running.writeLine - 1, StepMarker);
    scrollToRunning();
}

void CodeEditor::scrollToRunning()
{
    if ((hasFocus() && !m_running.insists) || m_running.firstLine == 0)
        return;
    const auto [first, last, write, isStep, insists] = m_running;
    if (isStep) // With two lines on each side.
        scrollTo(std::max(1, write - 2), write + 2, write);
    else
        scrollTo(first, last > 0 ? last : lines(), write > 0 ? write : first);
}

/// Shows as much of the lines as fits, from the first, but `needed` in any case.
void CodeEditor::scrollTo(int first, int last, int needed)
{
    SendScintilla(SCI_ENSUREVISIBLE,
                  static_cast<unsigned long>(needed - 1)); // This wraps the lines now.
    const auto rowOf = [this](int line) {
        return static_cast<int>(SendScintilla(
            SCI_VISIBLEFROMDOCLINE, static_cast<unsigned long>(std::min(line - 1, lines()))));
    };
    const auto rows = static_cast<int>(SendScintilla(SCI_LINESONSCREEN));
    const int top = std::min(std::max(firstVisibleLine(), rowOf(last + 1) - rows), rowOf(first));
    setFirstVisibleLine(std::max(top, std::min(rowOf(needed), rowOf(needed + 1) - rows)));
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    TextEditor::resizeEvent(event);
    scrollToRunning();
}

void CodeEditor::markErrors(const std::map<int, QString>& messages)
{
    markerDeleteAll(ErrorMarker);
    clearAnnotations();
    const auto room = static_cast<int>(
        (viewport()->width() - marginWidth(LineMargin) - marginWidth(CountMargin) - 30)
        / SendScintilla(SCI_TEXTWIDTH, uintptr_t{STYLE_DEFAULT}, "m"));
    for (const auto& [number, message] : messages) {
        const int line = std::min(number, lines()) - 1;
        if (SendScintilla(SCI_GETLINEVISIBLE, line) == 0)
            ensureLineVisible(line);
        markerAdd(line, ErrorMarker);
        annotate(line, engine::shortened("↑ " + message.simplified(), std::max(room, 12)),
                 m_errorStyle);
    }
    const int firstLine = messages.empty() ? 0 : std::min(messages.begin()->first, lines());
    if (!hasFocus() && firstLine > 0 && !m_running.isStep)
        scrollTo(std::max(1, firstLine - 1), firstLine + 8, firstLine);
}

void CodeEditor::showLine(int line)
{
    ensureLineVisible(line - 1);
    SendScintilla(SCI_GOTOLINE, static_cast<unsigned long>(line - 1));
    SendScintilla(SCI_VERTICALCENTRECARET);
}

bool CodeEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_language == nullptr)
        return TextEditor::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (help->pos().x() < marginWidth(LineMargin) + marginWidth(SignMargin)
            + marginWidth(FoldMargin) + marginWidth(CountMargin)) {
        QToolTip::showText(help->globalPos(),
                           asHtml(tr("Click here to stop playback wherever this line runs. A "
                                     "number with × says how often it ran.")),
                           this);
        return true;
    }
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
