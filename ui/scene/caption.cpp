#include "ui/scene/caption.h"

#include "engine/stages/map/ring_buffer.h"
#include "ui/scene/close_ups/ring.h"
#include "ui/scene/drawing/words.h"
#include "ui/scene/job_caption.h"
#include "ui/scene/script_caption.h"
#include "ui/scene/stage_scene.h"
#include "ui/scene/whole/flow.h"

namespace ui {
namespace {

using namespace engine;

/// What follows "from". A copied segment is otherwise called "from map 1".
QString sourceName(const TracedRun& run)
{
    const bool isCopy = run.kind == RunKind::InMemory || run.kind == RunKind::OnDisk;
    return isCopy ? taskName(TaskKind::Map, run.number) : runName(run);
}

/// Words the one event that a step is told by.
class EventCaption {
public:
    EventCaption(const TaskState& state, Phase shown)
        : m_state(state)
        , m_task(state.task())
        , m_event(*state.now())
        , m_settings(state.job.settings)
        , m_who(taskTitle(m_task.id))
        , m_shown(shown)
    {
    }

    [[nodiscard]] QString text() const
    {
        if (const auto ofScript = scriptCaption(m_state, m_shown))
            return *ofScript;
        switch (m_event.kind) {
        case EventKind::Start: return start();
        case EventKind::Read: return read();
        case EventKind::Write: return write();
        case EventKind::SpillStart: return spillStart();
        case EventKind::Wait: return wait();
        case EventKind::Compare:
            return fill(Tr::tr("The quicksort compares two index entries, by partition and then by "
                               "key: comparison %1 of %2."),
                        m_event.part + 1, spill().comparisons.size());
        case EventKind::Sort:
            return fill(Tr::tr("Spill %1 sorts its %2 by partition, then by key. Only the 16-byte "
                               "index entries move."),
                        m_event.item, recordsText(spill().count));
        case EventKind::Combine: return combine();
        case EventKind::Segment: {
            const TracedRun& run = m_task.runs[spill().runs[m_event.part]];
            return fill(Tr::tr("Partition %1 goes to %2 as one sorted segment: %3, %4."),
                        partitionText(run.partition), runName(run), recordsText(run.count),
                        bytesText(run.bytes));
        }
        case EventKind::SpillDone: return spillDone();
        case EventKind::MergeStart:
        case EventKind::MergeTake:
        case EventKind::MergeDone: return merge();
        case EventKind::MapDone: return mapDone();
        case EventKind::Copy: return copy() + meeting();
        case EventKind::Value: return value();
        case EventKind::Output: return output();
        case EventKind::Commit: return commit();
        case EventKind::Abort: break;
        }
        return abort();
    }

private:
    [[nodiscard]] const TracedSpill& spill() const { return m_task.spills[m_event.item]; }
    [[nodiscard]] QString pair() const { return pairText(m_state.trace, m_event.record); }
    [[nodiscard]] QString key(RecordRef record) const
    {
        return quoted(m_state.trace.keyText(record));
    }
    [[nodiscard]] QString call(Role role) const { return callName(m_state.job.spec, role); }

    [[nodiscard]] QString start() const
    {
        if (m_task.id.attempt > 0) {
            return fill(m_state.trace.task(m_state.index - 1).fate == Fate::Straggles
                            ? Tr::tr("%1 starts as a speculative twin of the slow attempt. The "
                                     "first of the two to finish will commit.")
                            : Tr::tr("%1 starts again from the beginning. Nothing that the failed "
                                     "attempt wrote is used."),
                        m_who);
        }
        if (m_task.id.kind == TaskKind::Reduce)
            return fill(Tr::tr("The maps have finished. %1 starts, and will fetch partition %2 "
                               "from each of them."),
                        m_who, partitionText(m_task.id.task));
        const Split& split = m_state.job.splits[m_task.id.task];
        const FileRange& range = split.ranges.front();
        if (split.ranges.size() > 1)
            return fill(Tr::tr("%1 starts. Its split has %2 pieces of files, %3 in all."), m_who,
                        split.ranges.size(), bytesText(split.storedLength()));
        const QString opening = fill(Tr::tr("%1 starts on bytes %2 to %3 of %4."), m_who,
                                     countText(range.storedStart), countText(range.storedEnd()),
                                     quoted(m_state.job.files[range.file].name));
        if (m_state.job.files[range.file].packing)
            return opening + u' '
                + (range.length == 0
                       ? Tr::tr("No piece starts there, so it has nothing to read.")
                       : fill(Tr::tr("What it reads unpacks to %1."), bytesText(range.length)));
        if (range.start > 0 && m_state.job.spec.readsLines())
            return opening + u' '
                + Tr::tr("It skips to the first line end, since the split before reads that line.");
        return m_state.count(TaskKind::Map) > 1
            ? opening + u' ' + Tr::tr("The maps run side by side; click one to watch it.")
            : opening;
    }

    [[nodiscard]] QString read() const
    {
        const JobSpec& spec = m_state.job.spec;
        const qint64 line = lineNumberOf(m_state.trace, m_event.record);
        if (spec.inputFormat == InputFormat::KeyValue || !spec.readsLines())
            return fill(Tr::tr("%1 reads the pair %2 and calls %3 with it."), m_who, pair(),
                        call(Role::Mapper));
        return fill(Tr::tr("%1 reads line %2 and calls %3. The key is the line's byte offset, %4, "
                           "and the value is its text."),
                    m_who, line, call(Role::Mapper), keyLabel(m_state.trace, m_event.record));
    }

    [[nodiscard]] QString write() const
    {
        const TracedRecord& record = m_state.trace.record(m_event.record);
        if (record.dataAt < 0)
            return fill(
                Tr::tr("The mapper writes %1, but its %2 do not fit even in the empty buffer."),
                pair(), bytesText(record.size()));
        if (m_shown == Phase::Map) {
            return fill(Tr::tr("The mapper writes %1. Its partition is decided at once (%2), so it "
                               "is bound for %3."),
                        pair(), partitionArithmetic(m_state.trace, m_event.record),
                        taskName(TaskKind::Reduce, record.partition));
        }
        const RingState ring = m_state.ring();
        if (ring.locked() > 0)
            return fill(Tr::tr("While spill %1 runs, the map writes on: %2 goes into the free "
                               "part, from the new equator."),
                        m_state.runningSpill(), pair());
        if (ring.filling() >= m_settings.softLimit())
            return fill(Tr::tr("%1 brings the buffer to %2. It spills at %3, but Hadoop only "
                               "checks when another record arrives."),
                        pair(), bytesText(ring.filling()), bytesText(m_settings.softLimit()));
        return fill(
            Tr::tr(
                "%1 takes %2 and a 16-byte index entry. The buffer now holds %3; it spills at %4."),
            pair(), bytesText(record.size()), bytesText(ring.filling()),
            bytesText(m_settings.softLimit()));
    }

    [[nodiscard]] QString wait() const
    {
        if (const auto next = waitingRecord(m_state); next && next->isInMargin)
            return fill(
                Tr::tr("Some bytes are free, but the next index entry would lie in Hadoop's "
                       "safety margin, so %1 waits until spill %2 frees its space."),
                m_who, m_event.item);
        return fill(Tr::tr("The next record does not fit in what is left of the buffer, so %1 "
                           "waits until spill %2 frees its space."),
                    m_who, m_event.item);
    }

    /// Names a key of the copied run that the reducer already has from another map.
    [[nodiscard]] QString meeting() const
    {
        static constexpr size_t mostTried = 40;
        const auto startOf = [](const TracedRun& run) {
            return std::span(run.records).first(std::min(run.records.size(), mostTried));
        };
        const auto keyOf = [this](RecordRef record) { return m_state.trace.record(record).key; };
        const size_t earlier = std::min<size_t>(m_event.item, mostTried);
        for (const RecordRef record : startOf(m_task.runs[m_event.item])) {
            for (const TracedRun& other : std::span(m_task.runs).first(earlier)) {
                if (other.kind != RunKind::Merged
                    && std::ranges::count(startOf(other), keyOf(record), keyOf) > 0)
                    return u' '
                        + fill(Tr::tr("There %1 meets the same key from map %2."), key(record),
                               other.number);
            }
        }
        return {};
    }

    [[nodiscard]] QString spillStart() const
    {
        const QString locked = fill(Tr::tr("Spill %1 locks %2, and the equator moves."),
                                    m_event.item, recordsText(spill().count));
        const QString mark = percentText(m_settings.spillPercent);
        switch (spill().reason) {
        case SpillReason::Threshold:
            return fill(spill().bytes >= m_settings.softLimit()
                            ? Tr::tr("%1 reach the %2 mark (%3).")
                            : Tr::tr("%1 and the next index entry reach the %2 mark (%3)."),
                        bytesText(spill().bytes), mark, bytesText(m_settings.softLimit()))
                + u' ' + locked;
        case SpillReason::Full:
            return Tr::tr("The next record does not fit in the free part of the buffer.") + u' '
                + locked;
        case SpillReason::EndOfInput:
            return fill(Tr::tr("The input has ended, so what is left in the buffer is spilled "
                               "however little it is: %1, in spill %2."),
                        recordsText(spill().count), m_event.item);
        case SpillReason::Oversize: break;
        }
        return fill(Tr::tr("A record larger than the buffer is spilled alone, with no sort and no "
                           "combiner: spill %1."),
                    m_event.item);
    }

    [[nodiscard]] QString combine() const
    {
        const TracedGroup& group = m_task.groups[m_event.item];
        const QString result = group.outputs.size() == 1
            ? pairText(m_state.trace, group.outputs.front())
            : recordsText(group.outputCount);
        const QString text = group.inputCount == 1
            ? fill(
                  Tr::tr(
                      "The combiner is called even for the one record with key %1, and writes %2."),
                  key(group.inputs.front()), result)
            : fill(Tr::tr("The combiner turns the %1 with key %2 into %3."),
                   recordsText(group.inputCount), key(group.inputs.front()), result);
        const qint64 saved = group.inputBytes - group.outputBytes;
        return saved > 0
            ? text + u' ' + fill(Tr::tr("That is %1 less to write and to copy."), bytesText(saved))
            : text;
    }

    [[nodiscard]] QString spillDone() const
    {
        if (spill().reason == SpillReason::Oversize)
            return fill(Tr::tr("spill%1.out is on the map's own disk."), m_event.item);
        return fill(Tr::tr("spill%1.out is on the map's own disk, and the %2 that it took in the "
                           "buffer are free again."),
                    m_event.item, bytesText(spill().bytes));
    }

    [[nodiscard]] QString merge() const
    {
        const TracedMerge& merge = m_task.merges[m_event.item];
        const TracedRun& result = m_task.runs[merge.output];
        const qsizetype runs = std::ssize(merge.inputs);
        if (m_event.kind == EventKind::MergeTake) {
            return fill(Tr::tr("Of the records at the heads of the runs, %1 from %2 came first, so "
                               "the merge has taken it."),
                        pair(), sourceName(m_task.runs[merge.inputs[merge.sources[m_event.part]]]));
        }
        if (m_event.kind == EventKind::MergeDone) {
            if (result.kind == RunKind::Merged && runs == 1)
                return fill(Tr::tr("%1 has one run, so there is nothing to merge. It is written to "
                                   "disk to free the memory: %2."),
                            m_who, recordsText(result.count));
            return fill(Tr::tr("Partition %1 is now one sorted run in %2: %3."),
                        partitionText(result.partition), runName(result),
                        recordsText(result.count));
        }
        if (result.kind == RunKind::Stream)
            return fill(
                Tr::tr("%1 merges its last %2 runs as it reads them, straight into the reducer."),
                m_who, runs);
        if (result.kind == RunKind::Intermediate)
            return fill(Tr::tr("There are more runs than the sort factor of %1, so pass %2 first "
                               "merges %3 of the smallest into one."),
                        m_settings.sortFactor, result.number, runs);
        const QString text = fill(Tr::tr("%1 merges the sorted runs of partition %2, of which "
                                         "there are %3. Only their heads need comparing."),
                                  m_who, partitionText(result.partition), runs);
        return merge.combines && m_task.id.kind == TaskKind::Map ? text + u' '
                + fill(Tr::tr("With %1 spills or more, the combiner runs again."),
                       m_settings.minSpillsToCombine)
                                                                 : text;
    }

    [[nodiscard]] QString mapDone() const
    {
        const QString size = bytesText(m_state.counter(Counter::MapOutputMaterializedBytes));
        if (m_task.spills.size() == 1)
            return fill(Tr::tr("%1 spilled only once, so there is nothing to merge: the spill "
                               "becomes file.out, %2."),
                        m_who, size);
        return fill(Tr::tr("%1 is done. Its %2 spills are now one file, file.out, of %3, with a "
                           "sorted segment for each reducer."),
                    m_who, m_task.spills.size(), size);
    }

    [[nodiscard]] QString copy() const
    {
        const TracedRun& run = m_task.runs[m_event.item];
        if (m_settings.mapCodec != Codec::None)
            return fill(
                Tr::tr(
                    "%1 copies its segment from map %2: %3. Compressed, it is %4 in place of %5."),
                m_who, run.number, recordsText(run.count), bytesText(run.fileBytes),
                bytesText(run.plainBytes));
        if (run.count == 0)
            return fill(Tr::tr("%1 fetches its segment from map %2. It is empty: 6 bytes of end "
                               "marker and checksum."),
                        m_who, run.number);
        return fill(run.kind == RunKind::InMemory
                        ? Tr::tr("%1 copies its segment from map %2 into memory: %3, %4.")
                        : Tr::tr("%1 copies its segment from map %2: %3, %4. That is more than one "
                                 "copy may take of its memory, so it goes to disk."),
                    m_who, run.number, recordsText(run.count), bytesText(run.fileBytes));
    }

    [[nodiscard]] QString value() const
    {
        const TracedGroup& group = m_task.groups[m_event.item];
        if (m_event.part > 0) {
            return fill(Tr::tr("%1 compares equal to the key before it, %2, so the same call of %3 "
                               "gets one more value: %4."),
                        key(m_event.record), key(group.inputs[m_event.part - 1]),
                        call(Role::Reducer),
                        m_state.job.spec.mapOutput.value.isNull()
                            ? "NullWritable"
                            : quoted(valueLabel(m_state.trace, m_event.record)));
        }
        if (m_state.counter(Counter::ReduceInputGroups) == 1)
            return fill(Tr::tr("%1 takes its first record, and calls %2 with the key %3."), m_who,
                        call(Role::Reducer), key(m_event.record));
        return fill(
            Tr::tr(
                "%1 differs from the key before it, so a new group opens and %2 is called again."),
            key(m_event.record), call(Role::Reducer));
    }

    [[nodiscard]] QString output() const
    {
        if (m_state.trace.record(m_event.record).cause >= 0)
            return written();
        const bool isLate = m_state.latest({EventKind::Read, EventKind::Value}) != nullptr;
        return (isLate ? "cleanup(): " : "setup(): ") + written();
    }

    [[nodiscard]] QString written() const
    {
        if (const auto [file, piece] = m_task.pieceOf(m_event.record); piece != nullptr)
            return fill(Tr::tr("%1 writes %2 as record %3 of %4. The file stays in a temporary "
                               "folder until the task has succeeded."),
                        m_who, pair(), piece->line, quoted(file->name));
        return fill(Tr::tr("%1 writes %2, and the output format puts nothing in a file for it."),
                    m_who, pair());
    }

    [[nodiscard]] QString commit() const
    {
        if (const auto open = std::ranges::find_if(m_task.files, &TracedFile::isUnclosed);
            open != m_task.files.end())
            return fill(
                Tr::tr("%1 commits, but its code never closed %2, so what it wrote there is lost."),
                m_who, quoted(open->name));
        if (m_state.job.spec.codeCommits)
            return fill(
                Tr::tr(
                    "%1 has succeeded. The job's own committer decides what becomes of its files."),
                m_who);
        if (m_task.id.kind == TaskKind::Reduce && m_task.counters[Counter::ReduceInputRecords] == 0)
            return fill(Tr::tr("%1 got no records, but it commits all the same. A spare reducer "
                               "leaves an empty file."),
                        m_who);
        return fill(Tr::tr("%1 has succeeded, and commits: its files move from their temporary "
                           "folder into the output folder."),
                    m_who);
    }

    [[nodiscard]] QString abort() const
    {
        if (m_task.fate == Fate::Straggles)
            return fill(Tr::tr("The twin finished first, so the slow attempt of %1 is killed and "
                               "its files are deleted."),
                        m_who);
        if (m_task.fate == Fate::Fails)
            return fill(Tr::tr("%1 fails halfway. All that this attempt wrote is deleted."), m_who);
        return fill(Tr::tr("%1 fails here, and so does the job. The message is under the code."),
                    m_who);
    }

    const TaskState& m_state;
    const TaskTrace& m_task;
    const Event& m_event;
    const Settings& m_settings;
    QString m_who;
    Phase m_shown;
};

} // namespace

QString captionAt(const Timeline& timeline, const SceneChoice& view)
{
    if (!view.told.isEmpty())
        return view.told;
    const int step = view.position.step;
    const TaskState state(timeline, step, timeline.focus(step, view.position.task).task);
    if (timeline.cue(step) != Cue::Tasks)
        return jobCaption(state);
    QString text = EventCaption(state, view.whole ? Phase::Map : shownPhase(timeline, view)).text();
    if (view.whole && !showsInWholePicture(timeline, {state.index, state.cursor}))
        text = fill(Tr::tr("Inside the task: %1"), text);
    if (view.whole && state.nowIs(EventKind::Copy) && state.count(TaskKind::Reduce) > 1)
        text += u' ' + Tr::tr("Each reducer copies its own colour.");
    // Sentences are joined with a space, which Chinese does not want after its own full stop.
    return text.replace("。 ", "。");
}

} // namespace ui
