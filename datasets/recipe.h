#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <string_view>

namespace datasets {

/// A large input, named by how to make it: "words 128m skew 1.2 seed 7". The same recipe gives the
/// same bytes. All names and numbers in it are made up.
struct Recipe {
    enum class Kind { Words, Employees, Phones, Orders };

    Kind kind = Kind::Words;
    qint64 bytes = 0; ///< It has as many whole lines as fit.
    double skew = 1;  ///< Of the keys' Zipf distribution: 0 is even.
    quint32 seed = 1;

    [[nodiscard]] static std::optional<Recipe> parse(const QString& text);

    /// Passes the data to `write`, a piece at a time.
    void generate(const std::function<void(std::string_view)>& write) const;
};

} // namespace datasets
