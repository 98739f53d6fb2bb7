#include "engine/stages/recorder.h"

#include "engine/stages/job_code.h"

#include <algorithm>

namespace engine {
namespace {

constexpr qint64 leadingRecordsKept = 3;

template <typename T> int append(std::vector<T>& list, T entry)
{
    list.push_back(std::move(entry));
    return static_cast<int>(list.size()) - 1;
}

} // namespace

Recorder::Recorder(TaskTrace& trace, int task, const Counters& counters, Sampling sampling)
    : m_trace(&trace), m_task(task), m_counters(&counters), m_sampling(std::move(sampling))
{
}

void Recorder::addEvent(Event event)
{
    const bool movesRing = event.kind == EventKind::Write || event.kind == EventKind::SpillStart
        || event.kind == EventKind::SpillDone || event.kind == EventKind::Start
        || event.kind == EventKind::Wait || m_trace->sampled;
    if (m_ringState && (movesRing || m_trace->rings.empty()))
        m_trace->rings.push_back(m_ringState());
    event.ring = static_cast<int>(m_trace->rings.size()) - 1;
    const int index = append(m_trace->events, event);

    m_trace->counterChanges.resize(m_counters->size());
    for (int slot = 0; slot < m_counters->size(); ++slot) {
        auto& changes = m_trace->counterChanges[slot];
        if (m_counters->at(slot) != (changes.empty() ? 0 : changes.back().value))
            changes.push_back({index, m_counters->at(slot)});
    }
    if (m_listener)
        m_listener();
}

RecordRef Recorder::addRecord(Origin origin, const Record& record, int cause, int partition)
{
    if (std::ssize(m_trace->records) >= m_sampling.quota) {
        m_trace->sampled = true;
        return {};
    }
    return {m_task,
            append(m_trace->records,
                   {.origin = origin,
                    .key = copyOf(record.key.substr(0, TracedRecord::keptBytes)),
                    .value = copyOf(record.value.substr(0, TracedRecord::keptBytes)),
                    .keySize = static_cast<qint32>(record.key.size()),
                    .valueSize = static_cast<qint32>(record.value.size()),
                    .cause = cause,
                    .partition = partition,
                    .codeLine = origin == Origin::Input ? 0 : codeLine(),
                    .shown = m_code == nullptr ? ShownPair{} : m_code->shownPair(origin),
                    .isAfterInput = origin == Origin::Reduce && !m_group})};
}

int Recorder::codeLine() const
{
    return m_code == nullptr ? 0 : m_code->currentLine();
}

void Recorder::mark(EventKind kind, int item, int part)
{
    if (!isOn())
        return;
    if (kind == EventKind::Abort && m_group && m_groupIndex >= 0)
        m_trace->groups[m_groupIndex] = *m_group;
    addEvent({.kind = kind, .item = item, .part = part});
}

void Recorder::logged(const QString& text)
{
    if (isOn())
        m_trace->log.push_back({std::max(0, latestEvent()), codeLine(), text});
}

void Recorder::iteratedTwice()
{
    if (isOn() && m_trace->secondPassEvent < 0) {
        m_trace->secondPassEvent = latestEvent();
        m_trace->secondPassLine = codeLine();
    }
}

bool Recorder::isSampled(qint64 ordinal) const
{
    return ordinal < leadingRecordsKept || ordinal % m_sampling.stride == 0;
}

bool Recorder::keepsInput(qint64 ordinal) const
{
    return isOn() && isSampled(ordinal) && std::ssize(m_trace->records) < m_sampling.quota;
}

void Recorder::loseTrack()
{
    if (!isOn() || std::exchange(m_trace->hasLostTrack, true))
        return;
    m_inputIsSilent = false;
    m_trace->silentInputs = 0;
    for (TracedRecord& record : m_trace->records)
        record.isSilent = false;
}

void Recorder::read(const Record& record, int range, qint64 ordinal)
{
    if (!isOn())
        return;
    closeInput();
    m_inputIsSilent = m_tie == Tie::AtHand;
    m_input = record;
    m_inputRange = range;
    m_inputOrdinal = ordinal;
    m_inputRecord = -1;
    if (isSampled(ordinal))
        addInput();
    m_inputSkipped = m_inputRecord < 0;
    m_trace->sampled = m_trace->sampled || m_inputSkipped;
}

void Recorder::addInput()
{
    const RecordRef ref = addRecord(Origin::Input, m_input, -1, -1);
    if (!ref)
        return;
    m_inputRecord = ref.index;
    m_trace->records.back().range = m_inputRange;
    m_trace->records.back().ordinal = m_inputOrdinal;
    addEvent({.kind = EventKind::Read, .record = ref});
}

bool Recorder::takesWantedKey(Bytes key)
{
    if (m_sampling.keyQuota == 0)
        return false;
    m_shownKey.clear();
    m_sampling.keyType.appendShown(m_shownKey, key);
    if (m_shownKey != m_sampling.key)
        return false;
    // Room for the pair, its line, and what a combiner makes of it in a spill and in a merge.
    --m_sampling.keyQuota;
    m_sampling.quota += 4;
    if (m_inputSkipped && m_inputRecord < 0 && m_tie == Tie::AtHand)
        addInput();
    return true;
}

void Recorder::closeInput()
{
    if (!std::exchange(m_inputIsSilent, false))
        return;
    ++m_trace->silentInputs;
    if (m_inputRecord >= 0)
        m_trace->records[m_inputRecord].isSilent = true;
}

void Recorder::endOfInput()
{
    closeInput();
    m_inputRecord = -1;
    m_inputSkipped = false;
}

RecordRef Recorder::mapped(const Record& record, int partition, qint32 hash)
{
    m_inputIsSilent = false;
    if (!isOn())
        return {};
    const bool isTied = m_tie == Tie::AtHand;
    const bool isKept
        = isTied ? !m_inputSkipped : m_tie == Tie::Unknown && isSampled(m_untiedWrites++);
    if (!takesWantedKey(record.key) && !isKept) {
        m_trace->sampled = true;
        return {};
    }
    const RecordRef ref = addRecord(Origin::Map, record, isTied ? m_inputRecord : -1, partition);
    if (ref)
        m_trace->records.back().hash = hash;
    return ref;
}

void Recorder::stored(RecordRef ref, qint32 dataAt, qint32 indexAt)
{
    if (!ref)
        return;
    m_trace->records[ref.index].dataAt = dataAt;
    m_trace->records[ref.index].indexAt = indexAt;
    m_unspilled.push_back(ref);
    addEvent({.kind = EventKind::Write, .record = ref});
}

int Recorder::spillStarted(SpillReason reason, qint64 count, qint64 bytes)
{
    if (!isOn())
        return -1;
    const int spill = append(m_trace->spills,
                             {.reason = reason,
                              .count = count,
                              .bytes = bytes,
                              .written = std::exchange(m_unspilled, {})});
    if (reason == SpillReason::Oversize)
        m_trace->spills.back().sorted = m_trace->spills.back().written;
    mark(EventKind::SpillStart, spill);
    return spill;
}

bool Recorder::wantsComparisons(int spill) const
{
    constexpr int mostSpillsWithComparisons = 20;
    return isOn() && !m_trace->sampled && spill < mostSpillsWithComparisons
        && m_trace->spills[spill].count <= TracedSpill::mostRecordsWithComparisons;
}

void Recorder::compared(int spill, int left, int right, int sign)
{
    mark(EventKind::Compare, spill,
         append(m_trace->spills[spill].comparisons, {.left = left, .right = right, .sign = sign}));
}

void Recorder::swapped(int spill, int left, int right)
{
    if (left != right)
        m_trace->spills[spill].comparisons.back().swaps.emplace_back(left, right);
}

void Recorder::sorted(int spill, std::vector<RecordRef> order)
{
    if (!isOn())
        return;
    m_trace->spills[spill].sorted = std::move(order);
    mark(EventKind::Sort, spill);
}

void Recorder::segmentSpilled(int spill, int run)
{
    if (!isOn())
        return;
    const int partition = append(m_trace->spills[spill].runs, run);
    if (m_trace->runs[run].count > 0)
        mark(EventKind::Segment, spill, partition);
}

int Recorder::runOpened(RunKind kind, int number, int partition)
{
    return isOn() ? append(m_trace->runs, {.kind = kind, .number = number, .partition = partition})
                  : -1;
}

void Recorder::runFilled(int run, TracedRun content)
{
    if (!isOn())
        return;
    TracedRun& traced = m_trace->runs[run];
    std::tie(content.kind, content.number, content.partition)
        = std::tie(traced.kind, traced.number, traced.partition);
    traced = std::move(content);
}

void Recorder::mapFinished(std::vector<int> outputRuns)
{
    if (!isOn())
        return;
    m_trace->outputRuns = std::move(outputRuns);
    mark(EventKind::MapDone);
}

bool Recorder::showsEachTake(const TracedMerge& merge) const
{
    return merge.inputs.size() > 1 && m_trace->runs[merge.output].kind != RunKind::Stream;
}

int Recorder::mergeStarted(std::vector<int> inputs, int output, bool combines)
{
    if (!isOn())
        return -1;
    const int merge = append(m_trace->merges,
                             {.inputs = std::move(inputs), .output = output, .combines = combines});
    const TracedMerge& traced = m_trace->merges.back();
    TracedRun& result = m_trace->runs[output];
    if (result.kind == RunKind::Stream) {
        for (const int input : traced.inputs) {
            result.count += m_trace->runs[input].count;
            result.bytes += m_trace->runs[input].bytes;
        }
    }
    if (traced.inputs.size() > 1 || (combines && !traced.inputs.empty()))
        mark(EventKind::MergeStart, merge);
    return merge;
}

void Recorder::mergeTook(int merge, RecordRef ref, int source)
{
    if (!ref)
        return;
    TracedMerge& traced = m_trace->merges[merge];
    const int position = append(traced.order, ref);
    traced.sources.push_back(source);
    if (m_trace->runs[traced.output].kind == RunKind::Stream)
        m_trace->runs[traced.output].records.push_back(ref);
    if (showsEachTake(traced))
        addEvent({.kind = EventKind::MergeTake, .item = merge, .part = position, .record = ref});
}

void Recorder::mergeFinished(int merge)
{
    if (isOn() && !m_trace->merges[merge].inputs.empty())
        mark(EventKind::MergeDone, merge);
}

void Recorder::groupOpened(Origin stage, int run)
{
    if (!isOn())
        return;
    m_group = {.stage = stage, .run = run};
    m_groupIndex = -1;
}

void Recorder::groupTook(const Record& record)
{
    if (!m_group)
        return;
    ++m_group->inputCount;
    m_group->inputBytes += record.size();
    if (!record.ref)
        return;
    if (m_groupIndex < 0)
        m_groupIndex = append(m_trace->groups, {});
    const int position = append(m_group->inputs, record.ref);
    if (m_group->stage == Origin::Reduce)
        addEvent({.kind = EventKind::Value,
                  .item = m_groupIndex,
                  .part = position,
                  .record = record.ref});
}

RecordRef Recorder::groupWrote(const Record& record, int partition)
{
    if (!isOn())
        return {};
    const Origin origin = partition < 0 ? Origin::Reduce : Origin::Combine;
    const std::optional<int> tied = std::exchange(m_writingGroup, std::nullopt);
    if (tied == untracedGroup)
        return {};
    if (tied ? tied == unknownGroup : !m_group) // As from `setup` or `cleanup`.
        return addRecord(origin, record, -1, partition);
    const int index = tied.value_or(m_groupIndex);
    TracedGroup& group = m_group && index == m_groupIndex ? *m_group : m_trace->groups[index];
    ++group.outputCount;
    group.outputBytes += record.size();
    const RecordRef ref = index < 0 ? RecordRef{} : addRecord(origin, record, index, partition);
    if (ref)
        group.outputs.push_back(ref);
    return ref;
}

void Recorder::delayCombines(bool delays)
{
    m_delaysCombines = delays;
    for (const int group : std::exchange(m_delayedCombines, {}))
        addEvent({.kind = EventKind::Combine, .item = group});
}

void Recorder::groupClosed()
{
    if (m_group && m_groupIndex >= 0) {
        const bool combined = m_group->stage == Origin::Combine;
        m_trace->groups[m_groupIndex] = std::move(*m_group);
        if (combined && m_delaysCombines)
            m_delayedCombines.push_back(m_groupIndex);
        else if (combined)
            addEvent({.kind = EventKind::Combine, .item = m_groupIndex});
    }
    m_group.reset();
}

void Recorder::output(RecordRef ref)
{
    m_outputRecord = ref;
    if (ref)
        addEvent({.kind = EventKind::Output, .record = ref});
}

void Recorder::fileCreated(const QString& name)
{
    if (isOn())
        m_trace->files.push_back({.name = name});
}

void Recorder::fileEnded(int file, qint64 size, bool isUnclosed)
{
    if (!isOn())
        return;
    TracedFile& traced = m_trace->files[file];
    traced.size = size;
    traced.lines = size == 0 ? 0 : traced.lines;
    traced.isUnclosed = isUnclosed;
}

void Recorder::fileGrew(int file, Bytes bytes, bool isText)
{
    if (!isOn())
        return;
    TracedFile& traced = m_trace->files[file];
    traced.size += std::ssize(bytes);
    if (m_outputRecord) {
        if (traced.pieces.empty() || traced.pieces.back().record != m_outputRecord)
            traced.pieces.push_back({.record = m_outputRecord, .line = traced.lines + 1});
        OutputPiece& piece = traced.pieces.back();
        piece.end = traced.size;
        if (isText && piece.text.size() < qsizetype{TracedRecord::keptBytes})
            piece.text += copyOf(bytes.substr(0, TracedRecord::keptBytes));
    }
    traced.lines += isText ? std::ranges::count(bytes, '\n')
                           : static_cast<qint64>(static_cast<bool>(m_outputRecord));
}

} // namespace engine
