#include "engine/languages/python/aggregates.h"

#include "engine/model/failure.h"
#include "engine/model/java_number.h"
#include "engine/stages/shuffle/group_reader.h"
#include "engine/system/text.h"

#include <QRegularExpression>
#include <charconv>
#include <cmath>
#include <numeric>
#include <set>

namespace engine {

namespace {

/// Takes a group's values, and gives those to write.
using Aggregator = QByteArrayList (*)(GroupReader& values, bool isFinal);

Bytes textAtHand(const GroupReader& values)
{
    Bytes value = values.current().value;
    return takeText(value);
}

[[noreturn]] void failOnNumber(Bytes text)
{
    fail(fill("java.lang.NumberFormatException: For input string: \"%1\"",
              shortened(fromUtf8(text), 80)),
         Tr::tr("This aggregate needs a number as each value, after a tab."));
}

qint64 asLong(Bytes text)
{
    const Bytes digits = text.substr(text.starts_with('+') ? 1 : 0);
    const char* end = std::to_address(digits.end());
    qint64 number = 0;
    if (const auto read = std::from_chars(std::to_address(digits.begin()), end, number);
        read.ec != std::errc() || read.ptr != end)
        failOnNumber(text);
    return number;
}

double asDouble(Bytes text)
{
    static const QRegularExpression form(
        R"(^\s*([-+]?(?:NaN|Infinity|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?))[fFdD]?\s*$)");
    const QRegularExpressionMatch match = form.match(fromUtf8(text));
    if (!match.hasMatch())
        failOnNumber(text);
    return match.captured(1).remove("inity").toDouble();
}

qint64 wrappingSum(qint64 a, qint64 b)
{
    return static_cast<qint64>(static_cast<quint64>(a) + static_cast<quint64>(b));
}

template <auto Read, auto Join> auto folded(GroupReader& values)
{
    std::ignore = values.nextValue();
    auto result = Read(textAtHand(values));
    while (values.nextValue())
        result = Join(result, Read(textAtHand(values)));
    return result;
}

constexpr auto lesserOf = [](const auto& a, const auto& b) { return std::min(a, b); };
constexpr auto greaterOf = [](const auto& a, const auto& b) { return std::max(a, b); };

template <auto Join> QByteArrayList ofLongs(GroupReader& values, bool /*isFinal*/)
{
    return {QByteArray::number(folded<asLong, Join>(values))};
}

/// A QString has the order of Java's strings, which is not that of their UTF-8.
template <auto Join> QByteArrayList ofStrings(GroupReader& values, bool /*isFinal*/)
{
    return {folded<fromUtf8, Join>(values).toUtf8()};
}

QByteArrayList sumOfDoubles(GroupReader& values, bool /*isFinal*/)
{
    return {copyOf(javaText(0.0 + folded<asDouble, std::plus{}>(values)))};
}

QByteArrayList distinctValues(GroupReader& values, bool isFinal)
{
    std::set<QString> distinct;
    while (values.nextValue())
        distinct.insert(fromUtf8(textAtHand(values)));
    if (isFinal)
        return {QByteArray::number(std::ssize(distinct))};
    QByteArrayList texts;
    for (const QString& text : distinct)
        texts << text.toUtf8();
    return texts;
}

/// How many there are, the least, the median, the greatest, the mean and the standard deviation.
QByteArray summaryOf(std::vector<qint64> counts)
{
    std::ranges::sort(counts);
    const auto size = static_cast<double>(counts.size());
    const double mean
        = static_cast<double>(std::accumulate(counts.begin(), counts.end(), qint64{0}, wrappingSum))
        / size;
    double squares = 0;
    for (const qint64 count : counts)
        squares += (static_cast<double>(count) - mean) * (static_cast<double>(count) - mean);
    return fill("%1\t%2\t%3\t%4\t%5\t%6", counts.size(), counts.front(), counts[counts.size() / 2],
                counts.back(), fromUtf8(javaText(mean)),
                fromUtf8(javaText(std::sqrt(squares / size))))
        .toUtf8();
}

/// A value may end in a tab and the number of times that it stands for.
QByteArrayList histogram(GroupReader& values, bool isFinal)
{
    std::map<QString, qint64> times;
    while (values.nextValue()) {
        const Bytes text = textAtHand(values);
        const size_t tab = text.rfind('\t');
        qint64& count = times[fromUtf8(text.substr(0, tab))];
        count = wrappingSum(count, tab == Bytes::npos ? 1 : asLong(text.substr(tab + 1)));
    }
    QByteArrayList texts;
    std::vector<qint64> counts;
    for (const auto& [text, count] : times) {
        texts << fill("%1\t%2", text, count).toUtf8();
        counts.push_back(count);
    }
    return isFinal ? QByteArrayList{summaryOf(counts)} : texts;
}

Aggregator aggregatorOf(Bytes key)
{
    static const std::vector<std::pair<QByteArray, Aggregator>> all{
        {"LongValueSum:", ofLongs<wrappingSum>},   {"LongValueMax:", ofLongs<greaterOf>},
        {"LongValueMin:", ofLongs<lesserOf>},      {"DoubleValueSum:", sumOfDoubles},
        {"StringValueMax:", ofStrings<greaterOf>}, {"StringValueMin:", ofStrings<lesserOf>},
        {"UniqValueCount:", distinctValues},       {"ValueHistogram:", histogram}};
    const QByteArrayView start(key.substr(0, key.find(':') + 1));
    QByteArrayList names;
    for (const auto& [name, aggregator] : all) {
        if (name.compare(start, Qt::CaseInsensitive) == 0)
            return aggregator;
        names << name;
    }
    fail(Tr::tr("The key does not say how to aggregate its values"),
         fill(Tr::tr("With -reducer aggregate, each key must start with one of: %1"),
              QString(names.join(' '))));
}

} // namespace

void aggregate(Role role, GroupReader& groups, Collector& output)
{
    const bool isFinal = role == Role::Reducer;
    while (groups.nextGroup()) {
        Bytes stored = groups.current().key;
        const Bytes text = takeText(stored);
        const Aggregator aggregator = aggregatorOf(text);
        std::string key;
        appendText(key, isFinal ? text.substr(text.find(':') + 1) : text);
        for (const QByteArray& result : aggregator(groups, isFinal)) {
            std::string value;
            appendText(value, bytesOf(result));
            output.write({key, value});
        }
    }
}

} // namespace engine
