#include "ui/scene/whole/flow.h"

#include "ui/scene/drawing/words.h"

#include <QHash>

namespace ui {

using namespace engine;

namespace {

constexpr qint64 mostRecordsUnfolded = 44;
constexpr int mostFoldedRows = 24;

/// Sorts the job's keys into families, numbered in the order in which the reducers take them.
class Kinship {
public:
    Kinship(const Trace& trace, const std::vector<int>& maps, const std::vector<int>& reducers)
        : m_trace(trace)
    {
        for (const int reducer : reducers) {
            for (const TracedGroup& group : trace.task(reducer).groups) {
                if (group.stage == Origin::Reduce && !group.inputs.empty())
                    join(group.inputs);
            }
        }
        for (const int map : maps) {
            for (const Event& event : trace.task(map).events) {
                if (event.kind == EventKind::Write || event.kind == EventKind::Output)
                    ++m_counts[enter(event.record)];
            }
        }
    }

    /// Leaves the largest families as they are, and puts all the others into one.
    void keepLargest(size_t most)
    {
        if (m_counts.size() <= most + 1)
            return;
        std::vector<int> bySize(m_counts.size());
        std::ranges::iota(bySize, 0);
        std::ranges::stable_sort(bySize, std::greater(), [this](int id) { return m_counts[id]; });
        for (const int id : std::span(bySize).subspan(most))
            m_families[id].example = {};
    }

    [[nodiscard]] int others() const { return static_cast<int>(m_families.size()); }

    [[nodiscard]] int familyOf(RecordRef record) const
    {
        const int id = m_ids.value(m_trace.record(record).key, others());
        return id < others() && m_families[id].example ? id : others();
    }

    [[nodiscard]] std::vector<Family> families() const
    {
        std::vector<Family> all = m_families;
        all.emplace_back();
        return all;
    }

private:
    int enter(RecordRef record)
    {
        const QByteArray& key = m_trace.record(record).key;
        const int id = m_ids.value(key, others());
        if (id == others()) {
            m_ids.insert(key, id);
            m_families.push_back({record});
            m_counts.push_back(0);
        }
        return id;
    }

    void join(const std::vector<RecordRef>& group)
    {
        const int id = enter(group.front());
        for (const RecordRef record : group) {
            if (const QByteArray& key = m_trace.record(record).key; !m_ids.contains(key)) {
                m_ids.insert(key, id);
                m_families[id].hasSeveralKeys = true;
            }
        }
    }

    const Trace& m_trace;
    QHash<QByteArray, int> m_ids;
    std::vector<Family> m_families;
    std::vector<qint64> m_counts;
};

/// Gives the stays rows in the order of a rank. Those of equal rank share a row.
void numberRows(Lane& lane, const std::function<std::pair<int, int>(const Stay&)>& rankOf)
{
    std::map<std::pair<int, int>, int> rows;
    for (const Stay& stay : lane.stays)
        rows[rankOf(stay)];
    lane.rows = 0;
    for (auto& [rank, row] : rows)
        row = lane.rows++;
    for (Stay& stay : lane.stays)
        stay.row = rows[rankOf(stay)];
}

/// Moves each line down to where its pairs start. The card's title is beside the first pair.
void spreadBeside(Lane& lines, const Lane& pairs)
{
    int left = std::exchange(lines.rows, 0);
    for (Stay& line : lines.stays) {
        const auto first = std::ranges::find(pairs.stays, line.record, &Stay::source);
        line.row = std::clamp(first == pairs.stays.end() ? 0 : first->row, lines.rows,
                              pairs.rows - 1 - left--);
        lines.rows = line.row + 1;
    }
}

qreal lengthOf(const QString& text)
{
    constexpr char16_t firstWide = 0x2E80;
    return static_cast<qreal>(text.size())
        + 0.7 * static_cast<qreal>(std::ranges::count_if(text, [](QChar character) {
              return character.unicode() >= firstWide;
          }));
}

class FlowBuilder {
public:
    FlowBuilder(const Timeline& timeline, Flow& flow, const Kinship& kinship)
        : m_timeline(timeline), m_trace(timeline.trace()), m_flow(flow), m_kinship(kinship)
    {
    }

    void addMap(int attempt, bool hasShuffle)
    {
        Lane lines = laneOf(attempt, EventKind::Read);
        Lane pairs = laneOf(attempt, hasShuffle ? EventKind::Write : EventKind::Output);
        for (Stay& pair : pairs.stays)
            pair.source = {attempt, m_trace.record(pair.record).cause};
        if (m_flow.isFolded) {
            std::map<RecordRef, int> firstSeen;
            numberRows(pairs, [&](const Stay& stay) {
                return std::pair(stay.family == m_kinship.others() ? 1 : 0,
                                 firstSeen.try_emplace(stay.spot, stay.born).first->second);
            });
        }
        if (!m_flow.isFolded && lines.rows < pairs.rows)
            spreadBeside(lines, pairs);
        if (hasShuffle) {
            m_flow.columns[Flow::Sorted].push_back(sortedLane(pairs));
        } else {
            Lane& output = m_flow.columns[Flow::Output].emplace_back(pairs);
            for (Stay& line : output.stays)
                line.source = line.spot;
        }
        m_flow.columns[Flow::Lines].push_back(std::move(lines));
        m_flow.columns[Flow::Pairs].push_back(std::move(pairs));
    }

    void addReducer(int attempt)
    {
        const TaskTrace& task = m_trace.task(attempt);
        Lane values = laneOf(attempt, EventKind::Value);
        std::map<RecordRef, int> groupOfRecord;
        std::map<int, int> groupOfFamily;
        for (Stay& value : values.stays) {
            value.row = task.events[value.born].item;
            groupOfFamily.try_emplace(value.family, value.row);
            if (m_flow.isFolded)
                continue;
            for (const RecordRef copied : uncombined(
                     m_trace, value.record, [&](RecordRef each) { return each.task != attempt; }))
                groupOfRecord[copied] = value.row;
        }

        // A reducer that fails leaves some records in no group. They get rows by their keys.
        const auto rankOf = [&](RecordRef record, int family) {
            if (m_flow.isFolded || !groupOfFamily.contains(family))
                return std::pair(1, family);
            const auto own = groupOfRecord.find(record);
            return std::pair(0, own == groupOfRecord.end() ? groupOfFamily[family] : own->second);
        };
        Lane copies = copyLane(attempt);
        numberRows(copies, [&](const Stay& stay) { return rankOf(stay.record, stay.family); });
        std::map<std::pair<int, int>, int> rows;
        for (const Stay& copy : copies.stays)
            rows[rankOf(copy.record, copy.family)] = copy.row;
        std::map<int, std::pair<int, int>> rowAndFamilyOfGroup;
        for (Stay& value : values.stays) {
            const int group = value.row;
            value.row = rows[m_flow.isFolded ? std::pair(1, value.family) : std::pair(0, group)];
            rowAndFamilyOfGroup[group] = {value.row, value.family};
        }
        values.rows = copies.rows;

        Lane output = laneOf(attempt, EventKind::Output);
        for (Stay& line : output.stays) {
            const auto group = rowAndFamilyOfGroup.find(m_trace.record(line.record).cause);
            const bool isOfGroup = group != rowAndFamilyOfGroup.end();
            line.source = {attempt, isOfGroup ? group->second.first : -1};
            line.family = isOfGroup ? group->second.second : m_kinship.others();
        }
        if (m_flow.isFolded)
            numberRows(output, [](const Stay& stay) { return std::pair(0, stay.family); });
        for (Stay& line : output.stays)
            line.spot = {attempt, line.row};
        m_flow.columns[Flow::Copy].push_back(std::move(copies));
        m_flow.columns[Flow::Groups].push_back(std::move(values));
        m_flow.columns[Flow::Output].push_back(std::move(output));
    }

    void measure()
    {
        constexpr size_t mostMeasured = 60;
        for (const auto column : {Flow::Lines, Flow::Pairs, Flow::Sorted, Flow::Output}) {
            for (const Lane& lane : m_flow.columns.at(column)) {
                for (const Stay& stay :
                     std::span(lane.stays).first(std::min(lane.stays.size(), mostMeasured)))
                    lengthen(column, lengthOf(textIn(column, stay, lane)));
            }
        }
        m_flow.lengths[Flow::Copy] = m_flow.lengths[Flow::Groups] = m_flow.lengths[Flow::Sorted];
        if (!m_flow.isFolded)
            noteTexts();
    }

private:
    void noteTexts()
    {
        for (const auto column : {Flow::Lines, Flow::Output}) {
            for (Lane& lane : m_flow.columns.at(column)) {
                lane.texts.resize(lane.rows);
                for (const Stay& stay : lane.stays)
                    lane.texts[stay.row].second = textIn(column, stay, lane);
            }
        }
        for (size_t index = 0; Lane& groups : m_flow.columns[Flow::Groups]) {
            std::vector<QStringList> values(groups.rows);
            groups.texts.resize(groups.rows);
            for (const Stay& copy : m_flow.columns[Flow::Copy][index++].stays) {
                groups.texts[copy.row].first = keyLabel(m_trace, copy.record);
                values[copy.row] << valueLabel(m_trace, copy.record);
            }
            for (size_t row = 0; auto& [key, text] : groups.texts) {
                text = valuesText(values[row++]);
                lengthen(Flow::Groups, lengthOf(key + text));
            }
        }
    }

    void lengthen(Flow::Column column, qreal length)
    {
        m_flow.lengths.at(column) = std::max(m_flow.lengths.at(column), length);
    }

    [[nodiscard]] QString textIn(Flow::Column column, const Stay& stay, const Lane& lane) const
    {
        if (column == Flow::Lines)
            return inputText(m_trace, stay.record);
        if (column == Flow::Output)
            return outputText(m_trace, stay.record);
        if (!m_flow.isFolded)
            return keyLabel(m_trace, stay.record) + valueLabel(m_trace, stay.record);
        return (stay.family == m_kinship.others() ? Tr::tr("(others)")
                                                  : keyLabel(m_trace, stay.record))
            + timesText(std::ssize(lane.stays));
    }

    [[nodiscard]] Stay stayOf(RecordRef record, int born) const
    {
        Stay stay{.record = record, .born = born, .spot = record};
        const TracedRecord& traced = m_trace.record(record);
        if (traced.origin == Origin::Input)
            return stay;
        stay.family = m_kinship.familyOf(record);
        if (m_flow.isFolded)
            stay.spot.index
                = std::max(traced.partition, 0) * (m_kinship.others() + 1) + stay.family;
        return stay;
    }

    /// A row for the record of each event of one kind.
    [[nodiscard]] Lane laneOf(int attempt, EventKind kind) const
    {
        Lane lane{attempt};
        for (int index = 0; const Event& event : m_trace.task(attempt).events) {
            if (event.kind == kind)
                lane.stays.emplace_back(stayOf(event.record, index)).row = lane.rows++;
            ++index;
        }
        return lane;
    }

    /// Each spill's records arrive when it is sorted, and then fuse and merge where they are.
    [[nodiscard]] Lane sortedLane(Lane& pairs) const
    {
        const TaskTrace& task = m_trace.task(pairs.attempt);
        const Landmarks& marks = m_timeline.landmarks(pairs.attempt);
        Lane lane{pairs.attempt};
        std::vector<Stay> byRecord(task.records.size());
        for (int rank = 0, spill = 0; spill < std::ssize(task.spills); ++spill) {
            const TracedSpill& traced = task.spills[spill];
            const int sorted = std::min(marks.spillSorted[spill], marks.spills[spill].end);
            for (const RecordRef record : traced.sorted.empty() ? traced.written : traced.sorted)
                (byRecord[record.index] = stayOf(record, sorted)).row = rank++;
        }
        for (int index = 0; index < std::ssize(task.events); ++index)
            noteChange(task, index, byRecord);
        qint64 atTheEnd = 0;
        for (const int run : task.outputRuns) {
            atTheEnd += task.runs[run].count;
            for (const RecordRef record : task.runs[run].records) {
                if (!byRecord[record.index].record) // A combiner wrote it in `cleanup`.
                    byRecord[record.index] = stayOf(record, marks.mapDone);
            }
        }
        for (Stay& pair : pairs.stays)
            pair.leaves = byRecord[pair.record.index].record ? byRecord[pair.record.index].born
                                                             : Stay::never;
        std::ranges::copy_if(byRecord, std::back_inserter(lane.stays),
                             [](const Stay& stay) { return static_cast<bool>(stay.record); });
        lane.rows = std::max(pairs.rows, static_cast<int>(atTheEnd));
        if (m_flow.isFolded)
            numberRows(lane, [](const Stay& stay) { return std::pair(0, stay.spot.index); });
        return lane;
    }

    void noteChange(const TaskTrace& task, int index, std::vector<Stay>& byRecord) const
    {
        const Event& event = task.events[index];
        if (event.kind == EventKind::Combine && !task.groups[event.item].inputs.empty()) {
            const TracedGroup& group = task.groups[event.item];
            const Stay& first = byRecord[group.inputs.front().index];
            for (const RecordRef output : group.outputs) {
                Stay& stay = byRecord[output.index] = stayOf(output, index);
                stay.row = first.row;
                stay.taken = first.taken;
            }
            for (const RecordRef input : group.inputs)
                byRecord[input.index].dies = index;
        }
        if ((event.kind != EventKind::MergeTake && event.kind != EventKind::MergeDone)
            || task.runs[task.merges[event.item].output].kind != RunKind::MapOutput)
            return;
        for (const RecordRef record : event.kind == EventKind::MergeTake
                 ? std::span(&event.record, 1)
                 : std::span(task.merges[event.item].order))
            byRecord[record.index].taken = std::min(byRecord[record.index].taken, index);
    }

    /// A stay for each spot that the reducer copies.
    [[nodiscard]] Lane copyLane(int attempt) const
    {
        const TaskTrace& task = m_trace.task(attempt);
        Lane lane{attempt};
        std::map<RecordRef, size_t> places;
        for (int index = 0; index < std::ssize(task.events); ++index) {
            if (task.events[index].kind != EventKind::Copy)
                continue;
            for (const RecordRef record : task.runs[task.events[index].item].records) {
                const Stay stay = stayOf(record, index);
                const auto [place, isNew] = places.try_emplace(stay.spot, lane.stays.size());
                if (isNew)
                    lane.stays.push_back(stay);
                else
                    ++lane.stays[place->second].count;
            }
        }
        return lane;
    }

    const Timeline& m_timeline;
    const Trace& m_trace;
    Flow& m_flow;
    const Kinship& m_kinship;
};

} // namespace

QString valuesText(const QStringList& values)
{
    if (values.isEmpty() || values.front().isEmpty())
        return timesText(values.size());
    return values.join(values.join("").contains(u',') ? " | " : ", ");
}

bool showsInWholePicture(const Timeline& timeline, EventRef moment)
{
    switch (timeline.event(moment).kind) {
    case EventKind::SpillStart:
    case EventKind::Wait:
    case EventKind::Compare:
    case EventKind::Segment:
    case EventKind::SpillDone:
    case EventKind::MergeStart:
    case EventKind::MergeDone: return false;
    case EventKind::MergeTake:
    case EventKind::Combine: return timeline.trace().task(moment.task).id.kind == TaskKind::Map;
    default: return true;
    }
}

std::vector<RecordRef> uncombined(const Trace& trace, RecordRef record,
                                  const std::function<bool(RecordRef)>& isWanted)
{
    std::vector<RecordRef> found;
    for (std::vector<RecordRef> open{record}; !open.empty();) {
        const RecordRef next = open.back();
        open.pop_back();
        if (isWanted(next)) {
            found.push_back(next);
        } else if (const int group = trace.record(next).cause; group >= 0) {
            const std::vector<RecordRef>& inputs = trace.task(next.task).groups[group].inputs;
            open.insert(open.end(), inputs.begin(), inputs.end());
        }
    }
    return found;
}

std::optional<Flow> flowOf(const Timeline& timeline, int job)
{
    const Trace& trace = timeline.trace();
    std::array<std::vector<int>, 2> attempts;
    auto& [maps, reducers] = attempts;
    std::array<qint64, 2> written{};
    for (const TaskKind kind : {TaskKind::Map, TaskKind::Reduce}) {
        for (int task = 0; task < timeline.taskCount(job, kind); ++task) {
            const int attempt = timeline.countedAttempt(job, kind, task);
            const TaskTrace& traced = trace.task(attempt);
            if (traced.sampled)
                return std::nullopt;
            attempts.at(static_cast<size_t>(kind)).push_back(attempt);
            written.at(static_cast<size_t>(kind)) += traced.counters[Counter::MapOutputRecords]
                + traced.counters[Counter::ReduceOutputRecords];
        }
    }
    const qsizetype partitions = std::max<qsizetype>(std::ssize(reducers), 1);
    const bool fitsUnfolded
        = std::ranges::max(written) <= mostRecordsUnfolded && maps.size() <= 16 && partitions <= 20;
    if (!fitsUnfolded && (std::ssize(maps) * (partitions + 2) > 48 || partitions > 20))
        return std::nullopt;

    Flow flow{.job = job, .isFolded = !fitsUnfolded};
    Kinship kinship(trace, maps, reducers);
    if (flow.isFolded)
        kinship.keepLargest(std::max<qsizetype>(
            2, mostFoldedRows / std::max<qsizetype>(std::ssize(maps), 1) - partitions));
    flow.families = kinship.families();
    FlowBuilder builder(timeline, flow, kinship);
    for (const int map : maps)
        builder.addMap(map, !reducers.empty());
    for (const int reducer : reducers)
        builder.addReducer(reducer);
    builder.measure();
    return flow;
}

} // namespace ui
