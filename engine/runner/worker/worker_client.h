#pragma once

#include "engine/runner/worker/run.h"

#include <QObject>
#include <QTimer>

namespace engine {

class ProcessGroup;

/// Runs jobs one at a time in a confined worker process. If a job loops, crashes or uses too much
/// memory, the user only gets an error message. A worker is reused as long as its permissions are
/// exactly what the next job needs and no run has left anything behind in it. A worker never
/// outlives this process.
class WorkerClient : public QObject {
    Q_OBJECT

public:
    /// `program` must call serveAsWorker when given workerArgument.
    explicit WorkerClient(QString program, QObject* parent = nullptr);
    ~WorkerClient() override;
    Q_DISABLE_COPY_MOVE(WorkerClient)

    /// Drops the run in progress, if any, and starts this one. `finished` is emitted later, never
    /// during this call.
    void start(const Job& job, bool traced, std::optional<Stepping> stepping = {});
    /// Runs a job and waits for it.
    [[nodiscard]] RunPtr runToEnd(const Job& job, bool traced,
                                  std::optional<Stepping> stepping = {});
    [[nodiscard]] bool isRunning() const { return m_run != nullptr; }
    /// Ends the run in progress at once, as failed for this reason.
    void stop(const QString& reason);
    /// Gives up the run in progress, with no signal. If the run began only recently and its
    /// language starts slowly, it is left to end by itself, and the next run waits for it.
    void drop();

    /// Starts a worker before the first run. From then on, a worker that cannot be reused is
    /// replaced at once.
    void keepWarm();
    /// Says that the next job is by another person. That job gets a new worker if this one has run
    /// any code that can reach the system, however harmless the code looked.
    void changeAuthor();

    /// Makes later workers confined or not, where `isConfined` would otherwise decide.
    void decideConfinement(bool confines) { m_confines = confines; }
    [[nodiscard]] const QString& program() const { return m_program; }

signals:
    void progressed(const engine::Progress& progress);
    void logged(const QString& text);
    void finished(const engine::RunPtr& run);

private:
    /// What a worker is allowed, which cannot change once it has started.
    struct Needs {
        QString language;
        QStringList paths;
        /// The system grants access to a file and not to its name, so a file that has been replaced
        /// needs a new worker.
        DiskStamp stamp;
        bool steps = false;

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
    std::optional<bool> m_confines;

    std::shared_ptr<Run> m_run;
    int m_runs = 0;
    bool m_isBusyWithDropped = false; ///< The worker is still running a job that was dropped.
    QTimer m_grace; ///< Active for a short time after the worker starts a run; see `drop`.
};

} // namespace engine
