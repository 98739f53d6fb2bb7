#pragma once

#include "ui/scene/handout/picture.h"
#include "ui/state/window_state.h"
#include "ui/window/panels.h"

class QMenu;
class QSplitter;
class QStackedWidget;
class QTabWidget;
class QToolButton;

namespace ui {

class ComparePage;
class InputTab;
class JobTab;
class LessonPanel;
class OutputTab;
class StageView;
class Theme;
class TopBar;
class TransportBar;
struct EditorMemory;

/// All that the window shows, in one language and one theme. It keeps no work that the state does
/// not have, so the window makes a new one when either changes.
class Workspace : public QWidget {
    Q_OBJECT
public:
    Workspace(WindowState& state, const Theme& theme, EditorMemory& memory);

    [[nodiscard]] InputTab& inputTab() const { return *m_inputTab; }
    [[nodiscard]] OutputTab& outputTab() const { return *m_outputTab; }
    [[nodiscard]] LessonPanel& lessonPanel() const { return *m_lessonPanel; }
    /// The tabs that are in front, of the editors and of the inspectors.
    [[nodiscard]] std::pair<int, int> frontTabs() const;
    void setFrontTabs(std::pair<int, int> tabs);

    void showInputTab();
    void chooseInput();
    void showCourse();
    void openMenu();

    /// Nothing while the stage is on show.
    [[nodiscard]] std::optional<Picture> pictureOfComparison() const;

    /// Folds the panel away, or calls it up.
    void toggle(Panels::Side side);
    /// `direction` is 1 or -1.
    void focusNextPanel(int direction);

    /// For writing, the code gets the whole height, and the tabs about the run go under the stage.
    void setWriting(bool writing);
    [[nodiscard]] bool isWriting() const;

    [[nodiscard]] bool isPresenting() const { return m_presenting; }
    void setPresenting(bool presenting);
    /// Presents with the lesson beside the stage, and a clicker walks through its pages.
    void lecture();
    /// Gives the stage, or a comparison, the whole screen but for its caption.
    void setStageAlone(bool alone);
    [[nodiscard]] bool isStageAlone() const { return m_isStageAlone; }

signals:
    void menuWanted(QMenu* menu);
    void saveWanted();
    void presentingChanged(bool presenting);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* newEditors(EditorMemory& memory);
    void showOpenQuestion();
    void showSteps();
    void showOpened();
    void showStatus();
    void showStage();

    WindowState& m_state;
    const Theme& m_theme;
    ComparePage* m_compare;
    TopBar* m_topBar;
    LessonPanel* m_lessonPanel;
    StageView* m_stage;
    QWidget* m_viewBar;
    InputTab* m_inputTab;
    OutputTab* m_outputTab;
    TransportBar* m_transport;
    QStackedWidget* m_middle; ///< The stage, or a comparison.
    QStackedWidget* m_body;   ///< The three panels, or the course page.
    Panels* m_panels;
    QTabWidget* m_editors = nullptr;
    JobTab* m_jobTab = nullptr;
    QTabWidget* m_inspectors;
    QSplitter* m_underStage; ///< These two columns take turns to hold the inspectors.
    QSplitter* m_underCode;
    QToolButton* m_write = nullptr;
    QToolButton* m_reset = nullptr;
    bool m_presenting = false;
    bool m_isLecturing = false;
    bool m_isStageAlone = false;
    bool m_wasPresenting = false; ///< Before the stage had the screen alone.
};

} // namespace ui
