#include "ui/scene/handout/slides.h"

#include "engine/system/text.h"
#include "ui/scene/caption.h"
#include "ui/scene/drawing/scene_builder.h"
#include "ui/scene/drawing/scene_painter.h"
#include "ui/scene/drawing/words.h"

#include "ui/scene/whole/story.h"
#include <QPainter>

namespace ui {
namespace {

using namespace engine;

void paintSlide(QPainter& painter, QSizeF size, const Timeline& timeline, const SceneChoice& view,
                const QString& title, const QString& pageNumber, const Theme& theme)
{
    constexpr QSizeF least(720, 400);
    const qreal scale = std::min(size.width() / least.width(), size.height() / least.height());
    QRectF area({}, size / scale);
    painter.scale(scale, scale);
    painter.fillRect(area, theme.color(Tone::Panel));
    area.adjust(10, 2, -10, -2);
    const QRectF heading = cutTop(area, 20, 1);
    const QRectF caption = cutBottom(area, 56, 2);

    ScenePainter scenes(theme);
    scenes.paint(painter,
                 {{.shape = Shape::Label,
                   .rect = heading.adjusted(2, 0, -80, 0),
                   .fill = Tone::Muted,
                   .text = oneLine(title),
                   .font = Font::Strong},
                  {.shape = Shape::Label,
                   .rect = heading,
                   .fill = Tone::Muted,
                   .text = pageNumber,
                   .alignment = Qt::AlignRight}});
    QFont font = theme.font(Font::Body);
    font.setPixelSize(14);
    painter.setFont(font);
    painter.setPen(theme.color(Tone::Text));
    painter.drawText(caption, Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip,
                     captionAt(timeline, view));

    const StageLayout layout = StageLayout::fitted(timeline, view, area.size(), true, theme);
    painter.translate(area.topLeft());
    painter.scale(layout.scale, layout.scale);
    scenes.paint(painter, layout.frames());
    scenes.paint(painter, sceneAt(timeline, view, layout, theme));
}

/// Adds the attempt's first few events of one kind.
void addEvents(std::vector<SceneChoice>& views, const Timeline& timeline, int task, EventKind kind,
               int most)
{
    for (int index = 0; const Event& event : timeline.trace().task(task).events) {
        if (event.kind == kind && most-- > 0)
            views.push_back({.position = playheadAt(timeline, {task, index})});
        ++index;
    }
}

void addTaskMoments(std::vector<SceneChoice>& views, const Timeline& timeline, int job)
{
    constexpr int mostOfAKind = 3;
    for (int phase = static_cast<int>(Phase::Map); phase < static_cast<int>(Phase::Output);
         ++phase) {
        if (const auto position = tellingMoment(timeline, static_cast<Phase>(phase), job))
            views.push_back({.position = *position});
    }
    if (timeline.taskCount(job, TaskKind::Map) > 0) {
        const int map = timeline.attempts(job, TaskKind::Map, 0).back();
        addEvents(views, timeline, map, EventKind::SpillStart, mostOfAKind);
        addEvents(views, timeline, map, EventKind::MapDone, 1);
    }
    for (int task = 0; task < std::min(mostOfAKind, timeline.taskCount(job, TaskKind::Reduce));
         ++task)
        addEvents(views, timeline, timeline.attempts(job, TaskKind::Reduce, task).back(),
                  EventKind::Commit, 1);
}

} // namespace

Picture slidesOf(const Timeline& timeline, std::vector<SceneChoice> views, const QString& title,
                 const Theme& theme, QSize size)
{
    const int pages = static_cast<int>(views.size());
    return {size,
            [&timeline, &theme, views = std::move(views), title, size, pages](QPainter& painter,
                                                                              int page) {
                paintSlide(painter, size, timeline, views[page], title,
                           pages > 1 ? fill("%1 / %2", page + 1, pages) : QString(), theme);
            },
            pages, title};
}

std::vector<SceneChoice> storyboardOf(const Timeline& timeline, const SceneChoice& shown)
{
    if (shown.whole) {
        std::vector<SceneChoice> views;
        for (const Beat& beat : storyOf(timeline))
            views.push_back({.position = {beat.step}, .whole = shown.whole, .told = beat.caption});
        return views;
    }
    const Trace& trace = timeline.trace();
    std::vector<SceneChoice> views;
    for (int step = 0; step < timeline.stepCount(); ++step) {
        if (timeline.cue(step) != Cue::Tasks || step == timeline.lastStep())
            views.push_back({.position = {step}});
    }
    for (int job = 0; job < std::ssize(trace.jobs); ++job)
        addTaskMoments(views, timeline, job);
    for (int task = 0, aborted = 0; task < std::ssize(trace.tasks); ++task) {
        if (!trace.task(task).events.empty() && !trace.task(task).succeeded() && ++aborted <= 3)
            addEvents(views, timeline, task, EventKind::Abort, 1);
    }
    const auto order
        = [](const SceneChoice& view) { return std::pair(view.position.step, view.position.task); };
    std::ranges::sort(views, {}, order);
    const auto showTheSame = [&](const SceneChoice& a, const SceneChoice& b) {
        return a.position.step == b.position.step
            && timeline.focus(a.position.step, a.position.task)
            == timeline.focus(b.position.step, b.position.task);
    };
    views.erase(std::ranges::unique(views, showTheSame).begin(), views.end());
    return views;
}

} // namespace ui
