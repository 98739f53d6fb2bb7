#include "ui/transport/transport_bar.h"

#include "ui/scene/caption.h"
#include "ui/scene/words.h"
#include "ui/transport/timeline_bar.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>

namespace ui {
namespace {

constexpr qreal slowest = 0.25;
constexpr qreal fastest = 16;

/// Drawn on a grid of 16 by 16.
QIcon transportIcon(const QString& name, const QColor& color)
{
    const std::map<QString, std::vector<QPolygonF>> strokes{
        {"start",
         {QPolygonF(QList<QPointF>{{4, 3}, {4, 13}}),
          QPolygonF(QList<QPointF>{{12, 3}, {7, 8}, {12, 13}})}},
        {"back", {QPolygonF(QList<QPointF>{{10, 3}, {5, 8}, {10, 13}})}},
        {"play", {QPolygonF(QList<QPointF>{{5, 3}, {13, 8}, {5, 13}, {5, 3}})}},
        {"pause", {QPolygonF(QRectF(4.5, 3, 1, 10)), QPolygonF(QRectF(10.5, 3, 1, 10))}},
        {"forward", {QPolygonF(QList<QPointF>{{6, 3}, {11, 8}, {6, 13}})}},
        {"end",
         {QPolygonF(QList<QPointF>{{12, 3}, {12, 13}}),
          QPolygonF(QList<QPointF>{{4, 3}, {9, 8}, {4, 13}})}}};
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(4, 4);
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    for (const QPolygonF& stroke : strokes.at(name)) {
        if (stroke.isClosed())
            painter.drawPolygon(stroke);
        else
            painter.drawPolyline(stroke);
    }
    return {pixmap};
}

QStringList strideNames()
{
    return {TransportBar::tr("by event"), TransportBar::tr("by record"),
            TransportBar::tr("by phase")};
}

} // namespace

TransportBar::TransportBar(Player& player, const Theme& theme)
    : m_player(player)
    , m_theme(theme)
    , m_caption(newLabel())
    , m_stride(newMenuButton(
          "stride", [this](QMenu& menu) { fillStrideMenu(menu); }, "quiet"))
    , m_speed(newMenuButton(
          "speed", [this](QMenu& menu) { fillSpeedMenu(menu); }, "quiet"))
    , m_nextSpill(newButton("nextSpill", tr("Next spill"), "quiet"))
{
    setObjectName("transportBar");
    setFocusPolicy(Qt::ClickFocus);
    m_caption->setObjectName("caption");
    m_caption->setAlignment(Qt::AlignCenter);
    m_caption->setWordWrap(true);
    m_play = newIconButton("play", tr("Play or pause (Space)"),
                           [&player] { player.setPlaying(!player.isPlaying()); });
    m_play->setProperty("role", "primary");
    QWidget* buttons = newRow(
        {newIconButton("start", tr("To the start (Home)"), [&player] { player.seekStep(0); }),
         newIconButton("back", tr("Step back (←)"), [&player] { player.stepBy(-1); }), m_play,
         newIconButton("forward", tr("Step forward (→)"), [&player] { player.stepBy(1); }),
         newIconButton("end", tr("To the end (End)"),
                       [&player] { player.seekStep(player.lastReachableStep()); })});
    QWidget* options
        = newColumn({newRow({m_stride, nullptr}), newRow({m_speed, m_nextSpill, nullptr}, 0)}, 0);
    options->setFixedWidth(160);
    setLayout(newLayout<QVBoxLayout>(
        {m_caption, newRow({buttons, options, new TimelineBar(player, theme)}, 6)}, 0,
        {12, 3, 10, 6}));

    setPlainToolTip(m_stride, tr("How far one step goes"));
    setPlainToolTip(m_speed, tr("Speed (+ and −)"));
    setPlainToolTip(m_nextSpill, tr("Jump to the next spill (S)"));
    connect(m_nextSpill, &QToolButton::clicked, &player, &Player::toNextSpill);
    connect(&player, &Player::playingChanged, this, &TransportBar::showState);
    connect(&player, &Player::traceChanged, this, &TransportBar::showState);
    connect(&player, &Player::moved, this, &TransportBar::showCaption);
    showState();
    showCaption();
}

QToolButton* TransportBar::newIconButton(const QString& name, const QString& hint,
                                         const std::function<void()>& act)
{
    QToolButton* button = newButton(name, {}, "round");
    button->setIcon(transportIcon(name, m_theme.color(Tone::Text)));
    button->setFixedSize(34, 34);
    button->setAccessibleName(hint);
    button->setAutoRepeat(name == "back" || name == "forward");
    setPlainToolTip(button, hint);
    connect(button, &QToolButton::clicked, this, act);
    return button;
}

void TransportBar::fillStrideMenu(QMenu& menu)
{
    for (const Stride stride : {Stride::Event, Stride::Record, Stride::Phase}) {
        addChoice(menu, strideNames()[static_cast<int>(stride)], m_player.stride() == stride,
                  [this, stride] {
                      m_player.setStride(stride);
                      showState();
                  });
    }
    menu.addSeparator();
    addChoice(menu, tr("Sort comparison by comparison"), m_player.showsEveryComparison(),
              [this] { m_player.showEveryComparison(!m_player.showsEveryComparison()); })
        ->setToolTip(fill(tr("For spills of up to %1 records"),
                          engine::TracedSpill::mostRecordsWithComparisons));
}

void TransportBar::fillSpeedMenu(QMenu& menu)
{
    for (const qreal speed : {slowest, 0.5, 1.0, 2.0, 4.0, 8.0, fastest})
        addChoice(menu, QString::number(speed) + u'×', m_player.speed() == speed,
                  [this, speed] { changeSpeed(speed / m_player.speed()); });
}

void TransportBar::changeSpeed(qreal factor)
{
    m_player.setSpeed(std::clamp(m_player.speed() * factor, slowest, fastest));
    showState();
}

void TransportBar::showState()
{
    m_play->setIcon(
        transportIcon(m_player.isPlaying() ? "pause" : "play", m_theme.color(Tone::OnStrong)));
    m_stride->setText(fill(tr("Step %1"), strideNames()[static_cast<int>(m_player.stride())])
                      + " ▾");
    m_speed->setText(QString::number(m_player.speed()) + "× ▾");
    const engine::Timeline* timeline = m_player.timeline();
    m_nextSpill->setEnabled(timeline != nullptr
                            && std::ranges::any_of(timeline->trace().tasks, [](const auto& task) {
                                   return !task.spills.empty();
                               }));
}

void TransportBar::showCaption()
{
    m_caption->setText(m_player.timeline() == nullptr
                           ? QString()
                           : captionAt(*m_player.timeline(), m_player.view()));
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/)
{
    // Its size is fixed at two lines, so that a new caption never lays the window out again.
    QFont font = m_theme.font(Font::Body);
    font.setPixelSize(std::clamp(width() / 85, 14, 28));
    m_caption->setFont(font);
    m_caption->setFixedSize(width() - 22, 2 * QFontMetrics(font).lineSpacing() + 4);
    setMinimumWidth(600);
}

bool TransportBar::handleKey(const QKeyEvent& event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    switch (event.key()) {
    case Qt::Key_Space: m_player.setPlaying(!m_player.isPlaying()); break;
    case Qt::Key_Left:
    case Qt::Key_PageUp: m_player.stepBy(-1); break;
    case Qt::Key_Right:
    case Qt::Key_PageDown: m_player.stepBy(1); break;
    case Qt::Key_Home: m_player.seekStep(0); break;
    case Qt::Key_End: m_player.seekStep(m_player.lastReachableStep()); break;
    case Qt::Key_S: m_player.toNextSpill(); break;
    case Qt::Key_Up:
    case Qt::Key_Plus:
    case Qt::Key_Equal: changeSpeed(2); break;
    case Qt::Key_Down:
    case Qt::Key_Minus: changeSpeed(0.5); break;
    case Qt::Key_Escape: m_player.follow({}); break;
    default: return false;
    }
    return true;
}

} // namespace ui
