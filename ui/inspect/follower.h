#pragma once

#include "ui/state/player.h"

#include <QWidget>

namespace ui {

/// A panel that shows something of the player's run. It does no work while it is hidden, and shows
/// nothing of the run while a question is open.
class Follower : public QWidget {
    Q_OBJECT

public:
    explicit Follower(Player& player);

protected:
    void setContent(QWidget* content);
    [[nodiscard]] Player& player() const { return m_player; }
    void invalidate();

    /// Called for a new run or a new job of a chain, and then for each move.
    virtual void showRun(const engine::Timeline& timeline, int job) = 0;
    virtual void showStep(const engine::Timeline& /*timeline*/, int /*step*/) {}

    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Player& m_player;
    QWidget* m_content = nullptr;
    QWidget* m_veil;
    int m_shownJob = -1;
};

} // namespace ui
