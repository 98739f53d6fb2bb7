#include "engine/run/job_plan.h"

#include "engine/input/input_files.h"
#include "engine/input/sequence_reader.h"
#include "engine/input/splitter.h"
#include "engine/run/generated_input.h"
#include "engine/support/files.h"
#include "engine/support/text.h"

namespace engine {
namespace {

class FileGatherer {
public:
    FileGatherer(const Settings& settings, QString scratch, const Request& request)
        : m_settings(settings), m_scratch(std::move(scratch)), m_request(request)
    {
    }

    std::vector<InputFile> gather(const std::vector<Source>& sources, bool areText)
    {
        std::vector<InputFile> files;
        for (const Source& source : sources) {
            const bool anyEncoding = areText && (source.isOnDisk() || source.asSaved);
            for (const InputFile& file : filesOf(source))
                files.push_back(anyEncoding ? asUtf8(file, m_settings.encoding, newPath()) : file);
        }
        return files;
    }

private:
    QString newPath() { return fill("%1/input-%2", m_scratch, m_copies++); }

    std::vector<InputFile> filesOf(const Source& source)
    {
        if (source.isOnDisk())
            return listInputs({source.path}, m_settings.recursive, m_request.outputFolder);
        return {source.recipe.isEmpty() ? written(source) : generated(source)};
    }

    [[nodiscard]] InputFile generated(const Source& source) const
    {
        const QString path
            = m_request.generatedFolder + "/generated-" + source.recipe.toUtf8().toHex();
        if (!QFile::exists(path))
            generateInput(source.recipe, path);
        return {source.name, path, QFile(path).size()};
    }

    InputFile written(const Source& source)
    {
        QFile file(newPath());
        openFile(file, QIODevice::WriteOnly);
        writeAll(file, bytesOf(source.content));
        flushFile(file);
        return {source.name, file.fileName(), source.content.size()};
    }

    const Settings& m_settings;
    QString m_scratch;
    const Request& m_request;
    int m_copies = 0;
};

void resolveTypes(JobContext& job)
{
    JobSpec& spec = job.spec;
    if (spec.inputFormat == InputFormat::KeyValue)
        spec.input.key = WritableType::of(FieldKind::Text);
    if (spec.inputFormat == InputFormat::SequenceFile && !job.files.empty())
        spec.input = SequenceReader(job.files.front(), {}, spec.beans).types();
    if (!spec.has(Role::Mapper))
        spec.mapOutput = spec.input;
    if (!spec.has(Role::Reducer))
        spec.reduceOutput = spec.mapOutput;

    const WritableType& key = spec.mapOutput.key;
    if (job.settings.reducers > 0 && !key.hasOrder && !spec.has(Role::SortComparator)) {
        throw FailureError(
            {.message = fill("Initialization of all the collectors failed. Error in last collector "
                             "was:java.lang.ClassCastException: class %1",
                             key.name),
             .advice = fill(Tr::tr("Keys are sorted, and %1 has no order. Give it a compareTo "
                                   "method, or call job.setSortComparator."),
                            key.name),
             .codeLine = spec.function(Role::Mapper).firstLine});
    }
}

void checkTasksExist(const JobContext& job, const std::vector<QString>& names,
                     const QString& setting)
{
    for (const QString& name : names) {
        const qsizetype tasks
            = name.startsWith(u'm') ? std::ssize(job.splits) : job.settings.reducers;
        if (name.mid(1).toInt() >= tasks) {
            refuse(fill("Invalid \"%1\": %2", setting, name),
                   fill(Tr::tr("The job has %1 maps and %2 reducers, each numbered from 0."),
                        job.splits.size(), job.settings.reducers));
        }
    }
}

void checkSizes(const JobContext& job)
{
    if (std::ssize(job.splits) * job.settings.reducers > limits::segments) {
        refuse(fill(Tr::tr("%1 maps times %2 reducers is more than %3 segments"), job.splits.size(),
                    job.settings.reducers, limits::segments),
               Tr::tr("Use larger splits or fewer reducers."));
    }
    for (const InputFile& file : job.cacheFiles) {
        if (file.size > limits::cacheFileBytes) {
            refuse(fill(Tr::tr("The cache file %1 is larger than %2 MB"), file.name,
                        limits::cacheFileBytes / megabyte));
        }
        if (std::ranges::count(job.cacheFiles, file.name, &InputFile::name) > 1)
            refuse(fill(Tr::tr("Two cache files are called %1"), file.name));
    }
}

} // namespace

Properties propertiesOf(const Job& job, const Properties& own)
{
    return overlay(overlay(overlay({{setting::reducers, "1"}}, job.defaults), own), job.overrides);
}

JobContext planJob(JobSpec spec, const Request& request, const std::vector<Source>& inputs,
                   const QString& scratch)
{
    JobContext job;
    job.spec = std::move(spec);
    job.spec.properties = propertiesOf(request.job, job.spec.properties);
    job.settings = Settings::parse(job.spec.properties);
    // Only the first job reads the user's files. What an earlier job wrote is UTF-8.
    Settings reading = job.settings;
    FileGatherer gatherer(reading, scratch, request);
    job.cacheFiles = gatherer.gather(request.job.cacheFiles, true);
    if (inputs != request.job.inputs) {
        reading.encoding.clear();
        reading.recursive = true;
    }
    job.files = gatherer.gather(inputs, job.spec.inputFormat != InputFormat::SequenceFile);
    resolveTypes(job);
    job.splits = makeSplits(job.files, job.spec.inputFormat, job.settings);
    checkSizes(job);
    // A lesson's staged failure just lapses when the learner takes its task away.
    for (const auto& [name, tasks] :
         {std::pair("shufflescope.attempt.fail", job.settings.failingAttempts),
          std::pair("shufflescope.attempt.slow", job.settings.slowAttempts)}) {
        if (!request.job.defaults.contains(name))
            checkTasksExist(job, tasks, name);
    }
    return job;
}

std::vector<Fate> planAttempts(const Settings& settings, TaskKind kind, int task)
{
    const bool isMap = kind == TaskKind::Map;
    const QString name = (isMap ? u'm' : u'r') + QString::number(task);
    const qsizetype allowed = isMap ? settings.maxMapAttempts : settings.maxReduceAttempts;
    const qsizetype failures = std::ranges::count(settings.failingAttempts, name);
    std::vector<Fate> fates(std::min(failures, allowed), Fate::Fails);
    if (failures >= allowed)
        return fates;
    if (std::ranges::count(settings.slowAttempts, name) == 0)
        fates.push_back(Fate::Succeeds);
    else if (isMap ? settings.speculateMaps : settings.speculateReduces)
        fates.insert(fates.end(), {Fate::Straggles, Fate::Succeeds});
    else
        fates.push_back(Fate::Crawls);
    return fates;
}

} // namespace engine
