#include "engine/documents/job_loader.h"

#include "engine/languages/registry.h"

namespace engine {

bool isJobFile(const QString& path)
{
    return isWorkFile(path) || languageRecognising(path) != nullptr;
}

bool areScriptsOfOneJob(const QStringList& paths)
{
    return paths.size() > 1 && std::ranges::all_of(paths, [](const QString& path) {
               return path.endsWith(streamingLanguage().traits().suffix);
           });
}

Result<Work> loadJob(const QString& path, const LoadChoices& choices)
{
    if (isWorkFile(path)) {
        return readWork(path, Paths::Refused).transform([&](Work work) {
            work.title = QFileInfo(path).completeBaseName();
            return work;
        });
    }
    const Language* recognised = languageRecognising(path);
    const Language& language = recognised == nullptr ? defaultLanguage() : *recognised;
    std::vector<LinkedFile> links;
    LoadChoices noting = choices;
    noting.noteSource = [&](const QString& source, const QString& encoding) {
        links.push_back({.path = QFileInfo(source).absoluteFilePath(), .encoding = encoding});
    };
    return language.load(path, noting).transform([&](const Job& job) {
        // A file with a heading of its own inside it is several files here, and is not linked.
        if (links.size() != job.program.files.size())
            links.clear();
        for (size_t index = 0; LinkedFile& link : links) {
            const CodeFile& file = job.program.files[index++];
            link.name = file.hasHeading ? file.name : QString();
            link.base = file.text;
        }
        const QString main = job.properties()[language.traits().mainSetting];
        return Work{.title = main.isEmpty() ? QDir(path).dirName() : main.section(u'.', -1),
                    .job = job,
                    .links = links};
    });
}

} // namespace engine
