#pragma once

#include "ui/state/comparison_tables.h"
#include "ui/state/session.h"

namespace ui {

/// Runs of the open job with one thing changed, to be laid side by side. While it is open, it
/// follows the job as that is edited.
class Comparison : public QObject {
    Q_OBJECT

public:
    enum class Kind { Pinned, Reducers, Combiner };

    /// `program` serves as the worker. Borrows the session.
    Comparison(const QString& program, const Session& session);

    /// `Pinned` keeps the run on show, to compare later runs with.
    void open(Kind kind);
    void close();
    [[nodiscard]] bool canCompareCombiner() const { return !combinerVariants().empty(); }

    [[nodiscard]] bool isRunning() const { return !m_waiting.empty(); }
    /// Empty, once it has run, if the job no longer allows this comparison.
    [[nodiscard]] const std::vector<Contender>& runs() const { return m_runs; }

signals:
    /// It has started to run, or has ended.
    void changed();

private:
    using Variants = std::vector<std::pair<QString, engine::Job>>;

    [[nodiscard]] Variants reducerVariants() const;
    [[nodiscard]] Variants combinerVariants() const;
    void refresh();

    const Session& m_session;
    engine::WorkerClient m_client;
    std::optional<Kind> m_kind; ///< Nothing while it is closed.
    engine::RunPtr m_pinned;
    Variants m_waiting;
    std::vector<Contender> m_runs;
};

} // namespace ui
