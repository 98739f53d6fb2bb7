#include "ui/editor/job_lexer.h"

#include <QGuiApplication>
#include <QRegularExpression>
#include <Qsci/qsciabstractapis.h>
#include <Qsci/qscilexerjavascript.h>
#include <Qsci/qscilexerpython.h>
#include <Qsci/qsciscintilla.h>

namespace ui {
namespace {

using engine::ApiEntry;

/// One of QScintilla's lexers, with the theme's colours and the language's words.
template <typename Base> class JobLexer : public Base {
public:
    JobLexer(const Theme& theme, engine::Syntax syntax, QObject* parent,
             std::initializer_list<std::pair<int, Tone>> tones)
        : Base(parent), m_syntax(std::move(syntax))
    {
        Base::setDefaultPaper(theme.color(Tone::Panel));
        Base::setPaper(theme.color(Tone::Panel));
        Base::setDefaultFont(theme.font(Font::Code));
        Base::setFont(theme.font(Font::Code));
        Base::setColor(theme.color(Tone::Text));
        for (const auto& [style, tone] : tones)
            Base::setColor(theme.color(tone), style);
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
        Base::refreshProperties();
        emit Base::propertyChanged("lexer.cpp.backquoted.strings",
                                   m_syntax.hasBackquotedStrings ? "1" : "0");
    }

private:
    engine::Syntax m_syntax;
    QByteArray m_apiNames;
};

QsciLexer* newBracesLexer(const Theme& theme, const engine::Syntax& syntax, QObject* parent)
{
    using C = QsciLexerJavaScript;
    return new JobLexer<C>(theme, syntax, parent,
                           {{C::Keyword, Tone::Keyword},
                            {C::KeywordSet2, Tone::Accent},
                            {C::Number, Tone::Number},
                            {C::Regex, Tone::String},
                            {C::DoubleQuotedString, Tone::String},
                            {C::SingleQuotedString, Tone::String},
                            {C::RawString, Tone::String},
                            {C::Comment, Tone::Muted},
                            {C::CommentLine, Tone::Muted},
                            {C::CommentDoc, Tone::Muted},
                            {C::CommentLineDoc, Tone::Muted}});
}

QsciLexer* newIndentedLexer(const Theme& theme, const engine::Syntax& syntax, QObject* parent)
{
    using P = QsciLexerPython;
    return new JobLexer<P>(theme, syntax, parent,
                           {{P::Keyword, Tone::Keyword},
                            {P::Number, Tone::Number},
                            {P::Comment, Tone::Muted},
                            {P::CommentBlock, Tone::Muted},
                            {P::DoubleQuotedString, Tone::String},
                            {P::SingleQuotedString, Tone::String},
                            {P::TripleDoubleQuotedString, Tone::String},
                            {P::TripleSingleQuotedString, Tone::String},
                            {P::DoubleQuotedFString, Tone::String},
                            {P::SingleQuotedFString, Tone::String},
                            {P::TripleDoubleQuotedFString, Tone::String},
                            {P::TripleSingleQuotedFString, Tone::String}});
}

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
        const QString owner
            = words.size() > 1 ? ownerNamed(words[words.size() - 2]) + u'.' : QString();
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
        const QString called
            = (words.size() > 2 ? ownerNamed(words[words.size() - 3]) + u'.' : QString())
            + words.value(words.size() - 2) + u'(';
        for (const ApiEntry& entry : m_entries) {
            if (entry.signature.startsWith(called)) {
                shifts << 0;
                return {entry.signature};
            }
        }
        return {};
    }

private:
    /// The class that the variable was last declared with before the caret, or else the word
    /// itself.
    [[nodiscard]] QString ownerNamed(const QString& word) const
    {
        const QsciScintilla* editor = lexer()->editor();
        const QRegularExpression declaration(R"(\b([A-Z]\w*)(?:<[^;()]*>)?[ \t]+)"
                                             + QRegularExpression::escape(word) + R"(\s*[=,):;])");
        QRegularExpressionMatch last;
        const auto caret
            = static_cast<int>(editor->SendScintilla(QsciScintilla::SCI_GETCURRENTPOS));
        return editor->text(0, caret).lastIndexOf(declaration, -1, &last) < 0 ? word
                                                                              : last.captured(1);
    }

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

QsciLexer* newJobLexer(const Theme& theme, const engine::Syntax& syntax, QObject* parent)
{
    QsciLexer* lexer
        = (syntax.isIndented ? newIndentedLexer : newBracesLexer)(theme, syntax, parent);
    lexer->setAPIs(new JobApis(lexer, syntax.api));
    return lexer;
}

} // namespace ui
