#pragma once

#include "engine/languages/python/streaming_task.h"

namespace engine {

/// Runs the Streaming commands of a program, one after the other.
class StreamingJob final : public JobCode {
public:
    /// Borrows the request.
    explicit StreamingJob(const Request& request);

    [[nodiscard]] std::optional<Submission> nextJob(std::span<const JobSummary> done) override;
    [[nodiscard]] std::unique_ptr<TaskCode> startTask(TaskContext& context) override;
    [[nodiscard]] std::shared_ptr<void> attachThread() override { return PythonHosts::ofThread(); }
    void explain(Failure& failure) const override;
    [[nodiscard]] std::map<int, qint64> lineRuns() const override { return m_traces->lines.runs(); }
    [[nodiscard]] bool finish() override;

private:
    void plan();
    void compileScripts(const QString& folder) const;
    [[nodiscard]] QString outputOf(size_t job) const;

    const Request& m_request;
    Program m_program; ///< With its command file.
    std::vector<StreamingPlan> m_plans;
    std::unique_ptr<StreamingTraces> m_traces = std::make_unique<StreamingTraces>();
    std::atomic<int> m_folders = 0;
};

} // namespace engine
