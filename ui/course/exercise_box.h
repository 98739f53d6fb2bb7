#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/course.h"

#include <QFrame>

class QToolButton;

namespace ui {

class LessonView;
class TextView;

/// Marks the lesson's exercise, and gives hints one at a time and then the solution.
class ExerciseBox : public QFrame {
    Q_OBJECT

public:
    ExerciseBox(Course& course, const Theme& theme);

    /// Whether a hint, and not a check, is what the learner last asked for.
    [[nodiscard]] bool wasAskedForHelp() const { return m_askedForHelp; }
    /// Null until there has been a check.
    [[nodiscard]] QWidget* shownVerdict() const;

private:
    void showVerdict();
    void showHelp();

    Course& m_course;
    Session& m_session;
    Player& m_player;
    lessons::LessonPtr m_lesson;
    Exercise& m_exercise;

    bool m_askedForHelp = false;
    TextView* m_verdict;
    LessonView* m_help;
    QToolButton* m_more;
    QToolButton* m_useSolution;
};

} // namespace ui
