#pragma once

#include "engine/model/writable_type.h"
#include "engine/trace/task_trace.h"

#include "engine/trace/schedule.h"
#include <functional>

namespace engine {

class TaskCode;

/// Which of an attempt's records its trace keeps. Spills, merges and copies are always kept.
struct Sampling {
    qint64 stride = 1; ///< After the first few input records, one in every `stride` is kept.
    qint64 quota = 0;  ///< No more records are kept once the attempt has made this many.
    /// In addition, up to `keyQuota` of a mapper's pairs are kept if their key, shown as a
    /// `keyType`, equals `key`.
    qint64 keyQuota = 0;
    WritableType keyType{};
    std::string key{};
};

/// What a mapper's pairs have to do with the record that it has read last.
enum class Tie {
    AtHand,  ///< They come from it.
    Batch,   ///< They come from it or from records before it, none of which is in the trace.
    Unknown, ///< They may come from any record so far.
};

/// Records in the trace what one attempt does, as the engine reports it. A default-constructed
/// Recorder records nothing. A RecordRef identifies the same record from call to call, and the
/// `int` arguments are indices into the trace.
class Recorder {
public:
    Recorder() = default;
    /// Borrows the trace, which is number `task` of the run, and the attempt's live counters.
    Recorder(TaskTrace& trace, int task, const Counters& counters, Sampling sampling);

    /// The attempt's latest event. It is false if nothing is recorded.
    [[nodiscard]] EventRef moment() const
    {
        return isOn() ? EventRef{m_task, latestEvent()} : EventRef{};
    }
    [[nodiscard]] bool isOn() const { return m_trace != nullptr; }
    void watchCode(TaskCode& code) { m_code = &code; }
    /// Calls `listener` after each event. It may be empty.
    void tellEvents(std::function<void()> listener) { m_listener = std::move(listener); }
    void watchRing(std::function<RingState()> state) { m_ringState = std::move(state); }

    /// An event that concerns no one record.
    void mark(EventKind kind, int item = -1, int part = -1);
    void logged(const QString& text);
    void iteratedTwice();

    [[nodiscard]] bool keepsInput(qint64 ordinal) const;
    /// Holds for the records that are read, and the pairs that are written, from now on.
    void tieWrites(Tie tie) { m_tie = tie; }
    /// The task's code reads ahead, so no record can be said to have given no pair.
    void loseTrack();
    void read(const Record& record, int range, qint64 ordinal);
    void endOfInput();
    /// A mapper wrote a pair. It becomes an event when it is `stored` or goes to `output`.
    RecordRef mapped(const Record& record, int partition, qint32 hash);
    void stored(RecordRef ref, qint32 dataAt, qint32 indexAt);

    int spillStarted(SpillReason reason, qint64 count, qint64 bytes);
    [[nodiscard]] bool wantsComparisons(int spill) const;
    void compared(int spill, int left, int right, int sign);
    void swapped(int spill, int left, int right);
    void sorted(int spill, std::vector<RecordRef> order);
    void segmentSpilled(int spill, int run);

    int runOpened(RunKind kind, int number, int partition);
    /// Takes all of `content` but its kind, number and partition.
    void runFilled(int run, TracedRun content);
    void mapFinished(std::vector<int> outputRuns);

    int mergeStarted(std::vector<int> inputs, int output, bool combines);
    void mergeTook(int merge, RecordRef ref, int source);
    void mergeFinished(int merge);

    /// `run` is where a combiner's output goes.
    void groupOpened(Origin stage, int run);
    void groupTook(const Record& record);
    RecordRef groupWrote(const Record& record, int partition);
    void groupClosed();
    /// The open group's index in the trace, or -1.
    [[nodiscard]] int openGroup() const { return m_group ? m_groupIndex : -1; }

    // A script often prints a group's result only once it has read the next group's first line.

    static constexpr int unknownGroup = -1;
    static constexpr int untracedGroup = -2;
    /// The next `groupWrote` is of this group, which need not be the open one.
    void tieNextWrite(int group) { m_writingGroup = group; }
    /// While this is on, a combiner's closed groups wait for their events. Each call gives those
    /// that are waiting theirs.
    void delayCombines(bool delays);

    /// A pair goes to the output format. Whatever is written to files from now until `outputDone`
    /// is recorded as coming from that pair.
    void output(RecordRef ref);
    void outputDone() { m_outputRecord = {}; }
    void fileCreated(const QString& name);
    void fileGrew(int file, Bytes bytes, bool isText);
    /// The size that the file has in the end, if that is not the sum of what was written to it.
    void fileEnded(int file, qint64 size, bool isUnclosed);

private:
    void addEvent(Event event);
    [[nodiscard]] bool isSampled(qint64 ordinal) const;
    void addInput();
    void closeInput();
    [[nodiscard]] bool takesWantedKey(Bytes key);
    RecordRef addRecord(Origin origin, const Record& record, int cause, int partition);
    [[nodiscard]] int codeLine() const;
    [[nodiscard]] int latestEvent() const { return static_cast<int>(m_trace->events.size()) - 1; }
    [[nodiscard]] bool showsEachTake(const TracedMerge& merge) const;

    TaskTrace* m_trace = nullptr;
    int m_task = 0;
    const Counters* m_counters = nullptr;
    Sampling m_sampling;
    TaskCode* m_code = nullptr;
    std::function<RingState()> m_ringState;
    std::function<void()> m_listener;

    /// The current input record, kept in case the mapper writes a pair with the wanted key from it.
    Record m_input;
    int m_inputRange = 0;
    qint64 m_inputOrdinal = 0;
    std::string m_shownKey;
    int m_inputRecord = -1;
    bool m_inputIsSilent = false;
    bool m_inputSkipped
        = false; ///< The record at hand is not in the sample, nor is what it writes.
    Tie m_tie = Tie::AtHand;
    qint64 m_untiedWrites = 0;

    std::vector<RecordRef> m_unspilled;
    /// The open group. It is added to the trace when it closes, if it has traced records.
    std::optional<TracedGroup> m_group;
    int m_groupIndex = -1;
    std::optional<int> m_writingGroup;
    bool m_delaysCombines = false;
    std::vector<int> m_delayedCombines;
    RecordRef m_outputRecord;
};

} // namespace engine
