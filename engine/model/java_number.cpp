#include "engine/model/java_number.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace engine {
namespace {

using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

/// The number `odd` × 2^(exponent + 1 - bit_width(odd)), known to `precision` bits.
struct Binary {
    std::uint64_t odd = 0;
    int exponent = 0;
    int precision = 0;

    [[nodiscard]] int width() const { return static_cast<int>(std::bit_width(odd)); }
    [[nodiscard]] int fractionBits() const { return std::max(0, width() - exponent - 1); }
};

/// The number 0.`digits` × 10^point.
struct Decimal {
    std::string digits;
    int point = 0;
};

/// A product of powers of two and five.
struct Scale {
    int twos = 0;
    int fives = 0;

    [[nodiscard]] int bits() const
    {
        return twos
            + (fives < 27 ? static_cast<int>(std::ceil(fives * std::log2(5.0))) : 3 * fives);
    }
};

/// Java works in 32 or 64 bits where it expects them to suffice, and its overflows reach the
/// digits.
template <typename Int> Int scaled(const Int& value, int factor, const Int& addend = 0)
{
    if constexpr (std::is_integral_v<Int>) {
        using Unsigned = std::make_unsigned_t<Int>;
        return static_cast<Int>(static_cast<Unsigned>(value) * static_cast<Unsigned>(factor)
                                + static_cast<Unsigned>(addend));
    } else {
        return value * factor + addend;
    }
}

template <typename Int> Int product(std::uint64_t start, Scale scale)
{
    Int value = static_cast<Int>(static_cast<double>(start));
    for (int i = 0; i < scale.fives; ++i)
        value = scaled(value, 5);
    return value << scale.twos;
}

void roundUp(Decimal& number)
{
    while (!number.digits.empty() && number.digits.back() == '9')
        number.digits.pop_back();
    if (number.digits.empty())
        number = {"1", number.point + 1};
    else
        ++number.digits.back();
}

/// Steele and White's method: emit digits of rest/unit until what is left is within the margin.
template <typename Int> Decimal digitsWithin(Int rest, const Int& unit, Int margin, int exponent)
{
    constexpr bool machineWord = std::is_integral_v<Int>;
    const Int tenUnits = scaled(unit, 10);
    Decimal number{{}, exponent + 1};
    bool closeBelow = false;
    bool closeAbove = false;
    for (bool first = true; !closeBelow && !closeAbove; first = false) {
        char digit = '0';
        for (; rest >= unit; rest -= unit)
            ++digit;
        rest = scaled(rest, 10);
        margin = scaled(margin, 10);
        const Int reach = scaled(rest, 1, margin);
        const bool overflowed = !first && margin <= 0;
        closeBelow = overflowed || rest < margin;
        closeAbove = overflowed || (machineWord ? reach > tenUnits : reach >= tenUnits);
        if (first && digit == '0' && !closeAbove)
            --number.point;
        else
            number.digits.push_back(digit);
        if (first && (number.point < -2 || number.point > 8))
            closeBelow = closeAbove = false;
    }
    const Int pastHalf = scaled(rest, 2, Int(-tenUnits));
    const bool nearerAbove = pastHalf > 0 || (pastHalf == 0 && number.digits.back() % 2 == 1);
    if (closeAbove && (!closeBelow || nearerAbove))
        roundUp(number);
    return number;
}

Decimal generalDigits(const Binary& number)
{
    const double mantissa = std::ldexp(static_cast<double>(number.odd), 1 - number.width());
    const int exponent = static_cast<int>(std::floor((mantissa - 1.5) * 0.289529654 + 0.176091259
                                                     + number.exponent * 0.301029995663981));
    const int up = std::max(0, -exponent);
    const int down = std::max(0, exponent);
    const int top = up + number.fractionBits() + number.exponent;
    Scale value{top + 1 - number.width(), up};
    Scale unit{down + number.fractionBits(), down};
    Scale margin{top - number.precision - (number.odd == 1 ? 1 : 0), up};
    const int common = std::min({value.twos, unit.twos, margin.twos});
    for (Scale* scale : {&value, &unit, &margin})
        scale->twos -= common;

    const auto digitsIn = [&]<typename Int>(const Int&) {
        return digitsWithin(product<Int>(number.odd, value), product<Int>(1, unit),
                            product<Int>(1, margin), exponent);
    };
    const int bits
        = std::max(number.width() + value.bits(), Scale{unit.twos + 1, unit.fives + 1}.bits());
    if (bits < 32)
        return digitsIn(std::int32_t{});
    return bits < 64 ? digitsIn(std::int64_t{}) : digitsIn(BigInt{});
}

/// A whole number below 2^63 is printed in full, less the digits that are far below its precision.
Decimal wholeDigits(const Binary& number)
{
    std::uint64_t whole = number.odd << (number.exponent + 1 - number.width());
    const int dropped
        = static_cast<int>(std::max(0, number.exponent - number.precision - 1) * std::log10(2.0));
    const auto power = static_cast<std::uint64_t>(std::pow(10.0, dropped));
    whole = (whole + power / 2) / power;
    const std::string digits = std::to_string(whole);
    return {digits.substr(0, digits.find_last_not_of('0') + 1),
            static_cast<int>(digits.size()) + dropped};
}

std::string layOut(const Decimal& number)
{
    auto [digits, point] = number;
    if (point > -3 && point <= 0)
        return "0." + std::string(static_cast<size_t>(-point), '0') + digits;
    const bool plain = point > 0 && point < 8;
    const size_t before = plain ? static_cast<size_t>(point) : 1;
    digits.resize(std::max(digits.size(), before + 1), '0');
    digits.insert(before, 1, '.');
    return plain ? digits : digits + 'E' + std::to_string(point - 1);
}

template <typename Real> std::string realText(Real real)
{
    using Limits = std::numeric_limits<Real>;
    if (std::isnan(real))
        return "NaN";
    if (std::signbit(real))
        return '-' + realText(-real);
    if (std::isinf(real))
        return "Infinity";
    if (real == 0)
        return "0.0";
    const int exponent = std::ilogb(real);
    const auto bits = static_cast<std::uint64_t>(std::scalbn(double{real}, 52 - exponent));
    const Binary number{bits >> std::countr_zero(bits), exponent,
                        Limits::digits - std::max(0, Limits::min_exponent - 1 - exponent)};
    const bool whole = number.fractionBits() == 0 && exponent < 63;
    return layOut(whole ? wholeDigits(number) : generalDigits(number));
}

} // namespace

std::string javaText(double number)
{
    return realText(number);
}

std::string javaText(float number)
{
    return realText(number);
}

} // namespace engine
