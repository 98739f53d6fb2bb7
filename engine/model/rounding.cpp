#include "engine/model/rounding.h"

#include <QRegularExpression>

#include <cmath>

namespace engine {
namespace {

bool isWhole(const QString& spelling)
{
    return !spelling.contains(u'.') && !spelling.contains(u'e', Qt::CaseInsensitive);
}

} // namespace

NumbersInText::NumbersInText(const QString& line)
{
    // Not the digits of a name such as p2, or of an address such as 10.0.0.1.
    static const QRegularExpression number(
        R"((?<![\w.])-?\d++(\.\d++)?+([eE][-+]?\d++)?+(?!\.\d))");
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(line)) {
        frame += line.sliced(done, match.capturedStart() - done) + u'\n';
        spellings.push_back(match.captured());
        values.push_back(match.capturedView().toDouble());
        done = match.capturedEnd();
    }
    frame += line.sliced(done);
}

bool NumbersInText::agreesWith(const NumbersInText& other, Tolerance tolerance) const
{
    if (frame != other.frame || values.size() != other.values.size())
        return false;
    for (size_t index = 0; index < values.size(); ++index) {
        const auto [a, b] = std::pair(values[index], other.values[index]);
        if (spellings[index] == other.spellings[index])
            continue;
        const bool areWhole = isWhole(spellings[index]) && isWhole(other.spellings[index]);
        const bool isRespelt = a == b && std::signbit(a) == std::signbit(b);
        if (tolerance.share == 0 || areWhole || (tolerance.onlyForRounding && isRespelt))
            return false;
        // A sum that should cancel out leaves a crumb such as 5.5E-17 beside a plain zero.
        const double size = a == 0 || b == 0 ? 1 : std::max(std::abs(a), std::abs(b));
        if (!(std::abs(a - b) <= tolerance.share * size))
            return false;
    }
    return true;
}

bool agreeWithin(Tolerance tolerance, const QString& a, const QString& b)
{
    return a == b || NumbersInText(a).agreesWith(NumbersInText(b), tolerance);
}

} // namespace engine
