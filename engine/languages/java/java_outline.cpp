#include "engine/languages/java/java_outline.h"

#include "engine/languages/common/lexer.h"

#include <QRegularExpression>

namespace engine {

JavaOutline::JavaOutline(const QString& text)
    : bare(withoutCommentsAndLiterals(text, Dialect::Java))
{
    static const QRegularExpression landmark(
        R"([{}]|(?<![\w$.])(?:package\s+([\w$.]+)|(public\s+(?:\w+\s+){0,2})?)"
        R"((?:class|interface|enum|record)\s+([\w$]+)|(void\s+main\s*\()))",
        QRegularExpression::UseUnicodePropertiesOption);

    int depth = 0;
    QString top;
    for (const QRegularExpressionMatch& match : landmark.globalMatch(bare)) {
        depth += static_cast<int>(match.captured() == "{")
            - static_cast<int>(match.captured() == "}");
        if (match.hasCaptured(1))
            package = match.captured(1);
        if (match.hasCaptured(3))
            allClasses << match.captured(3);
        if (match.hasCaptured(3) && depth == 0)
            topClasses.insert(match.hasCaptured(2) ? 0 : topClasses.size(),
                              top = match.captured(3));
        if (match.hasCaptured(4))
            mainClass = package.isEmpty() ? top : package + u'.' + top;
    }
}

} // namespace engine
