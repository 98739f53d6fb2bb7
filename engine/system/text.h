#pragma once

#include <QCoreApplication>
#include <QString>

#include <concepts>

namespace engine {

/// Gives free functions of the engine a translation context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(engine)
};

inline const QString& asText(const QString& text)
{
    return text; // NOLINT(bugprone-return-const-ref-from-parameter): `fill` uses it at once.
}

QString asText(std::integral auto number)
{
    return QString::number(number);
}

/// Fills all of %1, %2... in one pass, so a "%1" inside a user's key stays text.
template <typename... Values> QString fill(const QString& pattern, const Values&... values)
{
    return pattern.arg(asText(values)...);
}

/// At most `length` characters of the text, with an ellipsis where it was cut.
inline QString shortened(const QString& text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    return text.left(text[length - 2].isHighSurrogate() ? length - 2 : length - 1) + u'…';
}

} // namespace engine
