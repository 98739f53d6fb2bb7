#pragma once

#include "engine/runner/diagnosis/trials.h"
#include "engine/runner/worker/worker_client.h"

namespace engine {

/// Finds all that there is to warn about in a finished run. Some mistakes show only when the job is
/// run again with one thing changed, which it does in the background.
class Examination : public QObject {
    Q_OBJECT

public:
    /// Borrows the client, and uses it while it is running.
    explicit Examination(WorkerClient& client, QObject* parent = nullptr);

    /// Starts examining a run, and drops any examination in progress. If `isRunning` is true after
    /// this call, `finished` will be emitted later.
    void start(const RunPtr& run);
    void drop();
    [[nodiscard]] bool isRunning() const { return m_run != nullptr; }
    /// While the examination is running, this has only the findings of the original run.
    [[nodiscard]] const std::vector<Finding>& findings() const { return m_findings; }

    [[nodiscard]] const std::vector<Finding>& examineToEnd(const RunPtr& run);
    /// Whether tracing the job costs too little to matter. If it is not traced, the examination
    /// traces a run on the start of its input.
    [[nodiscard]] static bool isWorthTracing(const Job& job);

signals:
    void finished();

private:
    void advance();

    WorkerClient& m_client;
    RunPtr m_run;
    Trials m_trials;
    std::vector<Finding> m_findings;
};

} // namespace engine
