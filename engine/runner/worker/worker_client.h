#pragma once

#include "engine/stages/output/output_claim.h"
#include "engine/stages/request.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace engine {

/// A finished run. Its output stays on disk for as long as someone holds it.
struct Run {
    Job job;
    Outcome outcome;
    QString outputFolder; ///< Does not exist if the run failed.

    std::shared_ptr<QTemporaryDir> scratchRoot;
    std::unique_ptr<QTemporaryDir> scratch;
};
using RunPtr = std::shared_ptr<const Run>;

/// Runs jobs in a worker process, one at a time, so that a loop, a crash or a hunger for memory
/// costs only a message. The worker is kept warm between runs, and never outlives this process.
class WorkerClient : public QObject {
    Q_OBJECT

public:
    /// `program` must call serveAsWorker when given workerArgument.
    explicit WorkerClient(QString program, QObject* parent = nullptr);
    ~WorkerClient() override;
    Q_DISABLE_COPY_MOVE(WorkerClient)

    /// Drops the run in progress, if any, and starts this one; `finished` follows, never at once.
    /// With no `outputFolder`, a temporary one is used. A run that fails leaves none behind.
    void start(const Job& job, bool traced, const QString& outputFolder = {});
    /// Ends the run in progress at once, as failed for this reason.
    void stop(const QString& reason);
    /// Gives up the run in progress, with no signal. A young Java run is left to end by itself,
    /// which is quicker than starting Java again; the next run waits for it.
    void drop();
    /// Starts the worker ahead of its first run.
    void warmUp();
    [[nodiscard]] bool isRunning() const { return m_run != nullptr; }

    /// Runs a job and waits for it.
    [[nodiscard]] RunPtr runToEnd(const Job& job, bool traced, const QString& outputFolder = {});

signals:
    void progressed(const engine::Progress& progress);
    void logged(const QString& text);
    void finished(const engine::RunPtr& run);

private:
    [[nodiscard]] Result<void> prepareFolders(const QString& outputFolder);
    void readMessages();
    void finish(Outcome outcome);
    void killWorker();
    void sendRequest();

    QString m_program;
    std::shared_ptr<QTemporaryDir> m_scratchRoot;
    QProcess* m_worker = nullptr;
    std::shared_ptr<Run> m_run;
    std::unique_ptr<OutputClaim> m_claim;
    bool m_traced = false;
    std::shared_ptr<Run> m_dropped; ///< The worker is still busy with it, until the grace ends.
    QTimer m_grace;
};

} // namespace engine
