#pragma once

class QWidget;

namespace ui {

class Theme;

/// Lists the keys that play the run, and those of the workspace's actions.
void showShortcutSheet(QWidget& workspace, const Theme& theme);

} // namespace ui
