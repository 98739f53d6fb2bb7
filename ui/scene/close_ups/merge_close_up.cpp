#include "ui/scene/close_ups/close_ups.h"

namespace ui {
namespace {

using namespace engine;

/// A column for each partition of file.out that has records.
void drawSegments(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    std::vector<std::pair<const TracedRun*, qint64>> segments;
    qint64 offset = 0;
    for (const int index : state.task().outputRuns) {
        const TracedRun& run = state.task().runs[index];
        if (run.count > 0)
            segments.emplace_back(&run, offset);
        offset += run.bytes;
    }
    const Visible visible(std::ssize(segments), 0, static_cast<qsizetype>(area.width() / 118));
    if (visible.hidden() > 0)
        builder.label(cutBottom(area, 15),
                      fill(Tr::tr("Partitions not shown: %1"), visible.hidden()), Font::Small,
                      Tone::Muted);
    const qreal pitch = std::min(230.0, (area.width() + 10) / std::max(visible.count, 1));
    for (const auto& [run, start] : std::span(segments).first(visible.count)) {
        QRectF column = cutLeft(area, pitch - 10, 10);
        builder.label(cutTop(column, SceneBuilder::lineHeight),
                      fill(Tr::tr("partition %1"), partitionText(run->partition)),
                      Font::SmallStrong, {Tone::Partition, run->partition});
        builder.label(cutTop(column, 16, 4),
                      fill(Tr::tr("%1 from byte %2"), sizeText(run->bytes), countText(start)),
                      Font::Small, Tone::Muted);
        const Rows rows = builder.recordRows(column, std::ssize(run->records), 0, run->count);
        for (int index = 0; index < rows.visible.end(); ++index)
            builder.chip(rows.rect(index), run->records[index], Place::Main);
    }
}

/// The map's spill files, and the one file that they have become.
QString drawMapFiles(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    const TaskTrace& task = state.task();
    QRectF left = cutLeft(area, area.width() * 0.33, 40);
    builder.heading(left, Tr::tr("Spill files"));
    builder.heading(area, "file.out", Font::MonoStrong);
    const QRectF whole = cutTop(area, 30, 10);
    const Rows spills = builder.rows(left, std::ssize(task.spills), 0, 32);
    for (int spill = spills.visible.first; spill < spills.visible.end(); ++spill) {
        QRectF row = spills.rect(spill);
        builder.line(Shape::Link, rightOf(row), leftOf(whole), Tone::Faint);
        builder.label(cutLeft(row, 88, 2), fill("spill%1.out", spill), Font::Mono, Tone::Muted);
        builder.segmentBar(row, state, task.spills[spill].runs);
    }
    if (task.spills.empty())
        builder.paragraph(left, Tr::tr("The map wrote nothing, so it never spilled."));
    builder.segmentBar(whole, state, task.outputRuns);

    drawSegments(builder, state, area);
    return Tr::tr("one sorted file");
}

/// The merges of this partition in a row, with the current one marked.
void drawPasses(SceneBuilder& builder, const TaskState& state, int current, QRectF strip)
{
    const TaskTrace& task = state.task();
    const int partition = task.runs[task.merges[current].output].partition;
    std::vector<int> passes;
    for (int merge = 0; merge < std::ssize(task.merges); ++merge) {
        if (task.runs[task.merges[merge].output].partition == partition
            && !task.merges[merge].inputs.empty())
            passes.push_back(merge);
    }
    builder.label(cutRight(strip, 96, 4),
                  fill(Tr::tr("sort factor %1"), state.job.settings.sortFactor), Font::Small,
                  Tone::Muted, Qt::AlignRight);
    constexpr qreal width = 150;
    const Visible visible(std::ssize(passes), std::ranges::find(passes, current) - passes.begin(),
                          static_cast<qsizetype>((strip.width() - 40) / (width + 6)));
    for (const int merge : std::span(passes).subspan(visible.first, visible.count)) {
        const QRectF rect = cutLeft(strip, width, 6);
        const qsizetype inputs = std::ssize(task.merges[merge].inputs);
        builder
            .box(rect, merge == current ? Tone::AccentSoft : Tone::None,
                 merge == current ? Tone::Accent : Tone::Line)
            .dashed = merge > current;
        builder.centredLabel(rect.adjusted(3, 0, -3, 0),
                             (inputs == 1 ? Tr::tr("1 run") : fill(Tr::tr("%1 runs"), inputs))
                                 + " → " + runName(task.runs[task.merges[merge].output]),
                             Font::Small, merge == current ? Tone::Accent : Tone::Muted);
    }
    if (visible.hidden() > 0)
        builder.label(strip, fill("+ %1", visible.hidden()), Font::Small, Tone::Muted);
}

class MergeDrawing {
public:
    MergeDrawing(SceneBuilder& builder, const TaskState& state, const Event& event)
        : m_builder(builder)
        , m_state(state)
        , m_task(state.task())
        , m_merge(m_task.merges[event.item])
        , m_result(m_task.runs[m_merge.output])
        , m_taken(event.kind == EventKind::MergeTake ? event.part + 1 : 0)
        , m_done(event.kind == EventKind::MergeDone || m_result.kind == RunKind::Stream)
        , m_winner(state.nowIs(EventKind::MergeTake) ? event.record : RecordRef{})
    {
        if (m_done)
            m_taken = static_cast<int>(m_merge.order.size());
    }

    void draw(QRectF area)
    {
        const QRectF output = cutRight(area, std::min(230.0, area.width() * 0.25), 34);
        m_builder.line(Shape::Arrow, {area.right() + 6, area.top() + 44},
                       {output.left() - 8, area.top() + 44}, Tone::Faint, 1.6);
        const int runs = static_cast<int>(m_merge.inputs.size());
        constexpr qreal leastPitch = 104;
        const QRectF note = runs * leastPitch > area.width() ? cutBottom(area, 15) : QRectF();
        const Visible visible(runs, m_winner ? m_merge.sources[m_taken - 1] : 0,
                              static_cast<qsizetype>(area.width() / leastPitch));
        if (visible.hidden() > 0)
            m_builder.label(note, fill(Tr::tr("Runs not shown: %1"), visible.hidden()), Font::Small,
                            Tone::Muted);
        const qreal pitch = std::min(230.0, area.width() / visible.count);
        for (int input = visible.first; input < visible.end(); ++input)
            drawInput(input, cutLeft(area, pitch - 12, 12));
        drawResult(output);
    }

private:
    void drawHeader(const TracedRun& run, QRectF& column)
    {
        m_builder.label(cutTop(column, SceneBuilder::lineHeight), runName(run), Font::SmallStrong,
                        Tone::Muted);
        const QRectF bar = cutTop(column, 10, 6);
        if (run.kind == RunKind::Spill)
            m_builder.segmentBar(bar, m_state, m_task.spills[run.number].runs, run.partition);
        else
            m_builder.box(bar.adjusted(0, 2, 0, -2), {Tone::PartitionMid, run.partition});
    }

    void drawInput(int input, QRectF column)
    {
        const TracedRun& run = m_task.runs[m_merge.inputs[input]];
        drawHeader(run, column);
        const auto head = static_cast<int>(
            std::count(m_merge.sources.begin(), m_merge.sources.begin() + m_taken, input));
        const Rows rows = m_builder.recordRows(column, std::ssize(run.records),
                                               m_done ? 0 : head + 1, run.count);
        for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
            const RecordRef record = run.records[index];
            Item& chip = m_builder.chip(rows.rect(index), record,
                                        index < head ? Place::Source : Place::Main, index == head,
                                        index < head);
            if (index == head)
                chip.stroke = Tone::Accent;
            if (index < head)
                chip.id = 0;
        }
    }

    void drawResult(QRectF column)
    {
        drawHeader(m_result, column);
        std::vector<RecordRef> records(m_merge.order.begin(), m_merge.order.begin() + m_taken);
        qsizetype written = std::ssize(records);
        if (m_merge.combines) {
            // The combiner holds the records of the key at hand until the next key turns up.
            const auto combined = m_state.born(m_result.records);
            qsizetype consumed = 0;
            for (size_t group = 0; group < m_task.groups.size(); ++group) {
                if (m_task.groups[group].run == m_merge.output
                    && m_state.reached(m_state.marks().groups[group].start))
                    consumed += std::ssize(m_task.groups[group].inputs);
            }
            records.erase(records.begin(),
                          records.begin() + std::min<qsizetype>(consumed, std::ssize(records)));
            if (!records.empty()) // A row for the heading over those that wait.
                records.insert(records.begin(), RecordRef{});
            records.insert(records.begin(), combined.begin(), combined.end());
            written = std::ssize(combined);
        }
        const Rows rows
            = m_builder.recordRows(column, std::ssize(records), m_done ? 0 : std::ssize(records),
                                   m_done ? m_result.count : SceneBuilder::uncounted);
        for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
            const bool fused = m_state.nowIs(EventKind::Combine) && index == written - 1;
            if (!records[index])
                m_builder.label(rows.rect(index), Tr::tr("For the combiner:"), Font::Small,
                                Tone::Muted);
            else
                m_builder.chip(rows.rect(index), records[index], Place::Main,
                               records[index] == m_winner || fused);
        }
        if (records.empty())
            m_builder.placeholder(cutTop(column, 22));
    }

    SceneBuilder& m_builder;
    const TaskState& m_state;
    const TaskTrace& m_task;
    const TracedMerge& m_merge;
    const TracedRun& m_result;
    int m_taken;
    bool m_done;
    RecordRef m_winner;
};

} // namespace

QString drawMerge(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    const Event* event = state.latest(
        {EventKind::MergeStart, EventKind::MergeTake, EventKind::MergeDone, EventKind::MapDone});
    if (event == nullptr) {
        builder.notice(area, Tr::tr("Nothing is merged until the task has all its sorted runs."));
        return Tr::tr("merge");
    }
    if (event->kind == EventKind::MapDone)
        return drawMapFiles(builder, state, area);
    drawPasses(builder, state, event->item, cutTop(area, 22, 8));
    MergeDrawing(builder, state, *event).draw(area);
    const TracedMerge& merge = state.task().merges[event->item];
    return fill(merge.combines ? Tr::tr("merging and combining partition %1")
                               : Tr::tr("merging partition %1"),
                partitionText(state.task().runs[merge.output].partition));
}

} // namespace ui
