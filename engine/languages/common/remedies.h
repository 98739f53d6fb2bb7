#pragma once

#include "engine/languages/common/lexer.h"
#include "engine/system/text.h"

namespace engine {

/// Advice on how to skip a row that holds no data, such as a header. `statement` is the code that
/// leaves the mapper early in the job's language.
inline QString adviceToPassOver(const QString& statement)
{
    return fill(Tr::tr("To pass over such a line, start the mapper with: %1"), statement);
}

/// Advice on how to skip this one row. It goes by the row's text and not by its place, so that no
/// data is lost from another file that has no such row. The statements have %1 for the text.
inline QString adviceToPassOver(const QString& row, const QString& ifEqual,
                                const QString& ifStartsWith)
{
    constexpr qsizetype longest = 25;
    if (row.size() <= longest)
        return adviceToPassOver(fill(ifEqual, asLiteral(row)));
    const qsizetype length = row[longest].isLowSurrogate() ? longest - 1 : longest;
    return adviceToPassOver(fill(ifStartsWith, asLiteral(row.first(length))));
}

} // namespace engine
