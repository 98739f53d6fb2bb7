#pragma once

#include "engine/model/bytes.h"
#include <QProcess>
#include <functional>

namespace engine {

/// The engine's side of a running script's three standard streams. Any call may throw, and so end
/// the script.
class ScriptListener {
public:
    virtual ~ScriptListener() = default;

    /// More of the input, as whole lines, valid until the next call. Empty at the end.
    [[nodiscard]] virtual Bytes nextLines() { return {}; }
    virtual void printed(Bytes /*bytes*/) {}
    virtual void complained(Bytes bytes) = 0;
    /// The script has taken more of the input that it was given, or else has printed more.
    virtual void isAlive(bool /*hasRead*/) {}
    /// Called at least every few hundredths of a second, so that it can time the script out.
    virtual void checkTime() = 0;
};

/// A process that the worker starts for a job.
class ScriptProcess {
public:
    /// Fails as Hadoop does if the program cannot be started.
    ScriptProcess(const QStringList& words, const QString& folder,
                  const QProcessEnvironment& environment);
    ~ScriptProcess();
    Q_DISABLE_COPY_MOVE(ScriptProcess)

    /// Feeds it through a buffered pipe, as Hadoop does, until it ends. Returns its exit status.
    [[nodiscard]] int run(ScriptListener& listener);

    [[nodiscard]] QProcess& pipes() { return *m_process; }
    [[nodiscard]] bool hasEnded() const { return m_process->state() == QProcess::NotRunning; }
    /// As Java gives it. Requires `hasEnded()`.
    [[nodiscard]] int status() const;
    /// Closes its input, and returns whether it ends by itself, and soon. If not, it is killed, but
    /// the processes that it has started may live on.
    [[nodiscard]] bool hangUp();

    static constexpr int pollMs = 25;

private:
    std::unique_ptr<QProcess> m_process = std::make_unique<QProcess>();
};

} // namespace engine
