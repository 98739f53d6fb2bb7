#include "datasets/recipe.h"

#include <QRegularExpression>

#include <array>
#include <cmath>
#include <random>

namespace datasets {
namespace {

/// Draws ranks from a Zipf distribution in constant time, from a table of its quantiles.
class Zipf {
public:
    Zipf(int ranks, double skew)
    {
        std::vector<double> upTo;
        for (int rank = 1; rank <= ranks; ++rank)
            upTo.push_back((upTo.empty() ? 0 : upTo.back()) + std::pow(rank, -skew));
        for (size_t slot = 0, rank = 0; slot < m_table.size(); ++slot) {
            while (upTo[rank] < upTo.back() * (static_cast<double>(slot) + 0.5) / static_cast<double>(m_table.size()))
                ++rank;
            m_table[slot] = static_cast<quint32>(rank);
        }
    }

    quint32 operator()(std::mt19937& random) const { return m_table[random() % m_table.size()]; }

private:
    std::vector<quint32> m_table = std::vector<quint32>(1U << 20U);
};

/// A pronounceable word for each number; as in a real language, the common ones are short.
std::string wordFor(quint32 number)
{
    constexpr std::string_view consonants = "tnsrldmkpbgvfh";
    constexpr std::string_view vowels = "aeiou";
    std::string word;
    for (quint32 rest = number + 1; rest > 0; rest /= 70) {
        --rest;
        word += {consonants[rest % 14], vowels[rest / 14 % 5]};
    }
    return number % 3 == 0 ? word : word + (number % 3 == 1 ? "n" : "rs");
}

class LineMaker {
public:
    explicit LineMaker(const Recipe& recipe)
        : m_kind(recipe.kind), m_random(recipe.seed), m_key(std::array{50'000, 30, 60, 100'000}.at(static_cast<size_t>(m_kind)), recipe.skew)
    {
        for (quint32 number = 0; number < 50'000; ++number)
            m_words.push_back(wordFor(number));
    }

    void append(std::string& out)
    {
        switch (m_kind) {
        case Recipe::Kind::Words:
            for (quint32 count = 6 + below(8); count > 0; --count)
                out.append(m_words[m_key(m_random)]).push_back(' ');
            break;
        case Recipe::Kind::Employees:
            fields(out, ',', {number(1000, 9000), m_words[below(50'000)], below(3) == 0 ? "MANAGER" : "CLERK", number(7000, 1000),
                              "1981/4/2", number(800, 4200), below(4) == 0 ? number(100, 1400) : "", std::to_string(10 * (1 + m_key(m_random)))});
            break;
        case Recipe::Kind::Phones: {
            const quint32 up = below(3000);
            const quint32 down = below(3000);
            fields(out, '\t', {std::to_string(130 + m_key(m_random)) + "000" + number(100'000, 100'000).substr(1), std::to_string(up),
                               std::to_string(down), std::to_string(up + down)});
            break;
        }
        case Recipe::Kind::Orders:
            fields(out, '\t', {std::to_string(1 + m_key(m_random)), "item" + number(1, 9), number(1, 999) + '.' + number(10, 90)});
            break;
        }
        out.back() = '\n';
    }

private:
    quint32 below(quint32 bound) { return m_random() % bound; }
    std::string number(quint32 least, quint32 spread) { return std::to_string(least + below(spread)); }
    static void fields(std::string& out, char separator, std::initializer_list<std::string> texts)
    {
        for (const std::string& text : texts)
            out.append(text).push_back(separator);
    }

    Recipe::Kind m_kind;
    std::mt19937 m_random;
    Zipf m_key;
    std::vector<std::string> m_words;
};

} // namespace

std::optional<Recipe> Recipe::parse(const QString& text)
{
    constexpr qint64 largest = qint64{8} << 30;
    const QStringList kinds{"words", "employees", "phones", "orders"};
    static const QRegularExpression form(R"(^(\w+) (\d{1,6})([kmg])(?: skew (\d(?:\.\d+)?))?(?: seed (\d{1,9}))?$)");
    const auto match = form.match(text.simplified());
    const qint64 bytes = match.captured(2).toLongLong() << (10 + 10 * QString("kmg").indexOf(match.captured(3)));
    if (!kinds.contains(match.captured(1)) || bytes > largest)
        return std::nullopt;
    return Recipe{static_cast<Kind>(kinds.indexOf(match.captured(1))), bytes,
                  match.hasCaptured(4) ? match.captured(4).toDouble() : 1, match.hasCaptured(5) ? match.captured(5).toUInt() : 1};
}

void Recipe::generate(const std::function<void(std::string_view)>& write) const
{
    constexpr qint64 pieceSize = 1 << 20;
    LineMaker maker(*this);
    std::string piece;
    for (qint64 left = bytes;; left -= std::ssize(piece), piece.clear()) {
        while (std::ssize(piece) < pieceSize) {
            const size_t before = piece.size();
            maker.append(piece);
            if (std::ssize(piece) > left)
                return write(std::string_view(piece).substr(0, before));
        }
        write(piece);
    }
}

} // namespace datasets
