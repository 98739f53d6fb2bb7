#pragma once

#include <QList>

class QWidget;

namespace ui {

/// The widgets in this one that Tab can reach, in reading order, panel by panel. Qt's own order is
/// that in which they were made, which puts a new question's answers after everything else.
[[nodiscard]] QList<QWidget*> tabStopsIn(const QWidget& parent);

} // namespace ui
