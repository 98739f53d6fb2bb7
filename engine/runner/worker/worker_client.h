#pragma once

#include "engine/runner/worker/run.h"

#include <QObject>
#include <QTimer>

namespace engine {

class ProcessGroup;

/// Runs jobs one at a time in a confined worker process, so that a loop, a crash or a hunger for
/// memory costs only a message. The worker is kept from run to run for as long as it is allowed
/// just what the job needs and no run has left anything in it. It never outlives this process.
class WorkerClient : public QObject {
    Q_OBJECT

public:
    /// `program` must call serveAsWorker when given workerArgument.
    explicit WorkerClient(QString program, QObject* parent = nullptr);
    ~WorkerClient() override;
    Q_DISABLE_COPY_MOVE(WorkerClient)

    /// Drops the run in progress, if any, and starts this one; `finished` follows, never at once.
    void start(const Job& job, bool traced);
    /// Runs a job and waits for it.
    [[nodiscard]] RunPtr runToEnd(const Job& job, bool traced);
    [[nodiscard]] bool isRunning() const { return m_run != nullptr; }
    /// Ends the run in progress at once, as failed for this reason.
    void stop(const QString& reason);
    /// Gives up the run in progress, with no signal. If its language starts slowly, a young run is
    /// left to end by itself, and the next run waits for it.
    void drop();

    /// Starts a worker ahead of the first run, and from then on replaces a spoilt one at once.
    void keepWarm();
    /// The next job is someone else's. It gets a new worker if any code that reaches the system has
    /// run in this one, however harmless that looked.
    void changeAuthor();

signals:
    void progressed(const engine::Progress& progress);
    void logged(const QString& text);
    void finished(const engine::RunPtr& run);

private:
    /// What a worker is allowed, which cannot change once it has started.
    struct Needs {
        QString language;
        QStringList paths;
        DiskStamp
            stamp; ///< The system allows a file, not its name, so a new file needs a new worker.

        bool operator==(const Needs&) const = default;
    };

    [[nodiscard]] QString workerPath(const QString& name = {}) const;
    void startWorker();
    void killWorker();
    void sendRequest();
    void readMessages();
    void takeDeath();
    void takeOutcome(Outcome outcome);
    void finish(Outcome outcome);
    void takeOutput();
    void clearWorkerFolder();

    QString m_program;
    std::shared_ptr<ScratchFolder> m_scratch;
    ProcessGroup* m_worker = nullptr;
    Needs m_needs;
    bool m_keepsWarm = false;

    std::shared_ptr<Run> m_run;
    int m_runs = 0;
    bool m_isBusyWithDropped = false; ///< The worker still runs one that was dropped.
    QTimer m_grace;                   ///< Active while the run that the worker has is young.
};

} // namespace engine
