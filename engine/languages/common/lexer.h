#pragma once

#include <QString>

#include <vector>

namespace engine {

/// Java and JavaScript differ in their literals, and in whether a line end can close a statement.
enum class Dialect { Java, JavaScript };

struct Token {
    enum class Kind { Word, Literal, Comment, Mark };

    Kind kind = Kind::Mark;
    qsizetype start = 0;
    QStringView text{};

    [[nodiscard]] qsizetype end() const { return start + text.size(); }
    /// Whether it is this word or this one character of punctuation.
    [[nodiscard]] bool is(const char* spelling) const { return text == QLatin1String(spelling); }
};

/// Cuts code into tokens, which point into `code`. A string, a template or a regular expression is
/// a single token, so a brace or a slash inside one is not taken for punctuation. Code with
/// mistakes still gives tokens.
[[nodiscard]] std::vector<Token> tokensOf(QStringView code, Dialect dialect);

/// The code with its comments and literals blanked, and all else in its place.
[[nodiscard]] QString withoutCommentsAndLiterals(const QString& code, Dialect dialect);

/// The text as a string literal, which reads the same in both dialects.
[[nodiscard]] QString asLiteral(const QString& text);

} // namespace engine
