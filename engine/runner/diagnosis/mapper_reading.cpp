#include "engine/runner/diagnosis/mapper_reading.h"

namespace engine {

std::vector<int> mapsOf(const Trace& trace, const QString& file)
{
    std::map<qint64, int> byStart;
    for (int task = 0; task < std::ssize(trace.tasks); ++task) {
        const TaskTrace& traced = trace.task(task);
        if (traced.id.job > 0 || traced.id.kind != TaskKind::Map)
            continue;
        for (const FileRange& range : trace.jobs.front().splits[traced.id.task].ranges) {
            if (trace.jobs.front().files[range.file].name == file && !traced.events.empty())
                byStart[range.start] = task;
        }
    }
    std::vector<int> tasks;
    for (const auto& [start, task] : byStart) {
        if (tasks.empty() || tasks.back() != task)
            tasks.push_back(task);
    }
    return tasks;
}

MapperReading::MapperReading(Job job, const QString& file, const std::vector<QString>& given,
                             const Trials& trials)
{
    job.excerpt = {.replacedFile = file};
    for (const QString& line : given)
        job.excerpt->content += line.toUtf8() + '\n';
    run = trials.runOf(job);

    const Trace& trace = run->outcome.trace;
    for (const int task : mapsOf(trace, file)) {
        const TaskTrace& traced = trace.task(task);
        const JobTrace& first = trace.jobs.front();
        bool isOfFile = false;
        for (RecordRef ref{task, 0}; ref.index < std::ssize(traced.records); ++ref.index) {
            const TracedRecord& record = trace.record(ref);
            if (record.origin == Origin::Input) {
                isOfFile = first.files[first.splits[traced.id.task].ranges[record.range].file].name
                        == file
                    && lines.size() < given.size();
                if (isOfFile)
                    lines.push_back({given[lines.size()]});
            }
            if (record.origin != Origin::Map)
                continue;
            const QString pair = trace.keyText(ref) + u'\n' + trace.valueText(ref);
            if (record.cause < 0) {
                pairsOfCleanup << pair;
            } else if (isOfFile) {
                lines.back().keys << trace.keyText(ref);
                lines.back().pairs << pair;
            }
        }
        if (isOfFile && !traced.succeeded()) {
            lines.back().failed = true;
            break;
        }
    }
}

MapperReading::Line MapperReading::at(int index) const
{
    return index < std::ssize(lines) ? lines[index] : Line{};
}

} // namespace engine
