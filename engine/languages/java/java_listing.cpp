#include "engine/languages/java/java_listing.h"

#include <QRegularExpression>

namespace engine {

QString listingOf(const std::vector<ListedFile>& files)
{
    if (files.size() == 1)
        return files.front().text;
    QString listing;
    for (const ListedFile& file : files)
        listing
            += "//// " + file.name + u'\n' + file.text + (file.text.endsWith(u'\n') ? "" : "\n");
    return listing;
}

std::vector<ListedFile> filesOfListing(const QString& listing)
{
    static const QRegularExpression heading(R"(^//// ([^/\\:]+\.java)\s*$)");
    std::vector<ListedFile> files(1);
    for (int number = 0; const QString& line : listing.split(u'\n')) {
        ++number;
        if (const auto match = heading.match(line); match.hasMatch())
            files.push_back({.name = match.captured(1), .linesBefore = number});
        else
            files.back().text += line + u'\n';
    }
    files.back().text.chop(1);
    if (!files.front().text.trimmed().isEmpty())
        files.front().name = JavaOutline(files.front().text).topClasses.value(0, "Job") + ".java";
    std::erase_if(files, [](const ListedFile& file) { return file.text.trimmed().isEmpty(); });
    return files;
}

ListedFile fileAtLine(const QString& listing, int line)
{
    ListedFile found;
    for (const ListedFile& file : filesOfListing(listing)) {
        if (file.linesBefore > 0 && file.linesBefore < line)
            found = file;
    }
    return found;
}

JavaOutline::JavaOutline(const QString& text) : bare(text)
{
    static const QRegularExpression inert(
        R"(//[^\n]*|/\*.*?(?:\*/|\z)|""".*?"""|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression landmark(
        R"([{}]|(?<![\w$.])(?:package\s+([\w$.]+)|(public\s+(?:\w+\s+){0,2})?)"
        R"((?:class|interface|enum|record)\s+([\w$]+)|(void\s+main\s*\()))",
        QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : inert.globalMatch(text)) {
        std::replace_if(
            bare.begin() + match.capturedStart(), bare.begin() + match.capturedEnd(),
            [](QChar each) { return each != u'\n'; }, u' ');
    }
    int depth = 0;
    QString top;
    for (const QRegularExpressionMatch& match : landmark.globalMatch(bare)) {
        depth += static_cast<int>(match.captured() == "{")
            - static_cast<int>(match.captured() == "}");
        if (match.hasCaptured(1))
            package = match.captured(1);
        if (match.hasCaptured(3))
            allClasses << match.captured(3);
        if (match.hasCaptured(3) && depth == 0)
            topClasses.insert(match.hasCaptured(2) ? 0 : topClasses.size(),
                              top = match.captured(3));
        if (match.hasCaptured(4))
            mainClass = package.isEmpty() ? top : package + u'.' + top;
    }
}

} // namespace engine
