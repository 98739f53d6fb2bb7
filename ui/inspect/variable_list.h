#pragma once

#include "engine/trace/code_trace.h"
#include "ui/scene/drawing/theme.h"

#include <QTreeWidget>

namespace ui {

/// The variables of one step. An object that is there more than once has a coloured number.
class VariableList : public QTreeWidget {
    Q_OBJECT

public:
    explicit VariableList(const Theme& theme);

    /// Marks what differs from `before`, unless that is null.
    void showVariables(const std::vector<engine::Variable>& variables,
                       const std::vector<engine::Variable>* before);

private:
    const Theme& m_theme;
    std::map<QString, bool> m_opened; ///< What the user has opened or closed, by its path.
};

} // namespace ui
