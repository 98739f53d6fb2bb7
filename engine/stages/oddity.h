#pragma once

#include <QString>

#include <vector>

namespace engine {

/// Something in a table of input that many jobs misread. It becomes a warning only if trials show
/// that this job does.
struct Oddity {
    enum class Kind {
        Separator, ///< Every table has one, and the job may expect another.
        Title,
        Header,
        RepeatedHeader,
        DoubtfulHeader, ///< A first row that may be a header, and may be data.
        Total,
        BlankRow,
        QuotedSeparator,
        OpenQuote, ///< A quoted cell goes on in the next line.
        Quotes,
        Spelling, ///< A cell differs from others only in letter case, spaces or the like.
    };

    Kind kind = Kind::Separator;
    QString file{};
    qint64 line = 0; ///< Counted from 1; 0 for the last line of a long file.
    char16_t separator = u',';
    std::vector<QString> sample{}; ///< The file's first lines, and the line with the oddity.
    int index = 0;                 ///< The index in `sample` of the line with the oddity.
    QString odd{};                 ///< For Kind::Spelling: the cell as it is typed in this row.
    QString usual{};               ///< For Kind::Spelling: the cell as the other rows have it.

    [[nodiscard]] const QString& text() const { return sample.at(index); }
    void serialize(auto& archive)
    {
        archive(kind, file, line, separator, sample, index, odd, usual);
    }
};

} // namespace engine
