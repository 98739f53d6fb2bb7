#include "engine/stages/input/table_file.h"

#include "engine/model/limits.h"
#include "engine/stages/input/line_reader.h"

namespace engine {
namespace {

constexpr qint64 longestRow = 8 * kilobyte;

} // namespace

TableFile::TableFile(const InputFile& file, std::optional<bool> hasHeader, int mostLines)
{
    LineReader reader(file, 0, 8 * longestRow);
    std::vector<qint64> ends;
    for (Bytes line; m_firstLines.size() < mostLines && reader.next(line)
         && std::ssize(line) <= longestRow && reader.isText(line);) {
        m_firstLines << fromUtf8(line);
        ends.push_back(reader.position());
    }
    m_isShort = !ends.empty() && ends.back() == file.size;
    m_layout = layoutOfTable(m_firstLines, hasHeader);
    for (size_t line = 0; line < ends.size(); ++line) {
        if (m_layout.kinds[line] == TableLayout::LineKind::Title
            || m_layout.kinds[line] == TableLayout::LineKind::Header)
            m_asideEnds.push_back(ends[line]);
        if (m_layout.kinds[line] != TableLayout::LineKind::Header)
            continue;
        m_headerLine = m_firstLines[line];
        const QStringList names = splitRow(m_firstLines[line], m_layout.separator).cells;
        for (auto column = static_cast<int>(names.size()); column-- > 0;)
            m_columns[names[column].toLower()] = column;
    }
    if (m_layout.isTable)
        readEnd(file);
}

std::optional<int> TableFile::columnNamed(const QString& name) const
{
    const auto found = m_columns.find(name.toLower());
    return found == m_columns.end() ? std::nullopt : std::optional(*found);
}

void TableFile::readEnd(const InputFile& file)
{
    const qint64 start = std::max<qint64>(0, file.size - longestRow);
    LineReader reader(file, start, file.size - start);
    qint64 totalEnd = 0;
    int totals = 0;
    for (Bytes line; reader.next(line);) {
        m_lastLine = fromUtf8(line);
        if (const Row row = splitRow(m_lastLine, m_layout.separator); !row.isBlank()) {
            m_totalLine = looksLikeTotal(row) ? m_lastLine : QString();
            totals += m_totalLine.isEmpty() ? 0 : 1;
            totalEnd = reader.position();
        }
    }
    if (totals > 1) // Then that word is one of the column's values.
        m_totalLine.clear();
    if (!m_totalLine.isEmpty())
        m_asideEnds.push_back(totalEnd);
}

} // namespace engine
