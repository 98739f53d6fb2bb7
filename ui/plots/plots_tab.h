#pragma once

#include "ui/inspect/follower.h"
#include "ui/scene/charts.h"

class QLabel;
class QToolButton;

namespace ui {

class Plot;

/// One plot at a time, tied to the playhead. A click on it moves the playhead.
class PlotsTab : public Follower {
    Q_OBJECT

public:
    PlotsTab(Player& player, const Theme& theme);

protected:
    void showRun(const engine::Timeline& timeline, int job) override;
    void showStep(const engine::Timeline& timeline, int step) override;

private:
    enum Kind { ReducerRecords, ReducerBytes, Volume, BufferFill, Tasks };

    [[nodiscard]] static QStringList titles();

    Kind m_kind = ReducerRecords;
    QToolButton* m_choice;
    QLabel* m_legend;
    Plot* m_plot;
    BarChart m_bars; ///< Empty while the plot is of curves.
};

} // namespace ui
