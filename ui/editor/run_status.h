#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/course.h"

#include <QWidget>

class QProgressBar;
class QToolButton;

namespace ui {

class TextView;

/// Under the code: whether the run is up to date, why it failed, and what it got wrong in silence.
class RunStatus : public QWidget {
    Q_OBJECT

public:
    RunStatus(Course& course, const Theme& theme);

signals:
    void lineWanted(int line);
    void inputWanted();

private:
    [[nodiscard]] QString cureHtml(const engine::Failure& failure);
    [[nodiscard]] QString findingsHtml();
    void showStatus();
    void showProgress();
    [[nodiscard]] QString inputHtml();
    [[nodiscard]] QString failureHtml(const engine::Failure& failure);
    [[nodiscard]] QString linksHtml(std::optional<engine::Playhead> position, int line);

    Course& m_course;
    Session& m_session;
    Player& m_player;
    TextView* m_text;
    QProgressBar* m_progress;
    QToolButton* m_agree;
    QWidget* m_progressRow = nullptr;
    QTimer m_slowRun;
};

} // namespace ui
