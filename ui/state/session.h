#pragma once

#include "engine/runner/diagnosis/examination.h"

#include <QElapsedTimer>
#include <QTimer>

namespace ui {

/// The job being worked on and its runs. Any change reruns it; the last run that got as far as
/// starting stays on show while the code is broken.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Rerun { Now, AfterPause };

    explicit Session(const QString& program, QObject* parent = nullptr);

    [[nodiscard]] const engine::Job& job() const { return m_job; }
    /// Starts afresh with another job. Unless it is `allowed`, nothing runs until `allow`.
    void open(const engine::Job& job, bool allowed);
    void allow();
    [[nodiscard]] const QString& workerProgram() const { return m_client.program(); }
    [[nodiscard]] bool isAllowed() const { return m_allowed; }
    /// A change by the user.
    void edit(const engine::Job& job, Rerun when);
    void editCode(const QString& listing, Rerun when);
    void setDefaults(const engine::Properties& defaults);
    /// Reruns the job so that even a sampled trace has the records with this key.
    void traceKey(const QString& key);
    void rerun();
    void stop();
    /// Shows a run of the same code on other input, until the next change.
    void showOtherRun(const engine::RunPtr& run);

    /// Null until a run has started its job.
    [[nodiscard]] const engine::RunPtr& shown() const { return m_shown; }
    [[nodiscard]] bool isRunning() const { return m_client.isRunning(); }
    /// Running, or about to.
    [[nodiscard]] bool isBusy() const
    {
        return isRunning() || m_pause.isActive() || m_hasChangedOnDisk;
    }
    /// Whether a file that the job reads from disk has changed, and the session is waiting for the
    /// changes to stop before it reruns the job.
    [[nodiscard]] bool hasChangedOnDisk() const { return m_hasChangedOnDisk; }
    /// Whether what is shown is the run of the job as it now is.
    [[nodiscard]] bool isCurrent() const
    {
        return m_shown != nullptr && m_shown->stamp == m_stamp && m_shown->job == m_job;
    }
    [[nodiscard]] bool showsOtherRun() const { return m_showsOther; }
    /// The failure of the latest run that ended, whether or not that run is shown.
    [[nodiscard]] const std::optional<engine::Failure>& failure() const { return m_failure; }
    [[nodiscard]] const std::vector<engine::Finding>& findings() const
    {
        return m_examination.findings();
    }
    [[nodiscard]] bool isDiagnosing() const { return m_examination.isRunning(); }
    /// The share of the running job that is done, and the milliseconds that it has taken.
    [[nodiscard]] std::pair<double, qint64> progress() const
    {
        return {m_done, m_started.elapsed()};
    }

signals:
    void opened();
    /// The job changed, by an edit or otherwise.
    void jobChanged();
    void edited();
    /// Files that the job reads directly from disk have changed.
    void changedOnDisk();
    void runShown();
    void statusChanged();

private:
    void watchDisk();
    void take(const engine::RunPtr& run);
    void show(const engine::RunPtr& run);

    engine::Job m_job;
    engine::WorkerClient m_client;
    engine::WorkerClient m_sideClient; ///< For the examination's trials.
    engine::Examination m_examination{m_sideClient};
    QTimer m_diskWatch;
    /// The state of the job's files on disk when they were last checked.
    engine::DiskStamp m_stamp;
    bool m_hasChangedOnDisk = false;
    QTimer m_pause;
    QElapsedTimer m_started;
    double m_done = 0;
    engine::RunPtr m_shown;
    bool m_allowed = true;
    bool m_showsOther = false;
    std::optional<engine::Failure> m_failure;
};

} // namespace ui
