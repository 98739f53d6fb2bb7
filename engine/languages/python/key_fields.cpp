#include "engine/languages/python/key_fields.h"

#include "engine/model/failure.h"
#include "engine/system/text.h"

#include <QRegularExpression>

namespace engine {

namespace {

/// A number's text, taken from the front. A field may be empty, but the key goes on after it.
struct Digits {
    Bytes rest;
    char opening; ///< Hadoop falls back on it when the rest has run out.

    bool take(char wanted)
    {
        const bool isThere = rest.starts_with(wanted);
        rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }
    void dropZeros() { takeBytes(rest, rest.find_first_not_of('0')); }
    [[nodiscard]] char next() const { return rest.empty() ? opening : rest.front(); }
    [[nodiscard]] int count() const
    {
        return static_cast<int>(std::min(rest.find_first_not_of("0123456789"), rest.size()));
    }

    /// Whether a digit other than 0 comes next, after any zeros.
    [[nodiscard]] bool hasValue() const
    {
        Digits copy = *this;
        copy.dropZeros();
        return copy.count() > 0;
    }
    [[nodiscard]] bool hasFraction() const
    {
        Digits copy = *this;
        return copy.take('.') && copy.hasValue();
    }
    [[nodiscard]] bool isZero() const
    {
        Digits copy = *this;
        copy.dropZeros();
        return copy.count() == 0 && !copy.hasFraction();
    }
};

void dropCommonStart(Digits& a, Digits& b, size_t most)
{
    const size_t common
        = std::ranges::mismatch(a.rest.substr(0, most), b.rest).in2 - b.rest.begin();
    a.rest.remove_prefix(common);
    b.rest.remove_prefix(common);
}

int compareFractions(Digits a, Digits b)
{
    if (a.rest.empty() || b.rest.empty()) { // Hadoop takes the other's next byte for its point.
        takeBytes(a.rest, 1);
        takeBytes(b.rest, 1);
        return static_cast<int>(a.hasValue()) - static_cast<int>(b.hasValue());
    }
    if (!a.rest.starts_with('.') || !b.rest.starts_with('.'))
        return static_cast<int>(a.hasFraction()) - static_cast<int>(b.hasFraction());
    dropCommonStart(a, b, Bytes::npos);
    if (a.rest.empty() || b.rest.empty())
        return static_cast<int>(a.hasValue()) - static_cast<int>(b.hasValue());
    return a.count() > 0 && b.count() > 0 ? a.next() - b.next() : a.count() - b.count();
}

int compareMagnitudes(Digits a, Digits b)
{
    a.dropZeros();
    b.dropZeros();
    dropCommonStart(a, b, a.count());
    if ((a.next() == '.' && b.count() == 0) || (b.next() == '.' && a.count() == 0))
        return compareFractions(a, b);
    return a.count() != b.count() ? a.count() - b.count()
                                  : static_cast<qint8>(a.next()) - static_cast<qint8>(b.next());
}

int compareNumbers(Digits a, Digits b)
{
    const bool isNegative = a.opening == '-';
    a.take('-');
    b.take('-');
    if (isNegative == (b.opening == '-'))
        return (isNegative ? -1 : 1) * compareMagnitudes(a, b);
    if (a.isZero() && b.isZero())
        return 0;
    return isNegative ? -1 : 1;
}

} // namespace

KeyFields::KeyFields(const QString& options, QByteArray separator)
    : m_separator(std::move(separator))
{
    static const QRegularExpression keyOption(R"((?<!\S)-k\s*(\S+))");
    static const QRegularExpression form(
        R"(^([1-9]\d{0,5})(?:\.([1-9]\d{0,5}))?[nr]*(?:,(\d{1,6})(?:\.(\d{1,6}))?[nr]*)?$)");
    const QStringList words = options.simplified().split(u' ');
    const Pick whole{.isNumber = words.contains("-n") || words.contains("-nr"),
                     .isReversed = words.contains("-r") || words.contains("-nr")};
    for (const QRegularExpressionMatch& option : keyOption.globalMatch(options)) {
        const QString text = option.captured(1);
        const QRegularExpressionMatch match = form.match(text);
        if (!match.hasMatch())
            refuse(fill("Invalid -k argument: %1", text),
                   Tr::tr("Write it as in -k2,2nr: the first field, the last field, n for numbers "
                          "and r to reverse."));
        const bool hasOwnOrder = text.contains(u'n') || text.contains(u'r');
        m_picks.push_back({match.captured(1).toInt(), std::max(1, match.captured(2).toInt()),
                           match.captured(3).toInt(), match.captured(4).toInt(),
                           hasOwnOrder ? text.contains(u'n') : whole.isNumber,
                           hasOwnOrder ? text.contains(u'r') : whole.isReversed});
    }
    if (m_picks.empty() && !options.isEmpty())
        m_picks.push_back(whole);
}

/// Hadoop looks for the next separator one byte after the last, but counts its whole length. So
/// with a separator of several bytes, each field is further off than the one before.
KeyFields::Stretch KeyFields::fieldOf(Bytes key, int number) const
{
    qsizetype start = 0;
    for (;; --number) {
        const size_t end = key.find(bytesOf(m_separator));
        const auto length = static_cast<qsizetype>(std::min(end, key.size()));
        if (number == 1)
            return {start, length};
        if (end == Bytes::npos)
            return {};
        start += length + m_separator.size();
        key.remove_prefix(end + 1);
    }
}

KeyFields::Stretch KeyFields::stretchOf(Bytes key, const Pick& pick) const
{
    const Stretch first = fieldOf(key, pick.firstField);
    const qsizetype start = first.start + pick.firstCharacter - 1;
    qsizetype end = std::ssize(key);
    if (first.start < 0 || start >= end)
        return {};
    if (const Stretch last = pick.lastField == 0 ? Stretch() : fieldOf(key, pick.lastField);
        last.start >= 0)
        end = std::min(end,
                       last.start + (pick.lastCharacter == 0 ? last.length : pick.lastCharacter));
    return {start, end - start};
}

int KeyFields::partition(Bytes key, int reducers) const
{
    quint32 hash = 0;
    for (const QChar unit : m_picks.empty() ? fromUtf8(key) : QString())
        hash = 31 * hash + unit.unicode();
    for (const Pick& pick : m_picks) {
        const auto [start, length] = stretchOf(key, pick);
        for (const char byte : length > 0 ? key.substr(start, length) : Bytes())
            hash = 31 * hash + static_cast<quint32>(static_cast<qint8>(byte));
    }
    return (static_cast<qint32>(hash) & std::numeric_limits<qint32>::max()) % std::max(reducers, 1);
}

int KeyFields::compare(Bytes a, Bytes b) const
{
    const auto digitsOf = [](Bytes key, Stretch part) {
        return Digits{key.substr(part.start, std::max<qsizetype>(part.length, 0)), key[part.start]};
    };
    for (const Pick& pick : m_picks) {
        const Stretch ofA = stretchOf(a, pick);
        const Stretch ofB = stretchOf(b, pick);
        int order = 0;
        if (ofA.start < 0 || ofB.start < 0)
            order = ofA.start < 0 ? -1 : 1;
        else if (pick.isNumber)
            order = compareNumbers(digitsOf(a, ofA), digitsOf(b, ofB));
        else if (ofA.length <= 0 || ofB.length <= 0)
            order = static_cast<int>(ofA.length - ofB.length);
        else
            order = digitsOf(a, ofA).rest.compare(digitsOf(b, ofB).rest);
        if (order != 0)
            return (order < 0) == pick.isReversed ? 1 : -1;
    }
    return m_picks.empty() ? a.compare(b) : 0;
}

int KeyFields::missingField(Bytes key) const
{
    const auto missing = std::ranges::find_if(
        m_picks, [&](const Pick& pick) { return fieldOf(key, pick.firstField).start < 0; });
    return missing == m_picks.end() ? 0 : missing->firstField;
}

} // namespace engine
