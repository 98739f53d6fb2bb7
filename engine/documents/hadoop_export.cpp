#include "engine/documents/hadoop_export.h"

#include "engine/languages/registry.h"
#include "engine/stages/input/file_gatherer.h"
#include "engine/stages/output/output_claim.h"
#include "engine/system/file_names.h"
#include "engine/system/scratch_folder.h"
#include "engine/system/text.h"

namespace engine {
namespace {

/// Returns the files' paths in the project. Hadoop reads only UTF-8.
QStringList exportFiles(const Job& job, const std::vector<Source>& sources, const QDir& project,
                        const QString& folder, bool areText)
{
    const ScratchFolder scratch;
    FileGatherer gatherer({scratch.path(), scratch.path(), job.properties()[setting::encoding]});
    QStringList paths;
    for (const InputFile& file : gatherer.gather(sources, areText)) {
        const QString name = allowedFileName(QFileInfo(file.name).fileName());
        const bool isTaken = name.isEmpty() || project.exists(folder + u'/' + name);
        paths << folder + u'/' + (isTaken ? fill("%1-%2", paths.size(), name) : name);
        copyFile(file.path, project.filePath(paths.back()));
    }
    return paths;
}

} // namespace

Result<void> exportForHadoop(const Job& job, const QString& folder)
{
    const Language& language = languageOf(job.program);
    if (!language.canExport(job.program))
        return tl::unexpected(Failure{
            .message = Tr::tr("Hadoop cannot run this job's code, so it cannot be exported."),
            .kind = Failure::Kind::Call});
    return OutputClaim::create(folder).and_then([&](const std::unique_ptr<OutputClaim>& claim) {
        return catchFailure([&] {
            exportFiles(job, job.inputs, folder, "input", true);
            language.writeProject(job,
                                  {folder, exportFiles(job, job.cacheFiles, folder, "cache", true),
                                   exportFiles(job, job.program.libraries, folder, "lib", false)});
            claim->keep();
        });
    });
}

} // namespace engine
