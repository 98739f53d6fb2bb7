#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/course.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace ui {

/// The lessons in order, with how far the learner has come in each, and the glossary.
class CoursePage : public QWidget {
    Q_OBJECT

public:
    CoursePage(Course& course, const Theme& theme);

signals:
    void closeWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Course& m_course;
    const Theme& m_theme;
    QLabel* m_summary;
    QTreeWidget* m_lessons;
};

} // namespace ui
