#include "engine/documents/line_merge.h"

#include "engine/model/program.h"
#include "engine/system/text.h"

namespace engine {
namespace {

/// For each line of `base`, the line of `changed` that it became, or -1. They form a longest common
/// subsequence, unless the part that differs is too large to search.
std::vector<qsizetype> matchLines(const QStringList& base, const QStringList& changed)
{
    constexpr qsizetype mostCells = 16'000'000;
    std::vector<qsizetype> match(base.size(), -1);
    qsizetype start = 0;
    qsizetype rows = base.size();
    qsizetype columns = changed.size();
    for (; rows > 0 && columns > 0 && base[start] == changed[start]; ++start, --rows, --columns)
        match[start] = start;
    for (; rows > 0 && columns > 0 && base[start + rows - 1] == changed[start + columns - 1];
         --rows, --columns)
        match[start + rows - 1] = start + columns - 1;
    if (rows * columns > mostCells)
        return match;
    std::vector<std::vector<quint16>> common(rows + 1, std::vector<quint16>(columns + 1));
    const auto isSame = [&](qsizetype row, qsizetype column) {
        return base[start + row] == changed[start + column];
    };
    for (qsizetype row = rows - 1; row >= 0; --row) {
        for (qsizetype column = columns - 1; column >= 0; --column)
            common[row][column] = isSame(row, column)
                ? common[row + 1][column + 1] + 1
                : std::max(common[row + 1][column], common[row][column + 1]);
    }
    for (qsizetype row = 0, column = 0; row < rows && column < columns;) {
        if (isSame(row, column))
            match[start + row++] = start + column++;
        else
            ++(common[row + 1][column] >= common[row][column + 1] ? row : column);
    }
    return match;
}

QStringList mergePart(const QStringList& base, const QStringList& ours, const QStringList& theirs)
{
    if (ours == base || ours == theirs)
        return theirs;
    if (theirs == base)
        return ours;
    return QStringList{Program::conflictMark + Tr::tr("as you typed it here")} + ours
        + QStringList{"======="} + theirs
        + QStringList{">>>>>>> " + Tr::tr("as it is in the file")};
}

} // namespace

QString mergeLines(const QString& base, const QString& ours, const QString& theirs)
{
    const std::array texts{base.split(u'\n'), ours.split(u'\n'), theirs.split(u'\n')};
    const std::vector<qsizetype> inOurs = matchLines(texts[0], texts[1]);
    const std::vector<qsizetype> inTheirs = matchLines(texts[0], texts[2]);
    QStringList merged;
    std::array<qsizetype, 3> done{};
    const auto mergeUpTo = [&](std::array<qsizetype, 3> ends) {
        const auto part = [&](size_t text) {
            return texts.at(text).mid(done.at(text), ends.at(text) - done.at(text));
        };
        merged += mergePart(part(0), part(1), part(2));
        done = {ends[0] + 1, ends[1] + 1, ends[2] + 1};
    };
    for (qsizetype line = 0; line < texts[0].size(); ++line) {
        if (inOurs[line] < 0 || inTheirs[line] < 0)
            continue;
        mergeUpTo({line, inOurs[line], inTheirs[line]});
        merged << texts[0][line];
    }
    mergeUpTo({texts[0].size(), texts[1].size(), texts[2].size()});
    return merged.join(u'\n');
}

} // namespace engine
