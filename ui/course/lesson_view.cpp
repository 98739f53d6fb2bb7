#include "ui/course/lesson_view.h"

#include "engine/system/locale.h"
#include "lessons/figures.h"
#include "lessons/lesson_reader.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"

#include <QTextBlock>
#include <QWhatsThis>

namespace ui {
namespace {

/// Keeps short code such as `part-r-00000` or `3 % 3` on one line.
QString withUnbrokenCode(QString markdown)
{
    static const QRegularExpression span("`[^`\n]+`");
    static const QRegularExpression hyphenInName(R"((?<=\w)-(?=\w))");
    for (const QRegularExpressionMatch& match : span.globalMatch(QString(markdown))) {
        QString code = match.captured();
        if (code.size() <= 22 && !code.contains(u'"') && !code.contains("{{"))
            markdown.replace(match.capturedStart(), code.size(),
                             code.replace(u' ', QChar::Nbsp).replace(hyphenInName, "‑"));
    }
    return markdown;
}

} // namespace

LessonView::LessonView(const Theme& theme) : TextView(theme, QWIDGETSIZE_MAX / 2)
{
    document()->setDocumentMargin(0);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setProperty("role", "bare");
    connect(this, &QTextBrowser::anchorClicked, this, &LessonView::follow);
}

void LessonView::showPassage(const QString& markdown, const engine::Timeline* timeline)
{
    document()->setMarkdown(
        withUnbrokenCode(markdown),
        {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
    // Figures go in after the Markdown has been read, so that a key such as *a* stays text.
    const QRegularExpression& pattern = lessons::figurePattern();
    for (QTextCursor found = document()->find(pattern); !found.isNull();
         found = document()->find(pattern, found))
        found.insertText(
            timeline == nullptr
                ? "…"
                : engine::shortened(oneLine(lessons::withFigures(*timeline, found.selectedText())),
                                    120));
    applyStyle();
    setVisible(!markdown.trimmed().isEmpty());
    updateGeometry();
}

void LessonView::applyStyle()
{
    std::vector<std::tuple<int, int, QTextCharFormat>> changes;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat paragraph;
        paragraph.setLineHeight(118, QTextBlockFormat::ProportionalHeight);
        paragraph.setNonBreakableLines(false);
        paragraph.setTopMargin(0);
        paragraph.setBottomMargin(
            block.next().isValid() && !block.blockFormat().hasProperty(QTextFormat::BlockCodeFence)
                ? 8
                : 0);
        QTextCursor(block).mergeBlockFormat(paragraph);
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            QTextCharFormat format = piece.fragment().charFormat();
            if (format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)
                || block.blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
                format.setFontFamilies(theme().font(Font::Mono).families());
                format.clearProperty(QTextFormat::FontPointSize);
                format.clearProperty(QTextFormat::FontPixelSize);
                format.setBackground(theme().color(Tone::Surface));
            }
            if (format.isAnchor()) {
                format.setForeground(theme().color(Tone::Accent));
                format.setUnderlineStyle(format.anchorHref().startsWith("term:")
                                             ? QTextCharFormat::DotLine
                                             : QTextCharFormat::SingleUnderline);
            }
            changes.emplace_back(piece.fragment().position(), piece.fragment().length(), format);
        }
    }
    QTextCursor cursor(document());
    for (const auto& [position, length, format] : changes) {
        cursor.setPosition(position);
        cursor.setPosition(position + length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
    document()->setIndentWidth(18);
}

std::vector<engine::MomentName> LessonView::moments() const
{
    QStringList addresses;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats())
            addresses << range.format.anchorHref();
    }
    addresses.removeDuplicates();
    std::vector<engine::MomentName> moments;
    for (const QString& address : addresses) {
        if (const auto moment = lessons::Link::parse(address).moment)
            moments.push_back(*moment);
    }
    return moments;
}

void LessonView::follow(const QUrl& address)
{
    const lessons::Link link = lessons::Link::parse(address.toString());
    if (link.moment)
        emit momentWanted(*link.moment);
    const lessons::LessonText glossary = lessons::glossary(engine::currentLocale());
    if (const auto term = glossary.sections.find(link.term); term != glossary.sections.end()) {
        QWhatsThis::showText(underMouse() ? QCursor::pos() : mapToGlobal(cursorRect().center()),
                             "<b>" + asHtml(term->second.heading) + "</b><br>"
                                 + asHtml(term->second.body.markdown.simplified().remove(u'`')),
                             this);
    }
}

} // namespace ui
