#include "engine/languages/common/method_calls.h"

#include <QStringList>

#include <algorithm>
#include <optional>

namespace engine {
namespace {

/// The code's tokens without its comments, and how their brackets pair up.
class CallFinder {
public:
    CallFinder(QStringView code, Dialect dialect) : m_code(code), m_dialect(dialect)
    {
        std::vector<int> open;
        qsizetype statement = -1;
        for (const Token& token : tokensOf(code, dialect)) {
            const int enclosing = open.empty() ? -1 : open.back();
            if (token.kind == Token::Kind::Comment) {
                m_comments.push_back({token, enclosing});
                continue;
            }
            const int index = static_cast<int>(m_tokens.size());
            statement = statement < 0 ? token.start : statement;
            m_tokens.push_back({token, enclosing, -1, statement});
            if (token.is("(") || token.is("[") || token.is("{")) {
                open.push_back(index);
            } else if ((token.is(")") || token.is("]") || token.is("}")) && !open.empty()) {
                m_tokens[index].partner = enclosing;
                m_tokens[enclosing].partner = index;
                open.pop_back();
            }
            statement = isBorder(token) ? -1 : statement;
        }
    }

    [[nodiscard]] std::vector<MethodCall> calls() const
    {
        std::vector<MethodCall> found;
        for (int index = 0; index < std::ssize(m_tokens); ++index) {
            if (const auto call = callAt(index))
                found.push_back(*call);
        }
        for (const Placed& comment : m_comments) {
            if (const auto call = callIn(comment))
                found.push_back(*call);
        }
        std::ranges::sort(found, {}, &MethodCall::start);
        return found;
    }

private:
    struct Placed {
        Token token{};
        int enclosing = -1; ///< The bracket that is open here,
        int partner = -1;   ///< and the one that pairs with this one.
        qsizetype statementStart = 0;
    };

    static bool isBorder(const Token& token)
    {
        return token.is(";") || token.is("{") || token.is("}");
    }

    /// An empty token outside the code.
    [[nodiscard]] Token at(int index) const
    {
        return index >= 0 && index < std::ssize(m_tokens) ? m_tokens[index].token : Token{};
    }

    [[nodiscard]] bool isLineEndBefore(int index) const
    {
        return m_dialect == Dialect::JavaScript
            && m_code.sliced(at(index - 1).end(), at(index).start - at(index - 1).end())
                   .contains(u'\n');
    }

    [[nodiscard]] bool startsStatement(int index) const
    {
        static const QStringList conditions{"if", "for", "while", "else", "do"};
        const Token before = at(index - 1);
        if (index == 0 || isBorder(before))
            return true;
        const Token head = before.is(")") ? at(m_tokens[index - 1].partner - 1) : before;
        return isLineEndBefore(index) && !conditions.contains(head.text)
            && (before.kind != Token::Kind::Mark || before.is(")") || before.is("]"));
    }

    [[nodiscard]] bool endsStatement(int after) const
    {
        if (after == std::ssize(m_tokens))
            return m_dialect == Dialect::JavaScript;
        return at(after).is(";") || (at(after).kind == Token::Kind::Word && isLineEndBefore(after));
    }

    void placeInBlock(MethodCall& call, int enclosing) const
    {
        const int closing = enclosing < 0 ? -1 : m_tokens[enclosing].partner;
        call.isTopLevel = enclosing < 0;
        call.blockEnd = closing < 0 ? m_code.size() : at(closing).start;
    }

    [[nodiscard]] std::optional<MethodCall> callAt(int index) const
    {
        const auto callsMethod = [this](int dot) {
            return at(dot).is(".") && at(dot + 2).is("(") && m_tokens[dot + 2].partner >= 0;
        };
        if (at(index).kind != Token::Kind::Word || at(index - 1).is(".") || !callsMethod(index + 1))
            return std::nullopt;
        int method = index + 2;
        while (callsMethod(m_tokens[method + 1].partner + 1))
            method = m_tokens[method + 1].partner + 2;
        const int after = m_tokens[method + 1].partner + 1;

        MethodCall call{.receiver = at(index).text.toString(),
                        .method = at(method).text.toString(),
                        .start = at(index).start,
                        .end = at(at(after).is(";") ? after : after - 1).end(),
                        .methodStart = at(method).start,
                        .statementStart = m_tokens[index].statementStart,
                        .isStatement = startsStatement(index) && endsStatement(after)};
        if (method + 2 < after - 1 && (at(method + 3).is(",") || method + 3 == after - 1))
            call.firstArgument = at(method + 2).text.toString();
        if (at(index - 1).is("="))
            call.assignedTo = at(index - 2).text.toString();
        placeInBlock(call, m_tokens[index].enclosing);
        return call;
    }

    [[nodiscard]] std::optional<MethodCall> callIn(const Placed& comment) const
    {
        if (!comment.token.text.startsWith(u"//"))
            return std::nullopt;
        const CallFinder inner(comment.token.text.sliced(2), m_dialect);
        std::optional<MethodCall> call = inner.callAt(0);
        if (!call || !call->isStatement || call->end != inner.m_tokens.back().token.end())
            return std::nullopt;
        for (qsizetype* position : {&call->start, &call->end, &call->methodStart})
            *position += comment.token.start + 2;
        call->statementStart = comment.token.start;
        call->isCommentedOut = true;
        placeInBlock(*call, comment.enclosing);
        return call;
    }

    QStringView m_code;
    Dialect m_dialect;
    std::vector<Placed> m_tokens;
    std::vector<Placed> m_comments;
};

} // namespace

QString MethodCall::firstString() const
{
    const bool isString = firstArgument.startsWith(u'"') || firstArgument.startsWith(u'\'');
    return isString ? firstArgument.mid(1, firstArgument.size() - 2) : QString();
}

std::vector<MethodCall> methodCallsIn(QStringView code, Dialect dialect)
{
    return CallFinder(code, dialect).calls();
}

} // namespace engine
