#pragma once

#include "ui/scene/drawing/scene_painter.h"
#include "ui/scene/stage_scene.h"
#include "ui/state/player.h"

#include <QWidget>

class QToolButton;

namespace ui {

/// The whole picture, or the inside of a task. It paints the player's scene and turns clicks into
/// its calls.
class StageView : public QWidget {
    Q_OBJECT

public:
    StageView(Player& player, const Theme& theme);

    /// Shown in place of a run while there is none, and over the run while it is not the job's.
    void setNotice(const QString& text);
    [[nodiscard]] const QString& notice() const { return m_notice; }

    /// The picture then takes all the room that it can.
    void setPresenting(bool presenting);
    /// The scene at rest, and where on the widget a point of it is.
    [[nodiscard]] const Scene& scene();
    [[nodiscard]] QPoint toWidget(QPointF point) const { return (point * scale()).toPoint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] qreal scale() const { return m_layout.scale; }
    /// Lights every record of this one's key, in the whole picture.
    void hover(engine::RecordRef record);
    void openInside(const Target& target);
    void showMove(bool gradually);
    void placePinButton();
    void announce(const QString& text);
    void activate(const Target& target);
    /// Moves the keyboard's pick among the things that can be clicked.
    void pickNext(int direction);
    void paintFocus(QPainter& painter);

    Player& m_player;
    const Theme& m_theme;
    ScenePainter m_painter;
    QToolButton* m_pinButton;
    QString m_notice;
    std::optional<Scene> m_scene; ///< Built when it is first needed.
    Scene m_earlier;
    StageLayout m_layout{StageLayout::least};
    engine::RecordRef m_hovered;
    Target m_picked;
    bool m_cameByKeyboard = false;
    bool m_presenting = false;
};

} // namespace ui
