#pragma once

#include "lessons/marker.h"

namespace ui {

/// How far the learner has come with one lesson's exercise: the hints taken and the latest verdict.
class Exercise : public QObject {
    Q_OBJECT

public:
    /// The lesson must have an exercise. `program` is the executable to start as the worker.
    Exercise(const lessons::LessonPtr& lesson, const QString& program);

    /// How many hints are shown. The solution, once it is shown, counts as one more.
    [[nodiscard]] int helpShown() const { return m_helpShown; }
    void showMoreHelp();

    void check(const engine::Job& job);
    [[nodiscard]] bool isChecking() const { return m_checked && !m_verdict; }
    /// The latest verdict. There is none until a check has ended, or after the job has changed from
    /// the one that was checked.
    [[nodiscard]] const std::optional<lessons::Verdict>& verdict() const { return m_verdict; }
    void noteJob(const engine::Job& job);
    /// Repeats the check. Call it after the locale has changed, to get the verdict in the new
    /// language.
    void checkAgain();

signals:
    void changed();
    void solved();

private:
    lessons::Marker m_marker;
    int m_helpShown = 0;
    std::optional<engine::Job> m_checked;
    std::optional<lessons::Verdict> m_verdict;
};

} // namespace ui
