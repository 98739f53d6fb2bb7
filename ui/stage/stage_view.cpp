#include "ui/stage/stage_view.h"

#include "ui/scene/sketch.h"
#include "ui/scene/stage_scene.h"
#include "ui/widgets/parts.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ui {

using namespace engine;

StageView::StageView(Player& player, const Theme& theme)
    : m_player(player)
    , m_theme(theme)
    , m_painter(theme)
    , m_pinButton(newMenuButton(
          "closeUp",
          [this](QMenu& menu) {
              addChoice(menu, tr("Follow the action"), !m_player.pinned(),
                        [this] { m_player.pin({}); });
              menu.addSeparator();
              for (int index = 0; index < phaseNames().size(); ++index) {
                  const auto phase = static_cast<Phase>(index);
                  addChoice(menu, phaseTitle(phase), m_player.pinned() == phase,
                            [this, phase] { m_player.pin(phase); });
              }
          },
          "quiet"))
{
    setObjectName("stage");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(420, 340);
    m_pinButton->setParent(this);
    setPlainToolTip(m_pinButton, tr("The close-up follows the action, or stays on one phase."));
    connect(&player, &Player::moved, this, &StageView::showMove);
    connect(&player, &Player::frame, this, qOverload<>(&QWidget::update));
    showMove(false);
}

qreal StageView::scale() const
{
    const qreal fit
        = std::min(width() / StageLayout::least.width(), height() / StageLayout::least.height());
    return fit < 1 ? fit : std::clamp(fit / 1.2, 1.0, 3.0);
}

void StageView::setNotice(const QString& text)
{
    if (std::exchange(m_notice, text) != text)
        update();
}

const Scene& StageView::scene()
{
    if (!m_scene) {
        const Timeline* timeline = m_player.timeline();
        m_scene = timeline == nullptr
            ? Scene()
            : sceneAt(*timeline, m_player.view(), StageLayout(QSizeF(size()) / scale()), m_theme);
    }
    return *m_scene;
}

void StageView::showMove(bool gradually)
{
    if (!gradually)
        m_earlier.clear();
    else if (m_scene)
        m_earlier = std::move(*m_scene);
    m_scene.reset();
    const auto pinned = m_player.pinned();
    m_pinButton->setText(
        (pinned ? fill(tr("Pinned: %1"), phaseTitle(*pinned)) : tr("Follow the action")) + " ▾");
    placePinButton();
    update();
}

void StageView::placePinButton()
{
    const QRectF closeUp = StageLayout(QSizeF(size()) / scale()).closeUp;
    const QSize size = m_pinButton->sizeHint();
    const QPoint corner = toWidget(closeUp.topRight() + QPointF(-8, 21));
    m_pinButton->setGeometry({corner - QPoint(size.width(), size.height() / 2), size});
}

void StageView::resizeEvent(QResizeEvent* /*event*/)
{
    showMove(false);
}

Scene StageView::frameScene() const
{
    const StageLayout layout(QSizeF(size()) / scale());
    return {{.rect = layout.overview, .fill = Tone::Panel, .stroke = Tone::Line},
            {.rect = layout.closeUp, .fill = Tone::Panel, .stroke = Tone::Line}};
}

void StageView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_theme.color(Tone::Window));
    painter.scale(scale(), scale());
    const Scene frame = frameScene();
    m_painter.paint(painter, frame);
    const qreal progress = m_player.progress();
    if (progress < 1)
        m_painter.paint(painter, blend(m_earlier, scene(), progress));
    else
        m_painter.paint(painter, scene());
    if (m_notice.isEmpty())
        return;
    const QRectF& closeUp = frame.back().rect;
    const QPointF centre = m_player.timeline() == nullptr
        ? closeUp.center()
        : QPointF(closeUp.center().x(), closeUp.top() - 4);
    const QRectF badge = centred(
        centre, std::min(closeUp.width() - 20, m_theme.width(m_notice, Font::SmallStrong) + 24),
        22);
    m_painter.paint(painter,
                    {{.rect = badge, .fill = Tone::HighlightSoft, .stroke = Tone::Highlight},
                     {.shape = Shape::Label,
                      .rect = badge,
                      .fill = Tone::Text,
                      .text = m_notice,
                      .font = Font::SmallStrong,
                      .alignment = Qt::AlignHCenter}});
}

void StageView::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(itemAt(scene(), event->position() / scale()) == nullptr ? Qt::ArrowCursor
                                                                      : Qt::PointingHandCursor);
}

void StageView::mousePressEvent(QMouseEvent* event)
{
    const Item* item = itemAt(scene(), event->position() / scale());
    if (item == nullptr || event->button() != Qt::LeftButton)
        return;
    const Target target = item->target;
    if (target.record) {
        const auto& journey = m_player.view().journey;
        m_player.follow(journey && journey->record == target.record ? RecordRef{} : target.record);
    } else if (target.step >= 0) {
        m_player.seek({target.step, target.task});
    } else if (target.task >= 0) {
        m_player.watchTask(target.task);
    } else if (target.phase) {
        m_player.pin(m_player.pinned() == target.phase ? std::nullopt : target.phase);
    }
}

bool StageView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Item* item = itemAt(scene(), QPointF(help->pos()) / scale());
    QString text;
    if (item != nullptr && item->target.record) {
        const Trace& trace = m_player.timeline()->trace();
        text = fill(tr("%1 → %2\nClick to follow this record."),
                    oneLine(trace.keyText(item->target.record)),
                    oneLine(trace.valueText(item->target.record)));
    } else if (item != nullptr && item->target.step < 0) {
        text = item->target.task >= 0 ? tr("Click to watch this task.")
                                      : tr("Click to keep the close-up on this phase.");
    }
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : asHtml(text), this);
    return true;
}

} // namespace ui
