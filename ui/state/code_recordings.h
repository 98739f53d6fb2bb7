#pragma once

#include "ui/state/session.h"

namespace ui {

/// Runs the session's shown job again under its language's debugger, in a worker of its own, and
/// keeps what that records until another run is shown.
class CodeRecordings : public QObject {
    Q_OBJECT

public:
    explicit CodeRecordings(Session& session); ///< Borrows it.

    /// Null until it is recorded, which this call starts. Only the latest wish is followed.
    [[nodiscard]] engine::RunPtr recording(const engine::Stepping& stepping);
    /// All steps of the run. Null until they are recorded, or if the run is too large for that.
    [[nodiscard]] engine::RunPtr survey() const;
    /// While it is wanted, each run that stays on show for a moment is surveyed.
    void wantSurvey(bool wanted);
    [[nodiscard]] bool canSurvey() const;
    [[nodiscard]] bool isBusy() const { return m_client.isRunning() || m_pause.isActive(); }

signals:
    void arrived();

private:
    void forget();
    void startSurvey();

    Session& m_session;
    engine::WorkerClient m_client;
    QTimer m_pause;
    bool m_wantsSurvey = false;
    engine::Stepping m_running;
    engine::RunPtr m_survey;
    std::vector<engine::RunPtr> m_recent;
};

} // namespace ui
