#pragma once

#include "engine/runner/worker/worker_client.h"
#include "lessons/lesson.h"

#include <QTimer>

namespace lessons {

struct Verdict {
    bool passed = false;
    QString text{};       ///< What differs, in plain text.
    engine::RunPtr run{}; ///< The run that failed the check.
    /// Where in that run the difference arose. If this is false, it is shown at the run's end.
    engine::EventRef moment{};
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

    /// Marks the submission. Only its code, with its choice of driver, is used. Drops any marking
    /// in progress. `marked` is emitted later, never during this call.
    void mark(const engine::Job& submission);
    /// Gives up the marking in progress, with no signal.
    void drop();
    /// Marks a submission and waits for the verdict. Use it when marking several people's work: the
    /// submission shares no runtime with any that was marked before.
    [[nodiscard]] Verdict markToEnd(const engine::Job& submission);

signals:
    void marked(const lessons::Verdict& verdict);

private:
    [[nodiscard]] const engine::Language& languageOfSolution() const;
    [[nodiscard]] std::vector<engine::RunPtr>& solutionRuns();
    void runNext();
    void take(const engine::RunPtr& run);

    LessonPtr m_lesson;
    engine::WorkerClient m_client;
    /// The solution runs in a separate worker, so that no submission can see its answers.
    engine::WorkerClient m_solutionClient;
    /// Set while a check that has passed is run again with its tasks apart.
    std::optional<engine::Finding> m_ifSharingMatters;
    QTimer m_deadline;
    /// The solution's run for each check, for as many checks as have been needed so far.
    std::map<const engine::Language*, std::vector<engine::RunPtr>> m_solutionRuns;
    engine::Job m_marked;
    size_t m_check = 0;
};

} // namespace lessons
