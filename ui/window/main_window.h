#pragma once

#include "ui/theme/theme.h"
#include "ui/work/desk.h"

#include <QMainWindow>

class QMenu;

namespace ui {

class Workspace;

/// The window around a desk: its menu, its shortcuts, dropped files, and the language and theme.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr auto languagePreference = "language";
    static constexpr auto themePreference = "theme";

    explicit MainWindow(Desk& desk);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void rebuild();
    void addCommands();
    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& act);
    void fillMenu(QMenu& menu);
    void fillJobMenus(QMenu& menu);
    void fillViewMenu(QMenu& menu);
    void chooseFileToOpen();
    void chooseFileToSave();
    void openPaths(const QStringList& paths);
    void showTitle();

    Desk& m_desk;
    std::unique_ptr<Theme> m_theme;
    Workspace* m_workspace = nullptr;
};

} // namespace ui
