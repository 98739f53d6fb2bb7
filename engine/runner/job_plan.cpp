#include "engine/runner/job_plan.h"

#include "engine/languages/registry.h"
#include "engine/stages/input/file_gatherer.h"
#include "engine/stages/input/sequence_reader.h"
#include "engine/stages/input/splitter.h"
#include "engine/system/text.h"

namespace engine {
namespace {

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
}

/// The old API has no greatest split size. In its place, it shares the input among the maps that
/// were asked for.
qint64 goalOfOldApi(const std::vector<InputFile>& files, const Settings& settings)
{
    qint64 total = 0;
    for (const InputFile& file : files)
        total += file.storedSize();
    return settings.wantedMaps > 1 ? std::max<qint64>(1, total / settings.wantedMaps) : 0;
}

void checkKeysHaveOrder(const JobContext& job)
{
    const JobSpec& spec = job.spec;
    const WritableType& key = spec.mapOutput.key;
    if (job.settings.reducers > 0 && !key.hasOrder && !spec.has(Role::SortComparator)) {
        throw FailureError(
            {.message = fill("Initialization of all the collectors failed. Error in last collector "
                             "was:java.lang.ClassCastException: class %1",
                             key.name),
             .advice = fill(Tr::tr("Keys are sorted, and %1 has no order."), key.name),
             .cause = Cause::KeyWithoutOrder,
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

JobContext planJob(const Submission& submission, const Request& request, const QString& scratch)
{
    JobContext job{.spec = submission.spec, .files = submission.files, .splits = submission.splits};
    job.spec.properties.erase(setting::blockSize); // See checkSettings.
    job.spec.properties
        = overlay(request.job.properties(job.spec.properties), submission.fixedSettings);
    Properties ofEngine = job.spec.properties;
    for (const QString& name : submission.settingsOfCode)
        ofEngine.erase(name);
    job.settings = Settings::parse(ofEngine, settingsOfLanguages());
    FileGatherer::Options options{scratch + "/cache", request.keptFolder, job.settings.encoding,
                                  job.settings.recursive};
    using Form = FileGatherer::Form;
    // Scripts, and code that runs Hadoop's own classes, open their cache files themselves.
    job.cacheFiles = FileGatherer(options).gather(
        request.job.cacheFiles,
        job.spec.codeWrites || job.spec.isStreaming ? Form::Raw : Form::Lines);
    if (!job.spec.codeReads) {
        // What an earlier job wrote, or a driver has laid out, is UTF-8 already.
        const bool areUsers = submission.inputs == request.job.inputs;
        options.scratchFolder = scratch + "/input";
        options.encoding = areUsers ? options.encoding : QString();
        options.recursive = options.recursive || submission.readsInnerFolders;
        options.excerpt = areUsers ? request.job.excerpt : std::nullopt;
        job.files = FileGatherer(options).gather(submission.inputs,
                                                 job.spec.readsLines() ? Form::Lines : Form::Raw);
        if (job.spec.isStreaming && job.spec.inputFormat != InputFormat::CombineText)
            job.settings.maxSplit = goalOfOldApi(job.files, job.settings);
        job.splits = makeSplits(job.files, job.spec.inputFormat, job.settings);
    }
    if (!job.spec.hasAllTypes)
        resolveTypes(job);
    checkKeysHaveOrder(job);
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
