#pragma once

#include "ui/theme/theme.h"
#include "ui/work/desk.h"

#include <QWidget>

class QMenu;
class QSplitter;
class QStackedWidget;
class QTabWidget;
class QToolButton;

namespace ui {

class ComparePage;
class InputTab;
class LessonPanel;
class OutputTab;
class StageView;
class TransportBar;

/// All that the window shows, in one language and one theme. It keeps no state that the desk does
/// not have, so the window makes a new one when either changes.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// `fillMainMenu` adds the window's own entries to the menu in the corner.
    Workspace(Desk& desk, const Theme& theme, const std::function<void(QMenu&)>& fillMainMenu);

    [[nodiscard]] InputTab& inputTab() const { return *m_inputTab; }
    [[nodiscard]] OutputTab& outputTab() const { return *m_outputTab; }
    [[nodiscard]] LessonPanel& lessonPanel() const { return *m_lessonPanel; }
    void showInputTab();
    void showCourse();

    enum Side { LessonSide = 0, CodeSide = 2 };
    [[nodiscard]] bool isFolded(Side side) const;
    void setFolded(Side side, bool folded);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* newTopBar(const std::function<void(QMenu&)>& fillMainMenu);
    QWidget* newEditors();
    QWidget* newInspectors();
    QWidget* newCompareButtons();
    void allowComparing();
    void showOpened();
    void showStatus();
    void showStage();
    void sizePanels();
    [[nodiscard]] int usualWidth(Side side) const;

    Desk& m_desk;
    const Theme& m_theme;
    StageView* m_stage;
    TransportBar* m_transport;
    LessonPanel* m_lessonPanel;
    ComparePage* m_compare;
    InputTab* m_inputTab;
    OutputTab* m_outputTab;
    QStackedWidget* m_middle; ///< The stage, or a comparison.
    QStackedWidget* m_body;   ///< The three panels, or the course page.
    QSplitter* m_panels;
    QTabWidget* m_editors = nullptr;
    QWidget* m_compareButtons = nullptr;
    QToolButton* m_title = nullptr;
    QToolButton* m_reset = nullptr;
    bool m_userSizedPanels = false;
};

} // namespace ui
