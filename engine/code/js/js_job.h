#pragma once

#include "engine/code/job_code.h"

#include <functional>

namespace engine {

/// A job written in JavaScript, as docs/jobs.md describes.
class JsJob : public JobCode {
public:
    /// `driverLog` takes what the script logs while it loads.
    JsJob(QString source, std::function<void(const QString&)> driverLog);

    [[nodiscard]] std::vector<JobSpec> describe(int timeoutMs) override;
    [[nodiscard]] std::unique_ptr<TaskCode> startTask(TaskContext& context) override;
    [[nodiscard]] std::shared_ptr<void> attachThread() override;

private:
    QString m_source;
    std::function<void(const QString&)> m_driverLog;
};

} // namespace engine
