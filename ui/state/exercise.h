#pragma once

#include "lessons/marker.h"

namespace ui {

/// How far the learner has come with one lesson's exercise: the hints taken and the latest verdict.
class Exercise : public QObject {
    Q_OBJECT

public:
    /// The lesson must have an exercise. `program` serves as the worker.
    Exercise(const lessons::LessonPtr& lesson, const QString& program);

    /// The hints that are shown, and one more for the solution.
    [[nodiscard]] int helpShown() const { return m_helpShown; }
    void showMoreHelp();

    void check(const engine::Job& job);
    [[nodiscard]] bool isChecking() const { return m_checked && !m_verdict; }
    /// Nothing until a check has ended, and again once the job is no longer the one it was about.
    [[nodiscard]] const std::optional<lessons::Verdict>& verdict() const { return m_verdict; }
    void noteJob(const engine::Job& job);
    /// A verdict is in the words of one locale, so after a change of that it is reached again.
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
