#include "engine/documents/hadoop_export.h"

#include "engine/languages/registry.h"
#include "engine/stages/output/output_claim.h"
#include "engine/system/text.h"

namespace engine {

Result<void> exportForHadoop(const Job& job, const QString& folder)
{
    const Language& language = languageOf(job.program);
    if (!language.canExport(job.program))
        return std::unexpected(Failure{
            .message = Tr::tr("Hadoop cannot run this job's code, so it cannot be exported."),
            .kind = Failure::Kind::Call});
    return OutputClaim::create(folder).and_then([&](const std::unique_ptr<OutputClaim>& claim) {
        return catchFailure([&] {
            language.writeProject(job, folder);
            claim->keep();
        });
    });
}

} // namespace engine
