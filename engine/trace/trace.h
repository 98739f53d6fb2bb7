#pragma once

#include "engine/model/job_spec.h"
#include "engine/model/split.h"
#include "engine/trace/task_trace.h"

namespace engine {

/// A line of an input file, and the map that reads it.
struct InputLine {
    qint64 number = 0; ///< Counted from 1.
    qint64 offset = 0;
    qint64 length = 0; ///< With its line end.
    int map = 0;
    QByteArray text{}; ///< Cut at TracedRecord::keptBytes.

    void serialize(auto& archive) { archive(number, offset, length, map, text); }
};

/// One job of a chain.
struct JobTrace {
    JobSpec spec;
    Settings settings;
    std::vector<InputFile> files;
    std::vector<Split> splits; ///< By map.
    /// By file: the lines near each split's two ends. Input that is not lines has none.
    std::vector<std::vector<InputLine>> lines;
    /// By map and range: the number of the first line that it reads.
    std::vector<std::vector<qint64>> firstLines;
    bool committed = false;

    [[nodiscard]] bool combines() const { return spec.has(Role::Combiner) && settings.useCombiner; }
    /// Whether the job is known to add `_SUCCESS`. Its own committer might not.
    [[nodiscard]] bool marksSuccess() const { return settings.marksSuccess && !spec.codeCommits; }

    void serialize(auto& archive)
    {
        archive(spec, settings, files, splits, lines, firstLines, committed);
    }
};

/// All that a run did, up to its failure if it failed. The same job always gives the same trace.
struct Trace {
    std::vector<JobTrace> jobs;
    /// Every attempt, by job, kind, task and attempt. One that never ran has no events.
    std::vector<TaskTrace> tasks;

    [[nodiscard]] bool isSampled() const { return std::ranges::any_of(tasks, &TaskTrace::sampled); }
    [[nodiscard]] const TaskTrace& task(int index) const
    {
        return tasks[static_cast<size_t>(index)];
    }
    [[nodiscard]] const JobTrace& jobOf(int taskIndex) const
    {
        return jobs[static_cast<size_t>(task(taskIndex).id.job)];
    }
    [[nodiscard]] const TracedRecord& record(RecordRef ref) const
    {
        return task(ref.task).records[static_cast<size_t>(ref.index)];
    }
    [[nodiscard]] const PairType& typesOf(RecordRef ref) const
    {
        return jobOf(ref.task).spec.typesOf(record(ref).origin);
    }
    [[nodiscard]] QString keyText(RecordRef ref) const
    {
        const QString& shown = record(ref).shown.key;
        return shown.isEmpty() ? typesOf(ref).key.show(bytesOf(record(ref).key)) : shown;
    }
    [[nodiscard]] QString valueText(RecordRef ref) const
    {
        const QString& shown = record(ref).shown.value;
        return shown.isEmpty() ? typesOf(ref).value.show(bytesOf(record(ref).value)) : shown;
    }

    void serialize(auto& archive) { archive(jobs, tasks); }
};

} // namespace engine
