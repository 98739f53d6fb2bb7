#include "ui/stage/stage_view.h"

#include "ui/scene/caption.h"
#include "ui/scene/drawing/scene_builder.h"
#include "ui/widgets/parts.h"

#include <QAccessible>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ui {
namespace {

using namespace engine;

/// An arc's rectangle is the whole ring, and its record is in the list beside it too.
bool canBePicked(const Item& item)
{
    return item.target.isSet() && item.shape != Shape::Arc;
}

QString hintFor(const Player& player, const Target& target)
{
    const Trace& trace = player.timeline()->trace();
    if (player.view().whole && (target.task >= 0 || target.phase)) {
        const QString name = target.task >= 0 ? taskTitle(trace.task(target.task).id)
                                              : phaseTitle(target.phase.value_or(Phase::Split));
        return (target.record ? pairText(trace, target.record) : name) + u'\n'
            + StageView::tr("Click to see it inside its task.");
    }
    if (target.record)
        return fill(StageView::tr("%1 → %2\nClick to follow this record."),
                    oneLine(trace.keyText(target.record)), oneLine(trace.valueText(target.record)));
    if (target.step >= 0)
        return StageView::tr("Click to go to this step.");
    if (target.task >= 0)
        return taskTitle(trace.task(target.task).id) + u'\n'
            + StageView::tr("Click to watch this task.");
    return phaseTitle(target.phase.value_or(Phase::Split)) + u'\n'
        + StageView::tr("Click to keep the close-up on this phase.");
}

} // namespace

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
    setMinimumSize(280, 260);
    setAccessibleDescription(
        tr("The stage. N picks a record, a task or a phase, and Enter follows it."));
    m_pinButton->setParent(this);
    setPlainToolTip(m_pinButton, tr("The close-up follows the action, or stays on one phase."));
    connect(&player, &Player::moved, this, &StageView::showMove);
    connect(&player, &Player::playingChanged, this, [this](bool playing) {
        playing || m_player.timeline() == nullptr
            ? void()
            : announce(captionAt(*m_player.timeline(), m_player.view()));
    });
    connect(&player, &Player::traceChanged, this, [this] {
        m_picked = {};
        m_hovered = {};
    });
    connect(&player, &Player::frame, this, qOverload<>(&QWidget::update));
    showMove(false);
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
        SceneChoice view = m_player.view();
        view.hovered = m_hovered;
        m_scene = timeline == nullptr ? Scene() : sceneAt(*timeline, view, m_layout, m_theme);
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
    m_layout = m_player.timeline() == nullptr
        ? StageLayout(size(), false)
        : StageLayout::fitted(*m_player.timeline(), m_player.view(), size(), m_presenting, m_theme);
    m_pinButton->setVisible(!m_player.view().whole);
    const auto pinned = m_player.pinned();
    m_pinButton->setText(
        (pinned ? fill(tr("Pinned: %1"), phaseTitle(*pinned)) : tr("Follow the action")) + " ▾");
    placePinButton();
    update();
    // Speech cannot keep up with a quick run.
    if (m_player.timeline() == nullptr)
        announce(tr("The stage"));
    else if (!m_player.isPlaying() || (QAccessible::isActive() && m_player.speed() <= 1))
        announce(captionAt(*m_player.timeline(), m_player.view()));
}

void StageView::placePinButton()
{
    const QRectF& closeUp = m_layout.closeUp;
    QFont font = m_pinButton->font();
    font.setPixelSize(qRound(13 * std::max(0.7, scale())));
    m_pinButton->setFont(font);
    const QSize size = m_pinButton->sizeHint();
    const QPoint corner = toWidget(closeUp.topRight() + QPointF(-8, 21));
    m_pinButton->setGeometry({corner - QPoint(size.width(), size.height() / 2), size});
}

void StageView::resizeEvent(QResizeEvent* /*event*/)
{
    showMove(false);
}

void StageView::setPresenting(bool presenting)
{
    m_presenting = presenting;
    showMove(false);
}

/// A screen reader speaks the focused widget's new name, and on some systems an alert from any.
void StageView::announce(const QString& text)
{
    if (accessibleName() == text)
        return;
    setAccessibleName(text);
    if (!hasFocus()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void StageView::paintFocus(QPainter& painter)
{
    const auto picked = std::ranges::find_if(
        scene(), [this](const Item& item) { return canBePicked(item) && item.target == m_picked; });
    if (!hasFocus() || (picked == scene().end() && !m_cameByKeyboard))
        return;
    const QRectF around = picked == scene().end()
        ? (m_layout.overview | m_layout.closeUp).adjusted(1, 1, -1, -1)
        : picked->rect.adjusted(-3, -3, 3, 3);
    m_painter.paint(painter, {{.rect = around, .stroke = Tone::Accent, .thickness = 2.5}});
}

void StageView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_theme.color(Tone::Window));
    painter.scale(scale(), scale());

    m_painter.paint(painter, m_layout.frames());
    const qreal progress = m_player.progress();
    if (progress < 1)
        m_painter.paint(painter, blend(m_earlier, scene(), progress));
    else
        m_painter.paint(painter, scene());
    paintFocus(painter);
    if (m_notice.isEmpty())
        return;
    const QRectF& closeUp = m_layout.closeUp;
    const QPointF centre = m_player.timeline() == nullptr
        ? closeUp.center()
        : QPointF(closeUp.center().x(), std::max(closeUp.top() - 4, 12.0));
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
    const Item* item = itemAt(scene(), event->position() / scale());
    setCursor(item == nullptr ? Qt::ArrowCursor : Qt::PointingHandCursor);
    hover(item == nullptr ? RecordRef{} : item->target.record);
}

void StageView::leaveEvent(QEvent* /*event*/)
{
    hover({});
}

void StageView::hover(RecordRef record)
{
    const RecordRef lit = m_player.view().whole ? record : RecordRef{};
    if (std::exchange(m_hovered, lit) == lit)
        return;
    m_scene.reset();
    update();
}

void StageView::mousePressEvent(QMouseEvent* event)
{
    const Item* item = itemAt(scene(), event->position() / scale());
    m_picked = {};
    m_cameByKeyboard = false;
    update();
    if (item != nullptr && event->button() == Qt::LeftButton)
        activate(Target(item->target));
}

void StageView::focusInEvent(QFocusEvent* event)
{
    m_cameByKeyboard
        = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    update();
}

void StageView::keyPressEvent(QKeyEvent* event)
{
    const bool isOnStage
        = m_picked.isSet() && std::ranges::count(scene(), m_picked, &Item::target) > 0;
    if (event->key() == Qt::Key_N)
        pickNext(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (isOnStage && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        activate(m_picked);
    else if (isOnStage && event->key() == Qt::Key_Escape)
        hover((m_picked = {}).record);
    else
        event->ignore();
    update();
}

void StageView::pickNext(int direction)
{
    // The close-up's records are what is most often wanted, so they come first.
    std::vector<const Item*> items;
    for (const Item& item : scene()) {
        if (canBePicked(item) && std::ranges::none_of(items, [&](const Item* other) {
                return other->target == item.target;
            }))
            items.push_back(&item);
    }
    std::ranges::stable_partition(
        items, [](const Item* item) { return static_cast<bool>(item->target.record); });
    const auto count = std::ssize(items);
    if (count == 0)
        return;
    const auto here = std::ranges::find(items, m_picked, &Item::target) - items.begin();
    const Item& next
        = *items[(here == count && direction > 0 ? 0 : here + direction + count) % count];
    m_picked = next.target;
    announce(hintFor(m_player, m_picked));
    hover(m_picked.record);
}

void StageView::openInside(const Target& target)
{
    const Timeline& timeline = *m_player.timeline();
    const int step = m_player.step();
    hover({});
    if (target.step >= 0) {
        m_player.reveal({target.step, target.task});
    } else if (target.phase) {
        m_player.reveal(
            tellingMoment(timeline, *target.phase, timeline.jobAt(step)).value_or(Playhead{step}));
    } else {
        m_player.reveal({step});
        m_player.watchTask(target.task);
    }
    if (target.record)
        m_player.follow(target.record);
}

void StageView::activate(const Target& target)
{
    if (m_player.view().whole && (target.task >= 0 || target.phase)) {
        openInside(Target(target));
    } else if (target.record) {
        const auto& journey = m_player.view().journey;
        m_player.follow(journey && journey->record == target.record ? RecordRef{} : target.record);
    } else if (target.step >= 0) {
        m_player.view().whole ? m_player.seek({target.step})
                              : m_player.reveal({target.step, target.task});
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
    const QString text = item == nullptr ? QString() : hintFor(m_player, item->target);
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : asHtml(text), this);
    return true;
}

} // namespace ui
