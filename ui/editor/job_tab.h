#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/course.h"

#include <QWidget>

namespace ui {

class CodeEditor;
class LanguageBar;
struct EditorMemory;

/// Keeps the code editor and the session's job the same, and marks the code that the playhead is
/// in.
class JobTab : public QWidget {
    Q_OBJECT

public:
    JobTab(Course& course, const Theme& theme, EditorMemory& memory);

    void showLine(int line);

private:
    void load();
    void markRunning();
    void markError();

    Course& m_course;
    Session& m_session;
    Player& m_player;
    LanguageBar* m_bar;
    CodeEditor* m_editor;
};

} // namespace ui
