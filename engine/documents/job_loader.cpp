#include "engine/documents/job_loader.h"

#include "engine/languages/registry.h"

namespace engine {

bool isJobFile(const QString& path)
{
    return isWorkFile(path) || languageRecognising(path) != nullptr;
}

Result<Work> loadJob(const QString& path, const LoadChoices& choices)
{
    if (isWorkFile(path)) {
        return readWork(path, Paths::Refused).map([&](Work work) {
            work.title = QFileInfo(path).completeBaseName();
            return work;
        });
    }
    const Language* recognised = languageRecognising(path);
    const Language& language = recognised == nullptr ? defaultLanguage() : *recognised;
    return language.load(path, choices).map([&](const Job& job) {
        const QString main = job.properties()[language.traits().mainSetting];
        return Work{.title = main.isEmpty() ? QDir(path).dirName() : main.section(u'.', -1),
                    .job = job};
    });
}

} // namespace engine
