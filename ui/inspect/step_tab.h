#pragma once

#include "ui/inspect/follower.h"
#include "ui/scene/drawing/theme.h"
#include "ui/state/document.h"

class QComboBox;
class QLabel;
class QSlider;

namespace ui {

class VariableList;

/// Goes through one call of the job's code, line by line, with its variables.
class StepTab : public Follower {
    Q_OBJECT

public:
    StepTab(Document& document, const Theme& theme);

protected:
    void showRun(const engine::Timeline& /*timeline*/, int /*job*/) override { showCall(); }
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showCall();
    [[nodiscard]] QString placeText() const;

    Session& m_session;
    Stepper& m_stepper;
    QComboBox* m_calls;
    QSlider* m_slider;
    QLabel* m_place;
    VariableList* m_variables;
};

} // namespace ui
