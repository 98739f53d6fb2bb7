#include "ui/scene/close_ups/close_ups.h"

namespace ui {
namespace {

using namespace engine;

/// The reducer's sorted input and how far it has got. Grouping and reducing share this picture, and
/// differ in its middle.
class ReduceDrawing {
public:
    ReduceDrawing(SceneBuilder& builder, const TaskState& state, const Event& value)
        : m_builder(builder)
        , m_state(state)
        , m_task(state.task())
        , m_value(value)
        , m_group(m_task.groups[value.item])
        , m_stream(std::ranges::find_last(m_task.runs, RunKind::Stream, &TracedRun::kind)
                       .front()
                       .records)
        , m_place(static_cast<int>(std::ranges::find(m_stream, value.record) - m_stream.begin()))
    {
    }

    /// Returns what is left for the middle.
    QRectF drawSides(QRectF area)
    {
        const qreal widest = m_builder.chipWidth(m_stream) + 10;
        const qreal usual = std::min(240.0, area.width() * 0.31);
        drawStream(
            cutLeft(area, std::clamp(widest, usual, std::max(usual, area.width() * 0.4)), 16));
        const QRectF file = cutRight(area, std::min(300.0, area.width() * 0.42), 16);
        drawFiles(file, {area.left(), area.center().y(), file.width(), SceneBuilder::lineHeight});
        return area;
    }

    void drawComparator(QRectF& area)
    {
        const JobSpec& spec = m_state.job.spec;
        m_builder.heading(area,
                          spec.has(Role::GroupingComparator) ? Tr::tr("Grouping comparator")
                                                             : Tr::tr("Are the keys equal?"));
        QRectF inside = cutTop(area, 100, 10);
        m_builder.box(inside, Tone::Surface, Tone::Line);
        inside.adjust(8, 4, -8, -4);
        const bool same = m_value.part > 0;
        if (m_place == 0) {
            m_builder.notice(inside, Tr::tr("The first record opens the first group."));
            return;
        }
        m_builder.label(cutTop(inside, 18), functionName(spec, Role::GroupingComparator) + u'(',
                        Font::Mono);
        m_builder.label(cutTop(inside, 17).adjusted(12, 0, 0, 0),
                        keyArgument(m_stream[m_place - 1]) + u',', Font::MonoStrong);
        m_builder.label(cutTop(inside, 17).adjusted(12, 0, 0, 0), keyArgument(m_value.record),
                        Font::MonoStrong);
        m_builder.label(cutTop(inside, 18, 2), same ? ") = 0" : ") ≠ 0", Font::Mono);
        m_builder.label(inside, same ? Tr::tr("The group goes on") : Tr::tr("A new group opens"),
                        Font::Strong, same ? Tone::Good : Tone::Accent);
    }

    void drawObjects(QRectF area)
    {
        const PairType& types = m_state.job.spec.mapOutput;
        m_builder.heading(area, Tr::tr("Two objects, refilled each time"));
        const qreal height = std::min(44.0, area.height() / 2 - 4);
        for (const bool isKey : {true, false}) {
            QRectF rect = cutTop(area, height, 6);
            m_builder.box(rect, Tone::Panel, Tone::Faint);
            rect.adjust(8, 3, -8, -3);
            const QString name = fill(isKey ? Tr::tr("key: %1") : Tr::tr("value: %1"),
                                      (isKey ? types.key : types.value).name);
            if (height >= 36)
                m_builder.label(cutTop(rect, rect.height() / 2), name, Font::Small, Tone::Muted);
            Item& content
                = m_builder.label(rect,
                                  oneLine(isKey ? m_state.trace.keyText(m_value.record)
                                                : m_state.trace.valueText(m_value.record)),
                                  Font::MonoStrong);
            content.id = idOf(isKey ? Place::Object : Place::Result, m_value.record);
            content.origin = QRectF(m_currentRow.topLeft(), rect.size());
        }
    }

    /// What `cleanup` writes belongs to no group.
    void drawCleanup(QRectF area)
    {
        m_builder.heading(area, Tr::tr("After the last group"));
        const QRectF call = cutTop(area, 28, 10);
        m_builder.box(call, Tone::AccentSoft, Tone::Accent);
        m_builder.label(call.adjusted(8, 0, -8, 0), "cleanup(context)", Font::Mono, Tone::Accent);
        drawWritten(area, m_state.writtenByLatestCall());
    }

    [[nodiscard]] bool isOfScript() const { return m_state.job.spec.runsScript(Role::Reducer); }

    [[nodiscard]] bool isInCleanup() const
    {
        const Event* latest = m_state.latest({EventKind::Value, EventKind::Output});
        return latest != &m_value && m_state.trace.record(latest->record).isAfterInput;
    }

    void drawCall(QRectF area)
    {
        if (isInCleanup())
            return drawCleanup(area);
        m_builder.heading(area,
                          m_state.job.spec.has(Role::Reducer) ? Tr::tr("One call for the group")
                                                              : Tr::tr("The default reducer"));
        QRectF inside = cutTop(area, 100, 10);
        m_builder.box(inside, Tone::AccentSoft, Tone::Accent);
        inside.adjust(8, 4, -8, -4);
        m_builder.label(cutTop(inside, 18), functionName(m_state.job.spec, Role::Reducer) + u'(',
                        Font::Mono, Tone::Accent);
        m_builder.label(cutTop(inside, 17).adjusted(12, 0, 0, 0),
                        keyArgument(m_group.inputs.front()) + u',', Font::MonoStrong);
        QStringList values;
        for (int index = std::max(0, m_value.part - 20); index <= m_value.part; ++index)
            values << inBraces(m_state.job.spec.mapOutput.value,
                               valueLabel(m_state.trace, m_group.inputs[index]));
        const bool more = m_value.part + 1 < m_group.inputCount;
        inside.setLeft(inside.left() + 12);
        m_builder.paragraph(inside,
                            (m_value.part > 20 ? "[…, " : "[") + values.join(", ")
                                + (more ? ", …])" : "])"),
                            Font::Mono, Tone::Text);

        drawWritten(area, m_state.born(m_group.outputs));
    }

    /// A script gets no groups, so this stands in for both the comparator and the call.
    void drawScript(QRectF area)
    {
        const bool hasEnded = isInCleanup();
        m_builder.heading(
            area, fill(Tr::tr("%1 compares keys"), callName(m_state.job.spec, Role::Reducer)));
        QRectF inside = cutTop(area, 118, 10);
        m_builder.box(inside, Tone::AccentSoft, Tone::Accent);
        inside.adjust(8, 4, -8, -4);
        const auto drawLine = [&](const QString& title, int place, const QString& ifNone) {
            m_builder.label(cutTop(inside, 17), title, Font::Small, Tone::Muted);
            const bool exists = place >= 0 && place < std::ssize(m_stream);
            m_builder.label(cutTop(inside, 19, 3).adjusted(12, 0, 0, 0),
                            exists ? pairAsLine(m_state.trace, m_stream[place]) : ifNone,
                            exists ? Font::MonoStrong : Font::Small,
                            exists ? Tone::Text : Tone::Muted);
        };
        const bool isSample = m_state.trace.isSampled();
        drawLine(Tr::tr("The line before"),
                 isSample && !hasEnded ? -1 : m_place - (hasEnded ? 0 : 1),
                 isSample ? Tr::tr("not in the sample") : Tr::tr("none"));
        drawLine(Tr::tr("This line"), hasEnded ? -1 : m_place, Tr::tr("none: the input has ended"));
        const bool goesOn = m_value.part > 0 && !hasEnded;
        QString verdict = goesOn ? Tr::tr("Same key: go on") : Tr::tr("New key: a group is over");
        if (!goesOn && !isSample && sharesFirstField())
            verdict = Tr::tr("New key, same first field");
        if (hasEnded || m_place == 0)
            verdict
                = hasEnded ? Tr::tr("The last group is over") : Tr::tr("The first group begins");
        m_builder.label(inside, verdict, Font::Strong, goesOn ? Tone::Good : Tone::Accent);
        drawWritten(area, m_state.printedSinceLatestValue());
    }

private:
    /// A job that partitions by fields groups by them too, and not by the whole key.
    [[nodiscard]] bool sharesFirstField() const
    {
        const Properties& settings = m_state.job.spec.properties;
        const auto named = settings.find("mapreduce.map.output.key.field.separator");
        const auto firstField = [&](int place) {
            return m_state.trace.keyText(m_stream[place])
                .section(named == settings.end() ? "\t" : named->second, 0, 0);
        };
        return m_place > 0 && m_state.job.spec.has(Role::Partitioner)
            && firstField(m_place - 1) == firstField(m_place);
    }

    void drawWritten(QRectF area, std::span<const RecordRef> written)
    {
        m_builder.heading(area, isOfScript() ? Tr::tr("It prints") : Tr::tr("It has written"));
        const Rows rows = m_builder.recordRows(area, std::ssize(written), std::ssize(written));
        for (int index = rows.visible.first; index < rows.visible.end(); ++index) {
            const bool isNew = m_state.now() != nullptr && m_state.now()->record == written[index];
            Item& chip = m_builder.chip(rows.rect(index), written[index], Place::Main, isNew);
            chip.fill.partition = m_task.id.task;
            chip.origin = rows.rect(index).translated(0, -60);
        }
        if (written.empty())
            m_builder.placeholder(cutTop(area, 22));
    }

    [[nodiscard]] QString keyArgument(RecordRef record) const
    {
        return inBraces(m_state.job.spec.mapOutput.key, keyLabel(m_state.trace, record));
    }

    void drawStream(QRectF column)
    {
        m_builder.heading(column,
                          isOfScript() ? Tr::tr("Standard input, sorted") : Tr::tr("Sorted input"));
        column.setLeft(column.left() + 10);
        const Rows rows = m_builder.recordRows(column, std::ssize(m_stream), m_place,
                                               m_task.counters[Counter::ReduceInputRecords],
                                               m_state.counter(Counter::ReduceInputRecords) - 1);
        const bool isOver = isInCleanup();
        m_currentRow = rows.rect(m_place);
        const int groupStart = m_place - m_value.part;
        for (int index = rows.visible.first; index < rows.visible.end(); ++index)
            m_builder.chip(rows.rect(index), m_stream[index], Place::Main,
                           index == m_place && !isOver,
                           index < (isOfScript() ? m_place : groupStart) || isOver);
        if (isOfScript()) // Its input has no borders to draw.
            return;
        // A bar beside each group that has been seen so far.
        int end = m_place + 1;
        for (int group = m_value.item; group >= 0 && end > rows.visible.first; --group) {
            if (m_task.groups[group].stage != Origin::Reduce)
                continue;
            const int start = group == m_value.item
                ? groupStart
                : end - static_cast<int>(m_task.groups[group].inputs.size());
            const qreal top = rows.rect(std::max(start, rows.visible.first)).top();
            m_builder
                .box({column.left() - 10, top, 4, rows.rect(end - 1).bottom() - top},
                     group == m_value.item && !isOver ? Tone::Accent : Tone::Faint)
                .id = idOf(Place::Object, m_state.index, 100 + group);
            end = start;
        }
    }

    void drawFiles(QRectF area, const QRectF& origin)
    {
        const auto current = std::ranges::find_if(m_task.files, [&](const TracedFile& file) {
            return m_state.now() != nullptr
                && std::ranges::binary_search(file.pieces, m_state.now()->record, {},
                                              &OutputPiece::record);
        });
        const Visible visible(std::ssize(m_task.files),
                              current == m_task.files.end() ? 0 : current - m_task.files.begin(),
                              static_cast<qsizetype>(area.height() / 84));
        if (visible.hidden() > 0)
            m_builder.label(cutBottom(area, 15),
                            fill(Tr::tr("Files not shown: %1"), visible.hidden()), Font::Small,
                            Tone::Muted);
        const qreal pitch = (area.height() + 6) / std::max(visible.count, 1);
        for (const TracedFile& file :
             std::span(m_task.files).subspan(visible.first, visible.count)) {
            QRectF card = cutTop(area, pitch - 6, 6);
            m_builder.heading(card, oneLine(file.name), Font::MonoStrong);
            m_builder.box(card, Tone::Panel, {Tone::PartitionMid, m_task.id.task});
            m_builder.fileLines(card.adjusted(8, 4, -8, -6), m_state, file, false, origin);
        }
    }

    SceneBuilder& m_builder;
    const TaskState& m_state;
    const TaskTrace& m_task;
    const Event& m_value;
    const TracedGroup& m_group;
    const std::vector<RecordRef>& m_stream;
    int m_place;
    QRectF m_currentRow;
};

/// Null, with a notice in the area, if the reducer has taken no value so far.
const Event* latestValue(SceneBuilder& builder, const TaskState& state, const QRectF& area)
{
    const Event* value = state.latest({EventKind::Value});
    if (value == nullptr) {
        const bool idle
            = state.hasEnded() && state.task().counters[Counter::ReduceInputRecords] == 0;
        builder.notice(
            area,
            idle
                ? Tr::tr("No record came to this reducer, so it has nothing to reduce.")
                : Tr::tr(
                      "The reducer starts on its records once it has copied and merged them all."));
    }
    return value;
}

} // namespace

QString drawGroup(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    if (state.job.spec.runsScript(Role::Reducer))
        return drawReduce(builder, state, area);
    if (const Event* value = latestValue(builder, state, area)) {
        ReduceDrawing drawing(builder, state, *value);
        area = drawing.drawSides(area);
        drawing.drawComparator(area);
        drawing.drawObjects(area);
    }
    return Tr::tr("neighbours form groups");
}

QString drawReduce(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    if (const Event* value = latestValue(builder, state, area)) {
        ReduceDrawing drawing(builder, state, *value);
        area = drawing.drawSides(area);
        drawing.isOfScript() ? drawing.drawScript(area) : drawing.drawCall(area);
    }
    return state.job.spec.runsScript(Role::Reducer) ? Tr::tr("the script finds the groups itself")
                                                    : Tr::tr("values go in, lines come out");
}

} // namespace ui
