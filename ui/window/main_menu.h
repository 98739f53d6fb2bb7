#pragma once

#include "ui/window/file_commands.h"

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;

namespace ui {

class MainWindow;
class Workspace;

/// The window's commands, their shortcuts, and the menu that lists them. It belongs to a workspace.
class MainMenu : public QObject {
    Q_OBJECT
public:
    MainMenu(WindowState& state, const Theme& theme, MainWindow& window, Workspace& workspace);

private:
    void addCommands();
    void addViewCommands();
    QAction* addCommand(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& act);
    void allowCommands();
    void addEntries(QMenu& menu, const QStringList& names) const;
    void fill(QMenu& menu);
    void fillJobMenus(QMenu& menu);
    void fillViewMenu(QMenu& menu);

    WindowState& m_state;
    const Theme& m_theme;
    MainWindow& m_window;
    Workspace& m_workspace;
    FileCommands m_files;
};

} // namespace ui
