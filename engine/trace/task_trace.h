#pragma once

#include "engine/model/counters.h"
#include "engine/model/job_spec.h"
#include "engine/model/record.h"
#include "engine/trace/code_trace.h"

// What one task attempt did. An `int` that names another entry is an index into the same
// TaskTrace, or -1. Counts and sizes are always true; lists of records may be a sample.

namespace engine {

enum class TaskKind { Map, Reduce };

/// What becomes of an attempt unless the job itself fails.
enum class Fate {
    Succeeds,
    Fails,     ///< Made to fail halfway by a setting.
    Straggles, ///< Runs slowly, and is killed when its speculative twin commits.
    Crawls,    ///< Runs slowly to its end, since speculation is off.
};

struct AttemptId {
    int job = 0;
    TaskKind kind = TaskKind::Map;
    int task = 0;
    int attempt = 0;

    /// Hadoop's name, less the job's id: `attempt_r_000001_0`.
    [[nodiscard]] QString name() const
    {
        return QString::asprintf("attempt_%c_%06d_%d", letter(), task, attempt);
    }
    [[nodiscard]] char letter() const { return kind == TaskKind::Map ? 'm' : 'r'; }
    void serialize(auto& archive) { archive(job, kind, task, attempt); }
};

/// Text to show for a key or a value whose bytes cannot be decoded from its type alone. Each string
/// is empty if the bytes can be decoded.
struct ShownPair {
    QString key{};
    QString value{};

    void serialize(auto& archive) { archive(key, value); }
};

struct TracedRecord {
    static constexpr size_t keptBytes = 400;

    Origin origin = Origin::Input;
    QByteArray key{}; ///< Serialized, and cut at keptBytes; likewise the value.
    QByteArray value{};
    qint32 keySize = 0;
    qint32 valueSize = 0;
    /// What the record was made from: the input record if a mapper wrote it, or the group if a
    /// combiner or a reducer did.
    int cause = -1;
    int partition = -1;
    qint32 hash = 0; ///< What `HashPartitioner` saw, if it was used.
    int codeLine = 0;
    int range = 0;      ///< Of an input record: which range of the split it is in.
    qint64 ordinal = 0; ///< Of an input record: how many the map read before it in that range.
    qint32 dataAt = -1; ///< Where its bytes and its index entry went in the ring.
    qint32 indexAt = -1;
    ShownPair shown{};
    bool isSilent = false;     ///< Of an input record: the mapper wrote nothing for it.
    bool isAfterInput = false; ///< Of a reducer's pair: it was written when no group was open.

    [[nodiscard]] qint32 size() const { return keySize + valueSize; }
    void serialize(auto& archive)
    {
        archive(origin, key, value, keySize, valueSize, cause, partition, hash, codeLine, range,
                ordinal, dataAt, indexAt, shown, isSilent, isAfterInput);
    }
};

/// A stretch of the ring, which may run past its end and on from its start.
struct RingSpan {
    qint32 start = 0;
    qint32 length = 0;

    void serialize(auto& archive) { archive(start, length); }
};

struct RingState {
    qint32 equator = 0;
    RingSpan data{};
    RingSpan index{};
    RingSpan lockedData{};
    RingSpan lockedIndex{};

    [[nodiscard]] qint32 filling() const { return data.length + index.length; }
    [[nodiscard]] qint32 locked() const { return lockedData.length + lockedIndex.length; }
    void serialize(auto& archive) { archive(equator, data, index, lockedData, lockedIndex); }
};

enum class RunKind {
    Spill,        ///< One partition of a spill file.
    Intermediate, ///< The result of a merge pass that is not the last.
    MapOutput,    ///< One partition of `file.out`.
    InMemory,     ///< A map's segment, copied to the reducer's memory.
    OnDisk,       ///< A map's segment, copied to the reducer's disk.
    Merged,       ///< Copies, merged to a file on the reducer's disk.
    Stream,       ///< A last merge, whose records are passed on and not written.
};

/// A sorted run of one partition's records.
struct TracedRun {
    RunKind kind = RunKind::Spill;
    int number = 0; ///< The number of the spill, the merge pass or the map that the run came from.
    int partition = 0;
    qint64 bytes = 0;     ///< Where it now is. In memory it has no checksum, and is not compressed.
    qint64 fileBytes = 0; ///< In a file, and so on the network.
    qint64 plainBytes = 0; ///< In a file, if it were not compressed.
    qint64 count = 0;
    std::vector<RecordRef> records{};

    void serialize(auto& archive)
    {
        archive(kind, number, partition, bytes, fileBytes, plainBytes, count, records);
    }
};

/// The sort compared the entries at two places of the index, and then made these swaps.
struct Comparison {
    int left = 0;
    int right = 0;
    int sign = 0;
    std::vector<std::pair<int, int>> swaps{};

    void serialize(auto& archive) { archive(left, right, sign, swaps); }
};

enum class SpillReason { Threshold, Full, EndOfInput, Oversize };

struct TracedSpill {
    static constexpr int mostRecordsWithComparisons = 100;

    SpillReason reason = SpillReason::Threshold;
    qint64 count = 0;
    qint64 bytes = 0;                 ///< Of the buffer, index included.
    std::vector<RecordRef> written{}; ///< Oldest first. The index holds them newest first.
    std::vector<RecordRef> sorted{};
    std::vector<Comparison> comparisons{};
    std::vector<int> runs{}; ///< One for each partition written so far, in order.

    void serialize(auto& archive)
    {
        archive(reason, count, bytes, written, sorted, comparisons, runs);
    }
};

struct TracedMerge {
    std::vector<int> inputs{}; ///< Runs, none of them empty.
    int output = -1;           ///< A run.
    bool combines = false;
    std::vector<RecordRef> order{};
    std::vector<int> sources{}; ///< For each record of `order`, a position in `inputs`.

    void serialize(auto& archive) { archive(inputs, output, combines, order, sources); }
};

/// One call of a combiner or a reducer.
struct TracedGroup {
    Origin stage = Origin::Reduce;
    int run = -1; ///< Where a combiner's output goes.
    qint64 inputCount = 0;
    qint64 inputBytes = 0;
    qint64 outputCount = 0;
    qint64 outputBytes = 0;
    std::vector<RecordRef> inputs{};
    std::vector<RecordRef> outputs{};

    void serialize(auto& archive)
    {
        archive(stage, run, inputCount, inputBytes, outputCount, outputBytes, inputs, outputs);
    }
};

/// What one record added to an output file.
struct OutputPiece {
    RecordRef record{};
    qint64 line = 0; ///< Counted from 1.
    qint64 end = 0;  ///< The file's size after it.
    QByteArray text{};

    void serialize(auto& archive) { archive(record, line, end, text); }
};

struct TracedFile {
    QString name{};
    qint64 size = 0;
    qint64 lines = 0;
    std::vector<OutputPiece> pieces{};
    bool isUnclosed = false; ///< The job's code left it open, so what it wrote there is lost.

    void serialize(auto& archive) { archive(name, size, lines, pieces, isUnclosed); }
};

enum class EventKind {
    Start,
    Read,       ///< record.
    Write,      ///< record: a mapper's pair gets its partition and lands in the ring.
    SpillStart, ///< item: the spill.
    Wait,       ///< item: the spill that the map has to wait for.
    Compare,    ///< item: the spill; part: the comparison.
    Sort,       ///< item: the spill.
    Combine,    ///< item: the group.
    Segment,    ///< item: the spill; part: the partition.
    SpillDone,  ///< item: the spill.
    MergeStart, ///< item: the merge.
    MergeTake,  ///< item: the merge; part: the position in its order; record.
    MergeDone,  ///< item: the merge.
    MapDone,
    Copy,   ///< item: the run.
    Value,  ///< item: the group; part: the position in its inputs; record.
    Output, ///< record: a pair goes to the output format.
    Commit,
    Abort, ///< The attempt failed or was killed.
};

/// One tick of the attempt's logical clock.
struct Event {
    EventKind kind = EventKind::Start;
    int item = -1;
    int part = -1;
    RecordRef record{};
    int ring = -1; ///< The ring's state after the event.

    void serialize(auto& archive) { archive(kind, item, part, record, ring); }
};

struct CounterChange {
    int event = 0;
    qint64 value = 0;

    void serialize(auto& archive) { archive(event, value); }
};

struct LogLine {
    int event = 0; ///< The latest event when it was written.
    int codeLine = 0;
    QString text{};

    void serialize(auto& archive) { archive(event, codeLine, text); }
};

struct TaskTrace {
    AttemptId id;
    Fate fate = Fate::Succeeds;
    bool sampled = false;

    std::vector<Event> events;
    std::vector<TracedRecord> records;
    std::vector<RingState> rings;
    std::vector<TracedSpill> spills;
    std::vector<TracedRun> runs;
    std::vector<int> outputRuns; ///< The partitions of a map's `file.out`.
    std::vector<TracedMerge> merges;
    std::vector<TracedGroup> groups;
    std::vector<TracedFile> files;
    std::vector<LogLine> log;
    std::vector<CodeCall> calls; ///< In the order in which they began.
    /// The input records for which the mapper wrote nothing. Streaming counts only those in the
    /// sample.
    qint64 silentInputs = 0;
    /// Whether a Streaming task's mapper or reducer read ahead of what it printed, so that it is
    /// not known when it printed each pair.
    bool hasLostTrack = false;
    Counters counters;
    std::vector<std::vector<CounterChange>> counterChanges; ///< By slot.

    /// Where the job's code first tried to iterate again over values that it had already used up:
    /// the latest event at that time, and the line of code.
    int secondPassEvent = -1;
    int secondPassLine = 0;

    [[nodiscard]] bool succeeded() const
    {
        return !events.empty() && events.back().kind != EventKind::Abort;
    }

    /// The file that a record of this attempt went to, and what it added; nulls if it added
    /// nothing.
    [[nodiscard]] std::pair<const TracedFile*, const OutputPiece*> pieceOf(RecordRef record) const
    {
        for (const TracedFile& file : files) {
            const auto piece
                = std::ranges::lower_bound(file.pieces, record, {}, &OutputPiece::record);
            if (piece != file.pieces.end() && piece->record == record)
                return {&file, &*piece};
        }
        return {};
    }

    void serialize(auto& archive)
    {
        archive(id, fate, sampled, events, records, rings, spills, runs, outputRuns, merges, groups,
                files, log, calls, silentInputs, hasLostTrack, counters, counterChanges,
                secondPassEvent, secondPassLine);
    }
};

} // namespace engine
