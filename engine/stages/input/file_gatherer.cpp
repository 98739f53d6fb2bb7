#include "engine/stages/input/file_gatherer.h"

#include "engine/stages/input/generated_input.h"
#include "engine/stages/input/input_files.h"
#include "engine/stages/input/text_file.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

namespace engine {

FileGatherer::FileGatherer(Options options) : m_options(std::move(options))
{
    makeFolder(m_options.scratchFolder);
}

QString FileGatherer::newPath()
{
    return fill("%1/%2", m_options.scratchFolder, m_copies++);
}

InputFile FileGatherer::newFile(const QString& name, const QByteArray& content)
{
    const QString path = newPath();
    writeNew(path, content);
    return {name, path, content.size()};
}

std::vector<InputFile> FileGatherer::allFilesOf(const Source& source)
{
    if (source.isOnDisk())
        return listInputs({source.path}, m_options.recursive, source.name);
    if (source.recipe.isEmpty())
        return {newFile(source.name, source.content)};
    const QString path
        = m_options.excerpt ? newPath() : keptInput(source.recipe, m_options.keptFolder);
    if (m_options.excerpt)
        generateInput(source.recipe, path, Excerpt::bytesOfEachFile);
    return {{source.name, path, QFile(path).size()}};
}

std::vector<InputFile> FileGatherer::filesOf(const Source& source)
{
    std::vector<InputFile> files = allFilesOf(source);
    if (const auto& excerpt = m_options.excerpt) {
        std::erase_if(files, [&](const InputFile& file) {
            return ++m_filesSeen > Excerpt::files && file.name != excerpt->replacedFile;
        });
    }
    return files;
}

InputFile FileGatherer::asText(const Source& source, const InputFile& file)
{
    const bool isAsSaved = source.isOnDisk() || source.asSaved;
    const QString encoding
        = source.encoding.isEmpty() && isAsSaved ? m_options.encoding : source.encoding;
    const auto& excerpt = m_options.excerpt;
    if (excerpt && !file.name.isEmpty() && file.name == excerpt->replacedFile)
        return newFile(file.name, excerpt->content);
    if (excerpt && file.size > Excerpt::bytesOfEachFile) {
        const QString start = decodeStart(readStart(file.path, Excerpt::bytesOfEachFile), encoding);
        const qsizetype lastLineEnd = std::max(start.lastIndexOf(u'\n'), start.lastIndexOf(u'\r'));
        return newFile(file.name, start.left(lastLineEnd + 1).toUtf8());
    }
    return isAsSaved ? asUtf8(file, encoding, newPath()) : file;
}

std::vector<InputFile> FileGatherer::gather(const std::vector<Source>& sources, bool areText)
{
    std::vector<InputFile> files;
    for (const Source& source : sources) {
        for (const InputFile& file : filesOf(source)) {
            // Only text can be cut short, so an excerpt leaves out any other large file.
            if (areText || !m_options.excerpt || file.size <= Excerpt::bytesOfEachFile)
                files.push_back(areText ? asText(source, file) : file);
        }
    }
    return files;
}

} // namespace engine
