#include "engine/stages/input/file_gatherer.h"

#include "engine/model/files.h"
#include "engine/stages/input/generated_input.h"
#include "engine/stages/input/input_files.h"
#include "engine/system/text.h"

namespace engine {

FileGatherer::FileGatherer(QString encoding, bool recursive, QString scratch,
                           const Request& request)
    : m_encoding(std::move(encoding))
    , m_recursive(recursive)
    , m_scratch(std::move(scratch))
    , m_request(request)
{
    makeFolder(m_scratch);
}

QString FileGatherer::newPath()
{
    return fill("%1/%2", m_scratch, m_copies++);
}

std::vector<InputFile> FileGatherer::filesOf(const Source& source)
{
    if (source.isOnDisk())
        return listInputs({source.path}, m_recursive, m_request.outputFolder);
    const QString path = source.recipe.isEmpty()
        ? newPath()
        : m_request.generatedFolder + "/generated-" + source.recipe.toUtf8().toHex();
    if (source.recipe.isEmpty())
        writeWhole(path, source.content);
    else if (!QFile::exists(path))
        generateInput(source.recipe, path);
    return {{source.name, path, QFile(path).size()}};
}

InputFile FileGatherer::asText(const Source& source, const InputFile& file)
{
    return source.isOnDisk() || source.asSaved ? asUtf8(file, m_encoding, newPath()) : file;
}

std::vector<InputFile> FileGatherer::gather(const std::vector<Source>& sources, bool areText)
{
    std::vector<InputFile> files;
    for (const Source& source : sources) {
        for (const InputFile& file : filesOf(source))
            files.push_back(areText ? asText(source, file) : file);
    }
    return files;
}

} // namespace engine
