#pragma once

#include "engine/languages/common/line_counter.h"
#include "engine/stages/job_code.h"

namespace engine {

/// A job written in JavaScript, as docs/jobs.md describes.
class JsJob : public JobCode {
public:
    /// Borrows the request. `driverLog` takes what the script logs while it loads.
    JsJob(const Request& request, std::function<void(const QString&)> driverLog);

    /// As long as the caller keeps the returned pointer, jobs start quickly on the calling thread.
    [[nodiscard]] static std::shared_ptr<void> warmUp();

    [[nodiscard]] std::optional<Submission> nextJob(std::span<const JobSummary> done) override;
    [[nodiscard]] std::unique_ptr<TaskCode> startTask(TaskContext& context) override;
    [[nodiscard]] std::shared_ptr<void> attachThread() override { return warmUp(); }
    [[nodiscard]] std::map<int, qint64> lineRuns() const override { return m_lines.runs(); }

private:
    void runDriver();
    [[nodiscard]] LineCounter* counter()
    {
        return m_request.stepping && m_request.stepping->isSurvey() ? &m_lines : nullptr;
    }

    const Request& m_request;
    QString m_source;
    std::function<void(const QString&)> m_driverLog;
    std::vector<JobSpec> m_specs;
    LineCounter m_lines;
};

} // namespace engine
