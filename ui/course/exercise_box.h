#pragma once

#include "lessons/marker.h"
#include "ui/scene/drawing/theme.h"
#include "ui/state/desk.h"

#include <QFrame>

class QToolButton;

namespace ui {

class LessonView;
class TextView;

/// Marks the lesson's exercise, and gives hints one at a time and then the solution.
class ExerciseBox : public QFrame {
    Q_OBJECT

public:
    ExerciseBox(Desk& desk, const Theme& theme);

    /// Whether a hint, and not a check, is what the learner last asked for.
    [[nodiscard]] bool wasAskedForHelp() const { return m_askedForHelp; }

private:
    void showVerdict(const lessons::Verdict& verdict);
    void showHelp();

    Desk& m_desk;
    lessons::LessonPtr m_lesson;
    lessons::Marker m_marker;
    std::vector<lessons::Passage> m_hints;
    qsizetype m_helpShown = 0; ///< Hints, and one more for the solution.
    bool m_askedForHelp = false;
    TextView* m_verdict;
    LessonView* m_help;
    QToolButton* m_more;
    QToolButton* m_useSolution;
};

} // namespace ui
