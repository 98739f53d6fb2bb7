#include "engine/stages/map/map_output_buffer.h"

#include "engine/model/failure.h"
#include "engine/stages/shuffle/merge_passes.h"
#include "engine/system/text.h"

namespace engine {

MapOutputBuffer::MapOutputBuffer(TaskContext& context) : m_context(context)
{
    const Settings& settings = context.job.settings;
    m_ring.emplace(settings.bufferBytes, settings.softLimit(), static_cast<Spiller&>(*this));
    context.recorder.watchRing([this] { return m_ring ? m_ring->state() : RingState{}; });
}

MapOutputBuffer::~MapOutputBuffer()
{
    m_context.recorder.watchRing({});
}

int MapOutputBuffer::checkedPartition(const Written& pair, qint32 hash) const
{
    const JobContext& job = m_context.job;
    const int reducers = job.settings.reducers;
    if (!pair.partition)
        return (hash & std::numeric_limits<qint32>::max()) % reducers;
    if (*pair.partition >= 0 && *pair.partition < reducers)
        return *pair.partition;
    const WritableType& type = job.spec.mapOutput.key;
    const QString key = type.isBean ? fromUtf8(pair.keyText) : type.show(pair.key);
    throw FailureError(
        {.message = fill("Illegal partition for %1 (%2)", shortened(key, 200), *pair.partition),
         .advice
         = fill(Tr::tr("With %1 reducers, the partitioner must give a number from 0 to %2."),
                reducers, reducers - 1),
         .cause = *pair.partition < 0 ? Cause::NegativePartition : Cause::Other,
         .codeLine = job.spec.function(Role::Partitioner).firstLine});
}

void MapOutputBuffer::write(const Written& pair)
{
    const WritableType& keyType = m_context.job.spec.mapOutput.key;
    qint32 hash = pair.hash.value_or(0);
    if (!pair.partition && !keyType.isBean && m_context.job.settings.reducers > 1)
        hash = hashField(keyType.kind(), pair.key);
    const int partition = checkedPartition(pair, hash);
    Record record{pair.key, pair.value};
    record.ref = m_context.recorder.mapped(record, partition, hash);

    const auto placement = m_ring->append(record, partition, m_context.counters);
    ++m_context.counters[Counter::MapOutputRecords];
    m_context.life.wrote(record.size());
    if (!placement) {
        spillAlone(record, partition);
        return;
    }
    m_context.counters[Counter::MapOutputBytes] += record.size();
    if (record.ref) {
        m_traced.emplace_back(m_recordsInRing, record.ref);
        m_context.recorder.stored(record.ref, placement->dataAt, placement->indexAt);
    }
    ++m_recordsInRing;
    if (m_spill && m_spill->tick())
        endSpill();
}

int MapOutputBuffer::countSpill(qint64 records)
{
    const qint64 most
        = std::min<qint64>(limits::spills, limits::segments / m_context.job.settings.reducers);
    if (std::ssize(m_spillCounts) == most) {
        fail(fill(Tr::tr("The map spilled more than %1 times"), most),
             Tr::tr("Use a larger buffer, or look for a loop that writes without end."));
    }
    m_spillCounts.push_back(records);
    return static_cast<int>(m_spillCounts.size()) - 1;
}

void MapOutputBuffer::startSpill(SpillReason reason)
{
    const int number = countSpill(std::exchange(m_recordsInRing, 0));
    m_spill.emplace(m_context, *m_ring, reason, number, std::exchange(m_traced, {}));
}

void MapOutputBuffer::waitForSpill()
{
    m_context.recorder.mark(EventKind::Wait, m_spill->traceIndex());
    endSpill();
}

void MapOutputBuffer::endSpill()
{
    m_spillFiles.push_back(m_spill->finish());
    m_ring->release();
    m_context.recorder.mark(EventKind::SpillDone, m_spill->traceIndex());
    m_spill.reset();
    m_context.life.spillFinished();
}

void MapOutputBuffer::spillAlone(const Record& record, int partition)
{
    const int number = countSpill(1);
    m_context.recorder.stored(record.ref, -1, -1);
    const int spill = m_context.recorder.spillStarted(SpillReason::Oversize, 1, record.size());
    MapOutput& file = m_spillFiles.emplace_back();
    for (int each = 0; each < m_context.job.settings.reducers; ++each) {
        SegmentWriter writer(m_context, RunKind::Spill, number, each);
        if (each == partition)
            writer.write(record);
        // For a record that is spilled alone, Hadoop counts how far the file grows. That includes
        // the two lengths in front of the key and the value.
        m_context.counters[Counter::MapOutputBytes] += writer.flush();
        file.push_back(writer.finish());
        m_context.recorder.segmentSpilled(spill, file.back().run);
    }
    m_context.recorder.mark(EventKind::SpillDone, spill);
    m_context.life.spillFinished();
}

MapOutput MapOutputBuffer::finish()
{
    const auto drain = [this] {
        m_context.life.read();
        if (m_spill)
            endSpill();
    };
    drain();
    m_ring->spillRest();
    drain();
    m_ring.reset();
    m_context.life.read();

    MapOutput output = m_spillFiles.size() == 1 ? std::move(m_spillFiles.front()) : mergeSpills();
    std::vector<int> runs;
    for (const Segment& segment : output) {
        m_context.counters[Counter::MapOutputMaterializedBytes] += segment.fileLength();
        runs.push_back(segment.run);
    }
    m_context.recorder.mapFinished(std::move(runs));
    return output;
}

MapOutput MapOutputBuffer::mergeSpills()
{
    const Settings& settings = m_context.job.settings;
    const qsizetype spills = std::ssize(m_spillFiles);
    const bool combine
        = m_context.job.combines() && spills > 0 && spills >= settings.minSpillsToCombine;
    MapOutput output;
    for (int partition = 0; partition < settings.reducers; ++partition) {
        std::vector<Segment> segments;
        segments.reserve(m_spillFiles.size());
        for (MapOutput& file : m_spillFiles)
            segments.push_back(std::move(file[partition]));
        if (spills > settings.sortFactor)
            std::ranges::stable_sort(segments, {}, &Segment::length);
        segments = mergeDownToOnePass(m_context, std::move(segments), partition);
        output.push_back(mergeInto(m_context, std::move(segments),
                                   {m_context, RunKind::MapOutput, m_context.id.task, partition},
                                   combine));
    }
    return output;
}

} // namespace engine
