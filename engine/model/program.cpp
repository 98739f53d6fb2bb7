#include "engine/model/program.h"

#include <QRegularExpression>

namespace engine {

QString Program::listing() const
{
    QString text;
    for (const CodeFile& file : files) {
        if (file.hasHeading)
            text += headingMark + file.name + u'\n';
        text += file.text;
    }
    return text;
}

std::vector<int> Program::linesBeforeFiles() const
{
    std::vector<int> before;
    for (int lines = 0; const CodeFile& file : files) {
        before.push_back(lines += file.hasHeading ? 1 : 0);
        lines += static_cast<int>(file.text.count(u'\n'));
    }
    return before;
}

Program::Place Program::placeOf(int codeLine) const
{
    Place place{.line = codeLine};
    for (size_t index = 0; const int before : linesBeforeFiles()) {
        if (const CodeFile& file = files[index++]; file.hasHeading && before < codeLine)
            place = {file.name, codeLine - before};
    }
    return place;
}

int Program::lineOfConflict() const
{
    const QString text = u'\n' + listing();
    const qsizetype start = text.indexOf(u'\n' + QString(conflictMark));
    return static_cast<int>(text.left(start + 1).count(u'\n'));
}

int Program::fileOf(int codeLine) const
{
    const std::vector<int> before = linesBeforeFiles();
    return std::max(
        0, static_cast<int>(std::ranges::lower_bound(before, codeLine) - before.begin()) - 1);
}

std::vector<CodeFile> filesOfListing(const QString& listing, const QStringList& suffixes)
{
    const QRegularExpression heading(
        QString(R"(^%1([^/\\:\n]+(?:%2))[^\S\n]*\n)")
            .arg(Program::headingMark, suffixes.join(u'|').replace(u'.', "\\.")),
        QRegularExpression::MultilineOption);
    std::vector<CodeFile> files(1);
    qsizetype start = 0;
    for (const QRegularExpressionMatch& match : heading.globalMatch(listing)) {
        files.back().text = listing.sliced(start, match.capturedStart() - start);
        files.push_back({.name = match.captured(1), .hasHeading = true});
        start = match.capturedEnd();
    }
    files.back().text = listing.sliced(start);
    if (files.front().text.isEmpty())
        files.erase(files.begin());
    return files;
}

} // namespace engine
