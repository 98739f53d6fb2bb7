#include "ui/scene/stage_scene.h"

#include "ui/scene/close_ups/close_ups.h"
#include "ui/scene/overview.h"
#include "ui/scene/whole/whole_picture.h"

namespace ui {
namespace {

using namespace engine;

/// The attempt that a close-up looks at: the one in focus, if it is of the kind that has the phase.
int subjectOf(const Timeline& timeline, const SceneChoice& view, Phase phase)
{
    const auto [step, preferred] = view.position;
    const int job = timeline.jobAt(step);
    const int focus = timeline.focus(step, preferred).task;
    const TaskKind kind = phase <= Phase::Merge ? TaskKind::Map : TaskKind::Reduce;
    const bool eitherKind = phase == Phase::Merge || phase == Phase::Output;
    const auto suits = [&](int task) {
        return task >= 0 && timeline.trace().task(task).id.job == job
            && (eitherKind || timeline.trace().task(task).id.kind == kind);
    };
    if (view.pinned && suits(preferred))
        return preferred;
    if (suits(focus))
        return focus;
    if (phase == Phase::Split || phase == Phase::Output || timeline.taskCount(job, kind) == 0)
        return -1;
    return timeline.attemptAt(job, kind, 0, step);
}

QString drawCloseUp(SceneBuilder& builder, const TaskState& state, Phase phase, const QRectF& area)
{
    if (phase == Phase::Split)
        return drawSplit(builder, state, area);
    if (phase == Phase::Output)
        return drawOutput(builder, state, area);
    const bool noShuffle = state.job.settings.reducers == 0 && phase != Phase::Map;
    if (noShuffle || !state.hasTask()) {
        builder.notice(area,
                       noShuffle ? Tr::tr("With no reducers there is no buffer, sort or shuffle. "
                                          "Each map writes straight to its own output file.")
                                 : Tr::tr("The input has no splits, so no map runs."));
        return phaseTitle(phase);
    }
    const std::map<Phase, CloseUp> closeUps{
        {Phase::Map, drawMap},         {Phase::Buffer, drawBuffer}, {Phase::Sort, drawSort},
        {Phase::Combine, drawCombine}, {Phase::Spill, drawSpill},   {Phase::Merge, drawMerge},
        {Phase::Copy, drawCopy},       {Phase::Group, drawGroup},   {Phase::Reduce, drawReduce}};
    return taskTitle(state.task().id) + " · " + closeUps.at(phase)(builder, state, area);
}

void drawLog(SceneBuilder& builder, const TaskState& state, QRectF& area)
{
    if (state.now() == nullptr)
        return;
    const std::vector<LogLine>& log = state.task().log;
    QStringList texts;
    for (auto line = std::ranges::lower_bound(log, state.cursor, {}, &LogLine::event);
         line != log.end() && line->event == state.cursor && texts.size() < 20; ++line)
        texts << oneLine(line->text);
    if (texts.isEmpty())
        return;
    QRectF strip = cutBottom(area, 24, 6);
    builder.box(strip, Tone::Surface, Tone::Line);
    strip.adjust(8, 0, -8, 0);
    builder.label(cutLeft(strip, 52, 6), Tr::tr("printed"), Font::SmallStrong, Tone::Muted);
    builder.label(strip, texts.join("  ·  "), Font::Mono);
}

/// A stop on the trail. `withReason` adds why the record took its partition.
QString trailName(const Trace& trace, const Stop& stop, qint64 inputs, bool withReason)
{
    const QString name = stopName(trace, stop);
    if (stop.kind == Stop::Kind::Written && withReason)
        return fill("%1: %2", name, partitionArithmetic(trace, stop.record));
    const qint64 lines = stop.kind == Stop::Kind::Read ? inputs : 1;
    return lines > 1
        ? fill(trace.isSampled() ? Tr::tr("%1 and at least %2 more") : Tr::tr("%1 and %2 more"),
               name, countText(lines - 1))
        : name;
}

void drawPath(SceneBuilder& builder, const TaskState& state, const Journey& journey, QRectF& area)
{
    QRectF strip = cutBottom(area, 26, 6);
    builder.box(strip, Tone::HighlightSoft);
    strip.adjust(8, 0, -8, 0);
    const auto width
        = [&](const QString& text) { return builder.theme().width(text, Font::SmallStrong) + 2; };
    constexpr qreal arrowWidth = 18;
    const qint64 inputs = inputsOf(state.trace, journey);

    // On a narrow stage the merges, the reason and then other stops in the middle are left to the
    // Record tab.
    std::vector<Stop> stops = journey.path;
    bool withReason = true;
    const auto fits = [&] {
        qreal needed = -arrowWidth;
        for (const Stop& stop : stops)
            needed += width(trailName(state.trace, stop, inputs, withReason)) + arrowWidth;
        return needed <= strip.width();
    };
    if (!fits())
        std::erase_if(stops, [](const Stop& stop) { return stop.kind == Stop::Kind::Merged; });
    withReason = fits();
    while (!fits() && stops.size() > 2)
        stops.erase(stops.end() - 2);

    for (const Stop& stop : stops) {
        if (&stop != stops.data())
            builder.centredLabel(cutLeft(strip, arrowWidth), "→", Font::Small, Tone::Muted);
        const QString name = trailName(state.trace, stop, inputs, withReason);
        const int step = state.timeline.stepOf(stop.moment);
        builder
            .label(cutLeft(strip, std::min(strip.width(), width(name))), name,
                   step <= state.step ? Font::SmallStrong : Font::Small,
                   step == state.step ? Tone::Text : Tone::Accent)
            .target = {.task = stop.moment.task, .step = step};
    }
}

} // namespace

StageLayout::StageLayout(QSizeF size, bool hasOverview) : closeUp({}, size)
{
    closeUp.adjust(0.5, 0.5, -0.5, -0.5);
    if (hasOverview)
        overview = cutTop(closeUp, std::round(std::clamp(size.height() * 0.3, 154.0, 250.0)), 9);
}

StageLayout StageLayout::fitted(const Timeline& timeline, const SceneChoice& view, QSizeF room,
                                bool fills, const Theme& theme)
{
    // A close-up of this height holds a dozen records.
    constexpr qreal closeUpHeight = 304;
    qreal scale = std::min(room.width() / least.width(), room.height() / least.height());
    // On a low stage, the overview would make the close-up too small to read.
    const bool isLow = room.height() < 370;
    if (view.whole) {
        scale = view.whole->scaleIn(room - QSizeF(2, 2),
                                    room.height() / (fills ? closeUpHeight : 660),
                                    timeline.jobAt(view.position.step), theme);
    } else if (fills) {
        qint64 rows = 12;
        for (const TaskTrace& task : timeline.trace().tasks)
            rows = std::max(rows, task.spills.empty() ? 0 : task.spills.front().count);
        const qreal height
            = closeUpHeight + 19 * static_cast<qreal>(std::min<qint64>(rows - 12, 4));
        scale = std::min(room.width() / least.width(), room.height() / height);
    } else if (isLow) {
        scale = std::min({1.0, room.width() / least.width(), room.height() / closeUpHeight});
    } else if (scale > 1) {
        scale = std::clamp(scale / 1.2, 1.0, 3.0);
    }
    StageLayout layout(room / scale, !view.whole && !fills && !isLow);
    layout.scale = scale;
    return layout;
}

Scene StageLayout::frames() const
{
    Scene frames{{.rect = closeUp, .fill = Tone::Panel, .stroke = Tone::Line}};
    if (!overview.isNull())
        frames.push_back({.rect = overview, .fill = Tone::Panel, .stroke = Tone::Line});
    return frames;
}

Phase shownPhase(const Timeline& timeline, const SceneChoice& view)
{
    return view.pinned.value_or(timeline.phaseAt(view.position.step, view.position.task));
}

Scene sceneAt(const Timeline& timeline, const SceneChoice& view, const StageLayout& layout,
              const Theme& theme)
{
    SceneBuilder builder(timeline.trace(), theme, view.journey.get());
    if (view.whole) {
        view.whole->draw(builder, timeline, view, layout.closeUp);
        return builder.take();
    }
    const int step = view.position.step;
    const Phase phase = shownPhase(timeline, view);
    const TaskState state(timeline, step, subjectOf(timeline, view, phase));
    const TaskState focus(timeline, step, timeline.focus(step, view.position.task).task);
    if (!layout.overview.isNull())
        drawOverview(builder, state.hasTask() ? state : focus, phase,
                     layout.overview.adjusted(10, 6, -10, -6));

    QRectF area = layout.closeUp.adjusted(14, 8, -14, -10);
    QRectF header = cutTop(area, 26, 6);
    cutRight(header, StageLayout::buttonWidth);
    if (view.journey)
        drawPath(builder, state, *view.journey, area);
    drawLog(builder, focus, area);
    QString title = drawCloseUp(builder, state, phase, area);
    if (timeline.trace().jobs.size() > 1)
        title = fill(Tr::tr("Job %1 · %2"), state.jobIndex + 1, title);
    if (timeline.trace().isSampled()) {
        const QString note = Tr::tr("sampled records");
        builder.label(cutRight(header, theme.width(note, Font::Small) + 2, 8), note, Font::Small,
                      Tone::Warning);
    }
    builder.label(header, title, Font::Title);
    return builder.take();
}

} // namespace ui
