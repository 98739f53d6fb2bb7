#pragma once

#include "ui/inspect/follower.h"

class QTreeWidget;

namespace ui {

/// The job's counters at the playhead. Each explains itself on hover.
class CountersTab : public Follower {
    Q_OBJECT

public:
    explicit CountersTab(Player& player);

protected:
    void showRun(const engine::Timeline& timeline, int job) override;
    void showStep(const engine::Timeline& timeline, int step) override;

private:
    [[nodiscard]] static QString meaningOf(int slot);

    QTreeWidget* m_list;
    engine::Counters m_rows; ///< Gives each counter its row.
};

} // namespace ui
