#pragma once

#include "engine/runner/worker/worker_client.h"
#include "lessons/lesson.h"

#include <QTimer>

namespace lessons {

struct Verdict {
    bool passed = false;
    QString text{};            ///< What differs, in plain text.
    engine::RunPtr run{};      ///< The run that failed the check.
    engine::EventRef moment{}; ///< Where in it the difference arose; false for its end.
};

/// Judges one run against the solution's run of the same check.
[[nodiscard]] Verdict judge(const Lesson& lesson, const Check& check, const engine::RunPtr& attempt,
                            const engine::RunPtr& solution);

/// Marks an exercise by running the code on each of its checks, away from this process.
class Marker : public QObject {
    Q_OBJECT

public:
    /// The lesson must have an exercise.
    Marker(LessonPtr lesson, const QString& program, QObject* parent = nullptr);

    /// Of the job, only the code counts. Drops any marking in progress. `marked` follows, never at
    /// once.
    void mark(const engine::Job& submission);
    /// Gives up the marking in progress, with no signal.
    void drop();
    /// For one of several people's work: it shares no runtime with any that was marked before.
    [[nodiscard]] Verdict markToEnd(const engine::Job& submission);

signals:
    void marked(const lessons::Verdict& verdict);

private:
    void runNext();
    void take(const engine::RunPtr& run);

    LessonPtr m_lesson;
    engine::WorkerClient m_client;
    engine::WorkerClient m_solutionClient; ///< Apart, so that no submission can see its answers.
    QTimer m_deadline;
    std::vector<engine::RunPtr> m_solutionRuns; ///< By check, as far as they have been needed.
    engine::Job m_marked;
    size_t m_check = 0;
};

} // namespace lessons
