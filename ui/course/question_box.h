#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/course.h"

#include <QFrame>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QToolButton;

namespace ui {

class LessonView;

/// Asks one question. Until it is answered, the player goes no further than the question's moment.
/// The choices and the mark come from the run on show, so they stay right after an edit.
class QuestionBox : public QFrame {
    Q_OBJECT

public:
    /// The page must be the course's present one.
    QuestionBox(Course& course, const Theme& theme, const lessons::Page& page);

    /// Takes the answer, which may be none, and plays on to the right one.
    void submit();

private:
    void showState();
    void showChoices();
    void showMark();
    [[nodiscard]] QString answer() const;

    Course& m_course;
    Player& m_player;
    lessons::Question m_question;

    QWidget* m_choices;
    QButtonGroup* m_group;
    QLineEdit* m_typed;
    QToolButton* m_submit;
    QLabel* m_mark;
    LessonView* m_reason;
};

} // namespace ui
