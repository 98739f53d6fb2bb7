#include "engine/languages/common/lexer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringList>

#include <algorithm>

namespace engine {
namespace {

bool isWordCharacter(QChar each)
{
    return each.isLetterOrNumber() || each == u'_' || each == u'$' || each.isSurrogate();
}

class Lexer {
public:
    Lexer(QStringView code, Dialect dialect)
        : m_code(code), m_isScript(dialect == Dialect::JavaScript)
    {
    }

    /// False at the end.
    bool next(Token& token)
    {
        while (!atEnd() && m_code[m_at].isSpace())
            ++m_at;
        if (atEnd())
            return false;
        const qsizetype start = m_at;
        const Token::Kind kind = scan();
        m_at = std::min(m_at, m_code.size());
        token = {kind, start, m_code.sliced(start, m_at - start)};
        if (kind != Token::Kind::Comment)
            m_previous = token;
        return true;
    }

private:
    [[nodiscard]] bool atEnd() const { return m_at >= m_code.size(); }

    bool take(QStringView text)
    {
        const bool found = !atEnd() && m_code.sliced(m_at).startsWith(text);
        m_at += found ? text.size() : 0;
        return found;
    }

    void skipTo(QStringView end)
    {
        const qsizetype found = m_code.indexOf(end, m_at);
        m_at = found < 0 ? m_code.size() : found;
    }

    Token::Kind scan()
    {
        const QChar first = m_code[m_at];
        if (isWordCharacter(first)) {
            while (!atEnd() && isWordCharacter(m_code[m_at]))
                ++m_at;
            return Token::Kind::Word;
        }
        if (take(u"//")) {
            skipTo(u"\n");
            return Token::Kind::Comment;
        }
        if (take(u"/*")) {
            skipTo(u"*/");
            take(u"*/");
            return Token::Kind::Comment;
        }
        if (!m_isScript && take(u"\"\"\"")) {
            while (!atEnd() && !take(u"\"\"\""))
                m_at += m_code[m_at] == u'\\' ? 2 : 1;
            return Token::Kind::Literal;
        }
        ++m_at;
        if (first == u'"' || first == u'\'' || (first == u'/' && m_isScript && expectsOperand()))
            skipQuoted(first);
        else if (first == u'`' && m_isScript)
            skipTemplate();
        else
            return Token::Kind::Mark;
        return Token::Kind::Literal;
    }

    /// Where a value is due, a slash opens a regular expression. Elsewhere it divides.
    [[nodiscard]] bool expectsOperand() const
    {
        static const QStringList leadingWords{"return", "typeof", "case", "of",
                                              "in",     "else",   "void"};
        if (m_previous.kind == Token::Kind::Word)
            return leadingWords.contains(m_previous.text);
        const QStringView before = m_code.first(m_previous.end());
        return m_previous.kind == Token::Kind::Mark && !m_previous.is(")") && !m_previous.is("]")
            && !before.endsWith(u"++") && !before.endsWith(u"--");
    }

    /// One that is not closed ends with its line.
    void skipQuoted(QChar quote)
    {
        for (bool inClass = false; !atEnd() && m_code[m_at] != u'\n';) {
            const QChar each = m_code[m_at++];
            if (each == u'\\')
                ++m_at;
            else if (each == quote && !inClass)
                return;
            else if (quote == u'/' && (each == u'[' || each == u']'))
                inClass = each == u'[';
        }
    }

    void skipTemplate()
    {
        constexpr int deepest = 100;
        ++m_templates;
        while (!atEnd() && !take(u"`")) {
            if (m_templates > deepest || !take(u"${")) {
                m_at += m_code[m_at] == u'\\' ? 2 : 1;
                continue;
            }
            m_previous = {};
            Token token;
            for (int open = 1; open > 0 && next(token);)
                open += static_cast<int>(token.is("{")) - static_cast<int>(token.is("}"));
        }
        --m_templates;
    }

    QStringView m_code;
    bool m_isScript;
    qsizetype m_at = 0;
    int m_templates = 0; ///< How many are open.
    Token m_previous;
};

} // namespace

std::vector<Token> tokensOf(QStringView code, Dialect dialect)
{
    std::vector<Token> tokens;
    Lexer lexer(code, dialect);
    for (Token token; lexer.next(token);)
        tokens.push_back(token);
    return tokens;
}

QString withoutCommentsAndLiterals(const QString& code, Dialect dialect)
{
    QString bare = code;
    for (const Token& token : tokensOf(code, dialect)) {
        if (token.kind == Token::Kind::Comment || token.kind == Token::Kind::Literal)
            std::replace_if(
                bare.begin() + token.start, bare.begin() + token.end(),
                [](QChar each) { return each != u'\n'; }, u' ');
    }
    return bare;
}

QString asLiteral(const QString& text)
{
    const QByteArray array = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(array.sliced(1).chopped(1));
}

} // namespace engine
