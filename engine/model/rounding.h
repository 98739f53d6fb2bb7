#pragma once

#include <QString>

#include <vector>

namespace engine {

/// How far two numbers may be apart, as a share of the larger, and still count as the same. Two
/// whole numbers must always be equal, since they are counts, years or ids.
struct Tolerance {
    /// Wide enough for a long sum that is taken in another order.
    static constexpr double ofDoubles = 1e-9;
    static constexpr double ofFloats = 1e-6;

    double share = ofDoubles;
    /// If true, two spellings of the same value, such as 2.5 and 2.50, count as different, because
    /// rounding could not have caused that difference.
    bool onlyForRounding = true;
};

/// A line of output, taken apart into its numbers and the text around them.
struct NumbersInText {
    explicit NumbersInText(const QString& line);

    [[nodiscard]] bool agreesWith(const NumbersInText& other, Tolerance tolerance) const;

    QString frame; ///< The line with a mark in place of each number.
    std::vector<double> values;
    std::vector<QString> spellings;
};

[[nodiscard]] bool agreeWithin(Tolerance tolerance, const QString& a, const QString& b);

} // namespace engine
