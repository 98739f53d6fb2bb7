#pragma once

#include "engine/model/split.h"
#include "engine/model/table.h"

#include <QHash>
#include <optional>

namespace engine {

/// The layout of an input file, as its first lines and its last show it. The file is in UTF-8.
class TableFile {
public:
    static constexpr int usualLines = 100;

    TableFile(const InputFile& file, std::optional<bool> hasHeader, int mostLines = usualLines);

    [[nodiscard]] const TableLayout& layout() const { return m_layout; }
    /// The file's first lines. They stop before any line that is too long for a table.
    [[nodiscard]] const QStringList& firstLines() const { return m_firstLines; }
    /// Whether `firstLines` is the whole file.
    [[nodiscard]] bool isShort() const { return m_isShort; }
    [[nodiscard]] const QString& lastLine() const { return m_lastLine; }
    /// The last row that is not blank, if it adds up the others; otherwise empty.
    [[nodiscard]] const QString& totalLine() const { return m_totalLine; }
    /// The text of the header row, or nothing. It comes again where files were joined into one.
    [[nodiscard]] const QString& headerLine() const { return m_headerLine; }
    /// The column that has this name in the header, in any letter case. Counted from 0.
    [[nodiscard]] std::optional<int> columnNamed(const QString& name) const;
    /// Whether the line that ends at this offset, line end included, is a title, a header or the
    /// total.
    [[nodiscard]] bool isAside(qint64 end) const
    {
        return std::ranges::count(m_asideEnds, end) > 0;
    }

private:
    void readEnd(const InputFile& file);

    QStringList m_firstLines;
    bool m_isShort = true;
    TableLayout m_layout;
    QHash<QString, int> m_columns; ///< By name, in lower case.
    QString m_headerLine;
    QString m_lastLine;
    QString m_totalLine;
    std::vector<qint64> m_asideEnds;
};

} // namespace engine
