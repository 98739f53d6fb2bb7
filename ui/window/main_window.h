#pragma once

#include "ui/editor/editor_memory.h"
#include "ui/scene/drawing/theme.h"
#include "ui/state/window_state.h"
#include "ui/window/system_theme.h"
#include "ui/window/zoom.h"

#include <QMainWindow>

namespace ui {

class Workspace;

/// The window around its state: dropped files, full screen, and the language, theme and zoom.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    static constexpr auto languagePreference = "language";
    static constexpr auto themePreference = "theme"; ///< Empty for the system's.

    explicit MainWindow(WindowState& state);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] const Theme& theme() const { return *m_theme; }
    /// Lets the opening of a job ask for a driver or an encoding.
    void askInDialogs();
    /// Sets one of the two preferences, and shows the result.
    void prefer(const char* name, const QString& value);
    /// A step in (1) or out (-1), or back to 100% (0).
    void zoom(int direction);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void showPresenting(bool presenting);
    void rebuildSoon();
    void rebuild();
    void openPaths(const QStringList& paths);
    void showTitle();

    WindowState& m_state;
    SystemTheme m_systemTheme{this};
    std::unique_ptr<Theme> m_theme;
    EditorMemory m_editorMemory;
    Workspace* m_workspace = nullptr;
    Zoom m_zoom{*this};
};

} // namespace ui
