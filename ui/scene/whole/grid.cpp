#include "ui/scene/whole/grid.h"

#include "ui/scene/drawing/words.h"
#include "ui/scene/whole/flow.h"

#include <QHash>

namespace ui {

using namespace engine;

namespace {

/// The first of `tasks` that falls in one of `parts` rows or columns; and the reverse.
int firstTaskIn(int part, int parts, int tasks)
{
    return static_cast<int>((qint64{part} * tasks + parts - 1) / parts);
}

int partOfTask(int task, int parts, int tasks)
{
    return static_cast<int>(qint64{task} * parts / tasks);
}

int stepOrNever(const Timeline& timeline, int attempt, int event)
{
    return event < 0 || event == Landmarks::never ? Landmarks::never
                                                  : timeline.stepOf({attempt, event});
}

void addMapShares(ShuffleGrid& grid, const Timeline& timeline, int map)
{
    const int attempt = timeline.countedAttempt(grid.job, TaskKind::Map, map);
    const TaskTrace& task = timeline.trace().task(attempt);
    const int done = stepOrNever(timeline, attempt,
                                 task.succeeded() ? static_cast<int>(task.events.size()) - 1 : -1);
    const auto row = std::span(grid.shares)
                         .subspan(qsizetype{partOfTask(map, grid.rows, grid.maps)} * grid.columns,
                                  grid.columns);
    for (ShuffleGrid::Share& share : row)
        share.written = std::max(share.written, done);
    for (const TracedFile& file : task.files)
        row.front().bytes += grid.reducers == 0 ? file.size : 0;
    for (const int run : task.outputRuns) {
        const TracedRun& segment = task.runs[run];
        row[partOfTask(segment.partition, grid.columns, grid.reducers)].bytes
            += segment.count > 0 ? segment.fileBytes : 0;
    }
}

void addCopies(ShuffleGrid& grid, const Timeline& timeline, int reducer)
{
    const int attempt = timeline.countedAttempt(grid.job, TaskKind::Reduce, reducer);
    const TaskTrace& task = timeline.trace().task(attempt);
    std::vector<int> steps(grid.maps, Landmarks::never);
    for (int index = 0; const Event& event : task.events) {
        if (event.kind == EventKind::Copy)
            steps[task.runs[event.item].number] = timeline.stepOf({attempt, index});
        ++index;
    }
    for (int map = 0; map < grid.maps; ++map) {
        int& copied = grid.shares[partOfTask(map, grid.rows, grid.maps) * grid.columns
                                  + partOfTask(reducer, grid.columns, grid.reducers)]
                          .copied;
        copied = std::max(copied, steps[map]);
    }
}

void findHotKeys(ShuffleGrid& grid, const Timeline& timeline)
{
    constexpr size_t mostNamed = 8;
    QHash<QByteArray, size_t> places;
    for (int map = 0; map < grid.maps; ++map) {
        const int attempt = timeline.countedAttempt(grid.job, TaskKind::Map, map);
        const std::vector<Event>& events = timeline.trace().task(attempt).events;
        for (int index = 0; index < std::ssize(events); ++index) {
            if (events[index].kind != EventKind::Write && events[index].kind != EventKind::Output)
                continue;
            const QByteArray& key = timeline.trace().record(events[index].record).key;
            if (!places.contains(key)) {
                places.insert(key, grid.hotKeys.size());
                grid.hotKeys.push_back({events[index].record});
            }
            grid.writeSteps.push_back(timeline.stepOf({attempt, index}));
            grid.hotKeys[places[key]].steps.push_back(grid.writeSteps.back());
        }
    }
    std::ranges::stable_sort(grid.hotKeys, std::greater(),
                             [](const ShuffleGrid::HotKey& key) { return key.steps.size(); });
    grid.hotKeys.resize(std::min(grid.hotKeys.size(), mostNamed));
    for (ShuffleGrid::HotKey& key : grid.hotKeys)
        std::ranges::sort(key.steps);
    std::ranges::sort(grid.writeSteps);
}

class GridDrawing {
public:
    GridDrawing(SceneBuilder& builder, const Timeline& timeline, const ShuffleGrid& grid,
                const SceneChoice& view)
        : m_builder(builder)
        , m_timeline(timeline)
        , m_grid(grid)
        , m_step(view.position.step)
        , m_lit(view.hovered && grid.reducers > 0
                        && timeline.trace().task(view.hovered.task).id.job == grid.job
                    ? partOfTask(timeline.trace().record(view.hovered).partition, grid.columns,
                                 grid.reducers)
                    : -1)
    {
    }

    void draw(QRectF area)
    {
        drawHotKeys(cutRight(area, std::clamp(area.width() * 0.3, 190.0, 280.0), 16));
        m_builder.heading(area,
                          m_grid.reducers == 0 ? Tr::tr("Bytes that each map writes")
                                               : Tr::tr("Bytes from each map to each reducer"),
                          Font::Strong);
        m_builder.label(cutBottom(area, 16, 2),
                        Tr::tr("Darker is more. A thin cell has not been copied yet."), Font::Small,
                        m_grid.reducers == 0 ? Tone::None : Tone::Muted);
        QRectF names = cutLeft(area, 62, 4);
        const QRectF totals = cutBottom(area, 44, 4);
        const QRectF heads = cutTop(area, 18, 2);
        area.setHeight(std::min(area.height(), m_grid.rows * 90.0));
        m_cell
            = {area.topLeft(), QSizeF(area.width() / m_grid.columns, area.height() / m_grid.rows)};
        if (m_grid.reducers > 0) {
            m_builder.label(cutTop(names, 18), "reduce", Font::Small, Tone::Muted, Qt::AlignRight);
            m_builder.label({names.left(), area.bottom() + 30, names.width(), 18}, Tr::tr("in all"),
                            Font::Small, Tone::Muted, Qt::AlignRight);
            drawColumns(heads, totals.translated(0, area.bottom() + 4 - totals.top()));
        }
        drawRows(names);
    }

private:
    [[nodiscard]] const ShuffleGrid::Share& share(int row, int column) const
    {
        return m_grid.shares[row * m_grid.columns + column];
    }

    [[nodiscard]] int reducerIn(int column) const
    {
        return m_grid.reducers == 0 ? -1 : firstTaskIn(column, m_grid.columns, m_grid.reducers);
    }

    [[nodiscard]] qreal opacityOf(int column) const
    {
        return m_lit < 0 || m_lit == column ? 1 : 0.25;
    }

    void drawRows(const QRectF& names)
    {
        const qint64 most = std::max<qint64>(
            1, std::ranges::max(m_grid.shares, {}, &ShuffleGrid::Share::bytes).bytes);
        const int namedEvery = qCeil(14 / m_cell.height());
        for (int row = 0; row < m_grid.rows; ++row) {
            const int map = firstTaskIn(row, m_grid.rows, m_grid.maps);
            const QRectF first = m_cell.translated(0, row * m_cell.height());
            if (row % namedEvery == 0)
                m_builder.label({names.left(), first.top(), names.width(), first.height()},
                                taskName(TaskKind::Map, map), Font::Small, Tone::Muted,
                                Qt::AlignRight);
            for (int column = 0; column < m_grid.columns; ++column)
                drawShare(first.translated(column * m_cell.width(), 0).adjusted(0, 0, -1, -1),
                          share(row, column), column, map, most);
        }
    }

    void drawShare(const QRectF& rect, const ShuffleGrid::Share& share, int column, int map,
                   qint64 most)
    {
        const bool isWritten = share.written <= m_step && share.bytes > 0;
        const bool isCopied = m_grid.reducers > 0 && share.copied <= m_step;
        const qreal depth
            = 0.12 + 0.88 * static_cast<qreal>(share.bytes) / static_cast<qreal>(most);
        const bool hasText = isWritten && rect.width() >= 56 && rect.height() >= 16;
        const bool isThin = isWritten && !isCopied && m_grid.reducers > 0;
        if (isThin)
            m_builder.box(rect, Tone::Surface).isSquare = true;
        Item& cell = m_builder.box(
            centred(rect.center(), rect.width(), rect.height() * (isThin ? 0.4 : 1)),
            isWritten ? Ink(Tone::Partition, reducerIn(column)) : Tone::Surface);
        cell.isSquare = true;
        cell.opacity = isWritten ? depth * opacityOf(column) * (hasText ? 0.45 : 1) : 1;
        cell.target
            = {.task = isCopied
                   ? m_timeline.attemptAt(m_grid.job, TaskKind::Reduce, reducerIn(column), m_step)
                   : m_timeline.attemptAt(m_grid.job, TaskKind::Map, map, m_step),
               .step = isCopied ? share.copied : -1};
        if (isCopied && share.copied == m_step)
            m_builder.box(rect, Tone::None, Tone::Text);
        if (hasText)
            m_builder.centredLabel(rect, sizeText(share.bytes),
                                   rect.width() > 100 && rect.height() > 30 ? Font::Title
                                                                            : Font::Small);
    }

    void drawColumns(const QRectF& heads, const QRectF& totals)
    {
        std::vector<qint64> soFar(m_grid.columns);
        qint64 most = 1;
        for (int column = 0; column < m_grid.columns; ++column) {
            qint64 inAll = 0;
            for (int row = 0; row < m_grid.rows; ++row) {
                inAll += share(row, column).bytes;
                soFar[column]
                    += share(row, column).written <= m_step ? share(row, column).bytes : 0;
            }
            most = std::max(most, inAll);
        }
        const qreal nameWidth
            = m_builder.theme().width(QString::number(m_grid.reducers), Font::SmallStrong) + 3;
        const int namedEvery = qCeil(nameWidth / m_cell.width());
        for (int column = 0; column < m_grid.columns; ++column) {
            const int reducer = reducerIn(column);
            const qreal left = m_cell.left() + column * m_cell.width();
            if (column % namedEvery == 0)
                m_builder.centredLabel(centred({left + m_cell.width() / 2, heads.center().y()},
                                               std::max(nameWidth, m_cell.width()), heads.height()),
                                       m_cell.width() > 44 ? partitionText(reducer)
                                                           : QString::number(reducer),
                                       Font::SmallStrong, {Tone::Partition, reducer});
            QRectF bar(left, totals.top(), m_cell.width() - 1, totals.height());
            if (m_cell.width() >= 56)
                m_builder.centredLabel(cutBottom(bar, 18), sizeText(soFar[column]),
                                       Font::SmallStrong);
            Item& total = m_builder.box(cutBottom(bar,
                                                  bar.height() * static_cast<qreal>(soFar[column])
                                                      / static_cast<qreal>(most)),
                                        {Tone::Partition, reducer});
            total.isSquare = true;
            total.opacity = opacityOf(column);
        }
    }

    void drawHotKeys(QRectF area)
    {
        const Trace& trace = m_timeline.trace();
        const auto countIn = [this](const std::vector<int>& steps) {
            return static_cast<double>(std::ranges::upper_bound(steps, m_step) - steps.begin());
        };
        m_builder.heading(area, Tr::tr("Hot keys"), Font::Strong);
        m_builder.paragraph(area,
                            trace.isSampled() ? Tr::tr("Their share of a sample of the pairs")
                                              : Tr::tr("Their share of the pairs"));
        cutTop(area, 6);
        for (const ShuffleGrid::HotKey& key : m_grid.hotKeys) {
            if (countIn(key.steps) == 0 || area.height() < SceneBuilder::chipPitch)
                continue;
            QRectF row = cutTop(area, 24, 4);
            if (const int reducer = trace.record(key.example).partition; reducer >= 0)
                m_builder.label(cutRight(row, 76, 4), "→ " + taskName(TaskKind::Reduce, reducer),
                                Font::Small, {Tone::Partition, reducer});
            const double part = countIn(key.steps) / countIn(m_grid.writeSteps);
            Item& chip = m_builder.chip(row, key.example, Place::Main);
            chip.detail = part < 0.005 ? "<1%" : percentText(part);
            chip.target.task = key.example.task;
            chip.target.step = m_timeline.stepOf(
                {key.example.task,
                 m_timeline.landmarks(key.example.task).recordBorn[key.example.index]});
        }
    }

    SceneBuilder& m_builder;
    const Timeline& m_timeline;
    const ShuffleGrid& m_grid;
    int m_step;
    int m_lit;     ///< The column of the key under the pointer, or -1.
    QRectF m_cell; ///< The first.
};

} // namespace

ShuffleGrid::ShuffleGrid(const Timeline& timeline, int ofJob)
    : job(ofJob)
    , maps(timeline.taskCount(job, TaskKind::Map))
    , reducers(timeline.taskCount(job, TaskKind::Reduce))
    , rows(std::clamp(maps, 1, 50))
    , columns(std::clamp(reducers, 1, 32))
    , shares(static_cast<size_t>(rows) * columns)
{
    for (int map = 0; map < maps; ++map)
        addMapShares(*this, timeline, map);
    for (int reducer = 0; reducer < reducers; ++reducer)
        addCopies(*this, timeline, reducer);
    findHotKeys(*this, timeline);
}

void drawGrid(SceneBuilder& builder, const Timeline& timeline, const ShuffleGrid& grid,
              const SceneChoice& view, QRectF area)
{
    GridDrawing(builder, timeline, grid, view).draw(area);
}

} // namespace ui
