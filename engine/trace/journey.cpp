#include "engine/trace/journey.h"

#include <QSet>

#include <map>

namespace engine {
namespace {

/// Finds the records that a record was made from (its parents) and those made from it (its
/// children). If several attempts consumed a record, the one that succeeded gives the children.
class Lineage {
public:
    explicit Lineage(const Trace& trace) : m_trace(trace)
    {
        for (const TaskTrace& task : trace.tasks)
            m_consumers.emplace_back(task.records.size(), nullptr);
        for (const TaskTrace& task : trace.tasks) {
            for (const TracedGroup& group : task.groups) {
                for (const RecordRef input : group.inputs) {
                    const TracedGroup*& consumer = m_consumers[input.task][input.index];
                    consumer = consumer == nullptr || task.succeeded() ? &group : consumer;
                }
            }
        }
    }

    [[nodiscard]] std::vector<RecordRef> parents(RecordRef ref) const
    {
        const TracedRecord& record = m_trace.record(ref);
        if (record.cause < 0)
            return {};
        if (record.origin == Origin::Map)
            return {{ref.task, record.cause}};
        return m_trace.task(ref.task).groups[record.cause].inputs;
    }

    [[nodiscard]] std::vector<RecordRef> children(RecordRef ref) const
    {
        const auto& records = m_trace.task(ref.task).records;
        if (records[ref.index].origin != Origin::Input) {
            const TracedGroup* group = m_consumers[ref.task][ref.index];
            return group == nullptr ? std::vector<RecordRef>() : group->outputs;
        }
        std::vector<RecordRef> written;
        for (int index = ref.index + 1;
             index < std::ssize(records) && records[index].origin != Origin::Input; ++index) {
            if (records[index].origin == Origin::Map && records[index].cause == ref.index)
                written.push_back({ref.task, index});
        }
        return written;
    }

    /// Narrows the records linked to `from` down to one if the job has no reducer of its own. Such
    /// a job passes each record on unchanged, so one output comes from one input and not from the
    /// whole group.
    [[nodiscard]] std::vector<RecordRef> narrowed(RecordRef from, std::vector<RecordRef> linked,
                                                  bool forwards) const
    {
        if (linked.size() < 2 || m_trace.record(from).origin == Origin::Input)
            return linked;
        const RecordRef output = forwards ? linked.front() : from;
        const TaskTrace& task = m_trace.task(output.task);
        const TracedGroup& group = task.groups[m_trace.record(output).cause];
        const bool identity = !m_trace.jobOf(output.task).spec.has(Role::Reducer);
        if (group.stage != Origin::Reduce || !identity
            || group.inputs.size() != group.outputs.size())
            return linked;
        const auto& own = forwards ? group.inputs : group.outputs;
        return {linked[std::ranges::find(own, from) - own.begin()]};
    }

    [[nodiscard]] std::vector<RecordRef> next(RecordRef ref, bool forwards) const
    {
        return narrowed(ref, forwards ? children(ref) : parents(ref), forwards);
    }

private:
    const Trace& m_trace;
    std::vector<std::vector<const TracedGroup*>> m_consumers;
};

/// Collects the stops of a set of records in one attempt.
class StopFinder {
public:
    StopFinder(const Timeline& timeline, const std::set<RecordRef>& wanted,
               std::vector<Stop>& stops)
        : m_trace(timeline.trace()), m_wanted(wanted), m_stops(stops)
    {
    }

    void visit(EventRef moment)
    {
        const TaskTrace& task = m_trace.task(moment.task);
        const Event& event = task.events[moment.event];
        m_moment = moment;
        switch (event.kind) {
        case EventKind::Read: add(Stop::Kind::Read, event.record); break;
        case EventKind::Write: add(Stop::Kind::Written, event.record); break;
        case EventKind::Segment:
            addRun(Stop::Kind::Spilled, task.spills[event.item].runs[event.part]);
            break;
        case EventKind::Combine:
            for (const RecordRef input : task.groups[event.item].inputs)
                add(Stop::Kind::Combined, input, event.item);
            break;
        case EventKind::MergeTake:
            add(Stop::Kind::Merged, event.record, task.merges[event.item].output);
            break;
        case EventKind::Copy: addRun(Stop::Kind::Copied, event.item); break;
        case EventKind::Value: add(Stop::Kind::Reduced, event.record, event.item); break;
        case EventKind::Output: addOutput(task, event.record); break;
        default: break;
        }
    }

private:
    bool add(Stop::Kind kind, RecordRef record, int item = -1)
    {
        if (!m_wanted.contains(record))
            return false;
        m_stops.push_back({kind, m_moment, record, item,
                           kind == Stop::Kind::Read ? lineNumberOf(m_trace, record) : 0});
        return true;
    }

    void addRun(Stop::Kind kind, int run)
    {
        for (const RecordRef record : m_trace.task(m_moment.task).runs[run].records)
            add(kind, record, run);
    }

    void addOutput(const TaskTrace& task, RecordRef record)
    {
        if (!add(Stop::Kind::Output, record))
            return;
        if (const auto [file, piece] = task.pieceOf(record); piece != nullptr) {
            m_stops.back().item = static_cast<int>(file - task.files.data());
            m_stops.back().line = piece->line;
        }
    }

    const Trace& m_trace;
    const std::set<RecordRef>& m_wanted;
    std::vector<Stop>& m_stops;
    EventRef m_moment;
};

} // namespace

Journey followRecord(const Timeline& timeline, RecordRef record)
{
    constexpr size_t mostListed = 60;
    const Trace& trace = timeline.trace();
    const Lineage lineage(trace);
    Journey journey{.record = record, .related = {record}};
    std::set<RecordRef> onPath{record};
    std::set<RecordRef> listed{record};
    for (const bool forwards : {false, true}) {
        for (auto next = lineage.next(record, forwards); !next.empty();
             next = lineage.next(std::ranges::min(next), forwards))
            onPath.insert(std::ranges::min(next));
        std::vector<RecordRef> queue{record};
        for (size_t done = 0; done < queue.size(); ++done) {
            for (const RecordRef linked : lineage.next(queue[done], forwards)) {
                if (journey.related.insert(linked).second)
                    queue.push_back(linked);
            }
        }
        queue.resize(std::min(queue.size(), mostListed));
        listed.insert(queue.begin(), queue.end());
    }
    listed.insert(onPath.begin(), onPath.end());

    StopFinder finder(timeline, listed, journey.stops);
    for (int index = 0; const TaskTrace& task : trace.tasks) {
        const bool counts
            = task.fate == Fate::Succeeds || task.fate == Fate::Crawls || index == record.task;
        for (int event = 0; counts && event < std::ssize(task.events); ++event)
            finder.visit({index, event});
        ++index;
    }
    std::ranges::stable_sort(journey.stops, {},
                             [&](const Stop& stop) { return timeline.stepOf(stop.moment); });
    std::ranges::copy_if(journey.stops, std::back_inserter(journey.path),
                         [&](const Stop& stop) { return onPath.contains(stop.record); });
    return journey;
}

qint64 inputsOf(const Trace& trace, const Journey& journey)
{
    return std::ranges::count(journey.related, Origin::Input,
                              [&](RecordRef record) { return trace.record(record).origin; });
}

qint64 lineNumberOf(const Trace& trace, RecordRef input)
{
    const TracedRecord& record = trace.record(input);
    const qint64 first
        = trace.jobOf(input.task).firstLines[trace.task(input.task).id.task][record.range];
    return std::max<qint64>(first, 1) + record.ordinal;
}

std::vector<RecordRef> findRecords(const Trace& trace, const QString& text, int most)
{
    std::vector<RecordRef> found;
    std::vector<RecordRef> exact;
    std::set<std::pair<Origin, QString>> seen;
    for (int index = 0; index < std::ssize(trace.tasks); ++index) {
        const TaskTrace& task = trace.task(index);
        for (RecordRef ref{index, 0}; ref.index < std::ssize(task.records); ++ref.index) {
            const TracedRecord& record = trace.record(ref);
            if (!task.succeeded() && task.fate != Fate::Succeeds)
                break;
            const bool isLine = record.origin == Origin::Input
                && trace.jobOf(index).spec.readsLines()
                && trace.jobOf(index).spec.inputFormat != InputFormat::KeyValue;
            const QString key = isLine ? QString() : trace.keyText(ref);
            const OutputPiece* piece = task.pieceOf(ref).second;
            const QString all = key + u'\t' + trace.valueText(ref) + u'\n'
                + (piece == nullptr ? QString() : QString::fromUtf8(piece->text));
            if (!all.contains(text, Qt::CaseInsensitive)
                || (!isLine && seen.contains({record.origin, all})))
                continue;
            seen.insert({record.origin, all});
            (key == text ? exact : found).push_back(ref);
        }
    }
    found.insert(found.begin(), exact.begin(), exact.end());
    found.resize(std::min<size_t>(found.size(), most));
    return found;
}

} // namespace engine
