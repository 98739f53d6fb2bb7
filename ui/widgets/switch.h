#pragma once

#include "ui/scene/drawing/theme.h"

#include <QAbstractButton>

namespace ui {

/// An on-off switch. A click only asks for the other state: its owner sets what it shows.
class Switch : public QAbstractButton {
    Q_OBJECT

public:
    explicit Switch(const Theme& theme);

    [[nodiscard]] QSize sizeHint() const override { return {42, 26}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void nextCheckState() override {}

private:
    const Theme& m_theme;
};

} // namespace ui
