#pragma once

#include <QStringList>
#include <optional>

#include <vector>

// Reads text as a spreadsheet saves it, such as CSV. The engine itself reads only lines, as Hadoop
// does. This code serves the jobs that ask for cells, and the warnings for the jobs that do not.

namespace engine {

struct Row {
    QStringList cells{}; ///< Without their quotes and the spaces around them.
    bool hasQuotes = false;
    bool quotesSeparator = false; ///< A quoted cell has the separator in it.
    bool endsInQuotes = false;    ///< A quoted cell goes on in the next line.

    /// Whether the row has no letter and no digit, as in `,,`.
    [[nodiscard]] bool isBlank() const;
};

[[nodiscard]] Row splitRow(QStringView line, QChar separator);

/// What a file's first lines show of its layout.
struct TableLayout {
    enum class LineKind { Data, Blank, Title, Header };

    QChar separator = u',';
    /// Whether the rows are too regular to be prose. If false, every line counts as data.
    bool isTable = false;
    /// Whether all the rows have the same number of cells. A list of word pairs does, and so may
    /// two lines of prose.
    bool isEven = false;
    qsizetype columns = 1;
    std::vector<LineKind> kinds{}; ///< Of the lines that were looked at.
    /// The first row, if it counts as data but might just as well be a header: the table has only
    /// words, and none of that row's comes again.
    std::optional<int> doubtfulLine{};
};

/// `hasHeader` is what the job's settings say. If they say nothing, the lines decide.
[[nodiscard]] TableLayout layoutOfTable(const QStringList& firstLines,
                                        std::optional<bool> hasHeader);
/// Whether a table's last row adds up the others, as in `Total,,120`.
[[nodiscard]] bool looksLikeTotal(const Row& row);

} // namespace engine
