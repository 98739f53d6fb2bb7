#include "engine/runner/code_checks.h"

#include "engine/languages/registry.h"
#include "engine/system/text.h"

namespace engine {

std::vector<Finding> checkUnsetParts(const Program& program, const std::vector<JobSpec>& jobs,
                                     bool hasReducers)
{
    const std::map<Role, std::pair<QString, QString>> wordings{
        {Role::Mapper,
         {"Mapper",
          Tr::tr("%1 is written but never set, so Hadoop's own mapper runs, and passes each line "
                 "on as it is.")}},
        {Role::Reducer,
         {"Reducer",
          Tr::tr("%1 is written but never set, so Hadoop's own reducer runs, and passes each pair "
                 "on as it is.")}},
        {Role::Combiner, {"Combiner", Tr::tr("%1 is written but never set, so no combiner runs.")}},
        {Role::Partitioner,
         {"Partitioner",
          Tr::tr("%1 is written but never set, so the key's hash picks the reducer.")}}};
    const Language& language = languageOf(program);
    std::vector<Finding> findings;
    for (const WrittenPart& part : language.unnamedParts(program)) {
        const bool isSet
            = std::ranges::any_of(jobs, [&](const JobSpec& job) { return job.has(part.role); });
        if (isSet || (part.role != Role::Mapper && !hasReducers))
            continue;
        const auto& [role, text] = wordings.at(part.role);
        findings.push_back(
            {.kind = Finding::Kind::PartNeverSet,
             .text = fill(text, part.name) + u' '
                 + language.remedyFor(program, Cause::PartNeverSet, {role, part.name}),
             .codeLine = part.line});
    }
    return findings;
}

std::optional<Finding> checkSilence(const JobSummary& summary, const Submission& job)
{
    const Counters& counters = summary.counters;
    if (counters[Counter::MapInputRecords] == 0 || counters[Counter::MapOutputRecords] > 0)
        return std::nullopt;
    // A mapper may be there only to count, to set a static field, or to write files of its own.
    const auto hasData = [&](const QString& name) {
        const bool isUsual = name.startsWith("part-") || name == "_SUCCESS";
        return !name.startsWith(u'.')
            && (!isUsual || QFileInfo(job.outputFolder + u'/' + name).size() > 0);
    };
    if (job.spec.sharesState || counters.size() > builtInCounters
        || std::ranges::any_of(filesUnder(job.outputFolder), hasData))
        return std::nullopt;
    return Finding{
        .kind = Finding::Kind::NothingWritten,
        .text
        = fill(Tr::tr("The mapper wrote nothing at all, so the output is empty. Records that it "
                      "read: %1. Look for a condition that skips every one of them."),
               counters[Counter::MapInputRecords]),
        .codeLine = job.spec.function(Role::Mapper).firstLine};
}

} // namespace engine
