#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/desk.h"

#include <QWidget>

namespace ui {

class CodeEditor;
class JavaBar;

/// Keeps the code editor and the session's job the same, and marks the code that the playhead is
/// in.
class JobTab : public QWidget {
    Q_OBJECT

public:
    JobTab(Desk& desk, const Theme& theme);

    void showLine(int line);

private:
    void load();
    void markRunning();
    void markError();

    Desk& m_desk;
    JavaBar* m_bar;
    CodeEditor* m_editor;
};

} // namespace ui
