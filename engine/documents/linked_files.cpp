#include "engine/documents/linked_files.h"

#include "engine/documents/line_merge.h"
#include "engine/stages/input/text_file.h"
#include "engine/system/text.h"

#include <QStringEncoder>

namespace engine {
namespace {

/// For each of the program's files, its link or -1. Files of one name are paired in their order.
std::vector<int> linkOfEachFile(const std::vector<LinkedFile>& links, const Program& program)
{
    std::vector<int> found;
    for (const CodeFile& file : program.files) {
        int link = 0;
        while (link < std::ssize(links)
               && (links[link].name != (file.hasHeading ? file.name : QString())
                   || std::ranges::count(found, link) > 0))
            ++link;
        found.push_back(link < std::ssize(links) ? link : -1);
    }
    return found;
}

/// In a listing, the next heading needs a line of its own.
QString asListed(const QString& text)
{
    return text.isEmpty() || text.endsWith(u'\n') ? text : text + u'\n';
}

bool isSameText(const QString& a, const QString& b)
{
    return asListed(a) == asListed(b);
}

QByteArray encodedLike(const QByteArray& old, QString text, const LinkedFile& link)
{
    const auto marked = QStringConverter::encodingForData(old);
    if (decodeStart(old, link.encoding).contains("\r\n"))
        text.replace(u'\n', "\r\n");
    QStringEncoder encoder = marked ? QStringEncoder(*marked, QStringConverter::Flag::WriteBom)
                                    : QStringEncoder(qPrintable(link.encoding));
    QByteArray bytes = encoder.encode(text);
    if (decodeStart(bytes, link.encoding) != text)
        refuse(fill(
            Tr::tr(
                "%1 is in %2, which lacks some characters of the code. It has been left as it is."),
            link.path, link.encoding));
    return bytes;
}

void saveLinked(LinkedFile& link, const QString& text)
{
    const bool exists = QFile::exists(link.path);
    if (const Result<QString> now = readTextFile(link.path, link.encoding);
        exists && (!now || !isSameText(*now, link.base)))
        refuse(fill(Tr::tr("%1 has other contents than ShuffleScope last read there. It has been "
                           "left as it is."),
                    link.path));
    replaceFile(link.path, encodedLike(exists ? readWhole(link.path) : QByteArray(), text, link));
    link.base = text;
}

} // namespace

Program followFiles(std::vector<LinkedFile>& links, Program program)
{
    for (size_t index = 0; const int number : linkOfEachFile(links, program)) {
        QString& text = program.files[index++].text;
        if (number < 0)
            continue;
        LinkedFile& link = links[number];
        const Result<QString> now = readTextFile(link.path, link.encoding);
        // An editor may empty a file before it writes it.
        if (!now || now->isEmpty() || isSameText(*now, link.base))
            continue;
        text = asListed(mergeLines(asListed(link.base), asListed(text), asListed(*now)));
        link.base = *now;
    }
    return program;
}

QString listingOfFiles(const std::vector<LinkedFile>& links)
{
    Program program;
    for (const LinkedFile& link : links)
        program.files.push_back({link.name, asListed(link.base), !link.name.isEmpty()});
    return program.listing();
}

bool differsFromFiles(const std::vector<LinkedFile>& links, const Program& program)
{
    for (size_t index = 0; const int link : linkOfEachFile(links, program)) {
        if (const QString& text = program.files[index++].text;
            link < 0 || !isSameText(text, links[link].base))
            return !links.empty();
    }
    return false;
}

Result<void> saveToFiles(std::vector<LinkedFile>& links, const Program& program)
{
    return catchFailure([&] {
        if (program.lineOfConflict() > 0)
            refuse(Tr::tr("Some lines are in the code twice, as you typed them and as they are in "
                          "the file. Keep one version, and then save."));
        for (size_t index = 0; const int link : linkOfEachFile(links, program)) {
            const CodeFile& file = program.files[index++];
            if (link >= 0 && !isSameText(file.text, links[link].base))
                saveLinked(links[link], file.text);
            if (link >= 0)
                continue;
            LinkedFile fresh{file.hasHeading ? file.name : QString(),
                             QFileInfo(links.front().path).dir().filePath(file.name),
                             links.front().encoding};
            saveLinked(fresh, file.text);
            links.push_back(fresh);
        }
    });
}

} // namespace engine
