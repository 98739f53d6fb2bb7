#pragma once

#include "ui/play/player.h"
#include "ui/theme/theme.h"

#include <QFrame>

class QLabel;
class QMenu;
class QToolButton;

namespace ui {

/// The caption, the buttons that move the playhead, and the timeline.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    TransportBar(Player& player, const Theme& theme);

    /// Acts on Space, the arrows, Home, End and the like. Returns whether the key was one of them.
    bool handleKey(const QKeyEvent& event);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* newIconButton(const QString& name, const QString& hint,
                               const std::function<void()>& act);
    void fillStrideMenu(QMenu& menu);
    void fillSpeedMenu(QMenu& menu);
    void changeSpeed(qreal factor);
    void showState();
    void showCaption();

    Player& m_player;
    const Theme& m_theme;
    QLabel* m_caption;
    QToolButton* m_play = nullptr;
    QToolButton* m_stride;
    QToolButton* m_speed;
    QToolButton* m_nextSpill;
};

} // namespace ui
