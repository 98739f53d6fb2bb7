#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/course.h"

#include "ui/editor/code_editor.h"
#include <QWidget>

class QTabBar;

namespace ui {

class LanguageBar;
struct EditorMemory;

/// Keeps the code editor and one file of the session's job the same, and marks the code that the
/// playhead is in. Its lines are those of the listing.
class JobTab : public QWidget {
    Q_OBJECT

public:
    JobTab(Course& course, const Theme& theme, EditorMemory& memory);

    void showLine(int line);
    void setWriting(bool writing);

private:
    [[nodiscard]] engine::Program program() const;
    /// A line of the listing as a line of the file that is open, or 0 if it is in another.
    [[nodiscard]] int lineInFile(int line) const;
    [[nodiscard]] engine::Program withTypedText() const;
    [[nodiscard]] CodeEditor::Running running() const;
    void openFileOf(int line);
    void showTabs(const engine::Program& program);
    void load();
    void followJob();
    void takeTyping();
    void takeBreakpoint();
    /// `mayTurn` lets these two open the file in which there is something to mark.
    void markRunning(bool mayTurn);
    void markErrors(bool mayTurn);
    void markRuns();

    Course& m_course;
    Session& m_session;
    Player& m_player;
    Stepper& m_stepper;
    LanguageBar* m_bar;
    QTabBar* m_files;
    CodeEditor* m_editor;
    std::optional<engine::Program>
        m_unsplit; ///< The files as the editor still has them, if the job's differ.
    int m_file = 0;
    int m_runningLine = 0;
    int m_linesBefore = 0; ///< Of the listing, before that file.
};

} // namespace ui
