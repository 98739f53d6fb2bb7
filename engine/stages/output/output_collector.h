#pragma once

#include "engine/stages/output/sequence_writer.h"
#include "engine/stages/task_context.h"
#include "engine/trace/trace.h"

namespace engine {

/// The name of the file that Hadoop's own formats write for this task, such as `part-r-00002`.
[[nodiscard]] QString partFileName(const JobSpec& spec, const Settings& settings,
                                   const AttemptId& attempt);

/// The name of another job's file as this job would have it: Streaming has `part-00002`.
[[nodiscard]] QString asNamedBy(const JobTrace& job, QString name);

/// Where the job's last stage writes: a reducer, or a mapper if there are no reducers.
/// A custom output format is job code, which writes its files itself after each `write` here.
class OutputCollector : public Collector {
public:
    explicit OutputCollector(TaskContext& context);

    void write(const Written& pair) override;

    /// Call it after the last `write`.
    void finish();

private:
    void createFile();
    void appendLine(const Written& pair);

    TaskContext& m_context;
    OutputFormat m_format;
    const PairType& m_types;
    int m_file = -1;
    std::string m_pending;
    std::optional<SequenceWriter> m_sequence;
};

} // namespace engine
