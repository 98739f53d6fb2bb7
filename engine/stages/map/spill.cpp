#include "engine/stages/map/spill.h"

#include "engine/stages/shuffle/combiner.h"

namespace engine {
namespace {

void prefetch([[maybe_unused]] const char* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace

Spill::Spill(TaskContext& context, const RingBuffer& ring, SpillReason reason, int number,
             TracedPlaces traced)
    : m_context(context)
    , m_ring(ring)
    , m_number(number)
    , m_traced(std::move(traced))
    , m_traceIndex(context.recorder.spillStarted(reason, ring.lockedCount(), ring.state().locked()))
    , m_duration((ring.lockedCount() + speedOverMap - 1) / speedOverMap)
{
}

bool Spill::tick()
{
    ++m_ticks;
    runUpToStage((m_context.job.settings.reducers + 1) * m_ticks / m_duration);
    return m_ticks == m_duration;
}

MapOutput Spill::finish()
{
    runUpToStage(m_context.job.settings.reducers + 1);
    return std::move(m_file);
}

void Spill::runUpToStage(qint64 stage)
{
    for (; m_stagesDone < stage; ++m_stagesDone) {
        if (m_stagesDone == 0)
            sort();
        else
            writePartition();
    }
}

void Spill::sort()
{
    const SortedIndex& index = m_index.emplace(m_context, m_ring, m_traceIndex);
    std::vector<bool> isTraced(m_traced.empty() ? 0 : index.size());
    for (const auto& [age, ref] : m_traced)
        isTraced[age] = true;
    TracedPlaces byPlace;
    std::vector<RecordRef> order;
    for (int place = 0; byPlace.size() < m_traced.size(); ++place) {
        const int age = index.size() - 1 - index.position(place);
        if (!isTraced[age])
            continue;
        order.push_back(std::ranges::lower_bound(m_traced, std::pair(age, RecordRef{}))->second);
        byPlace.emplace_back(place, order.back());
    }
    m_traced = std::move(byPlace);
    m_context.recorder.sorted(m_traceIndex, std::move(order));
}

void Spill::writePartition()
{
    const int partition = static_cast<int>(m_file.size());
    SegmentWriter writer(m_context, RunKind::Spill, m_number, partition);
    const bool isEmpty = m_place == m_index->size() || m_index->partition(m_place) != partition;
    if (m_context.job.combines() && !isEmpty)
        runCombiner(m_context, *this, writer);
    else
        writer.writeAll(*this);
    m_file.push_back(writer.finish());
    m_context.recorder.segmentSpilled(m_traceIndex, m_file.back().run);
}

bool Spill::next(Record& record)
{
    if (m_place == m_index->size() || m_index->partition(m_place) != std::ssize(m_file))
        return false;
    // Taken in sorted order, the entries and records are scattered all over the ring. Ask the
    // processor to load them into its cache well before they are needed.
    if (constexpr int ahead = 12; m_place + 2 * ahead < m_index->size()) {
        prefetch(m_ring.lockedEntryAddress(m_index->position(m_place + 2 * ahead)));
        const RingBuffer::Entry coming = m_ring.lockedEntry(m_index->position(m_place + ahead));
        prefetch(m_ring.key(coming).data());
        prefetch(m_ring.key(coming).data() + coming.keySize + coming.valueSize);
    }
    const RingBuffer::Entry entry = m_ring.lockedEntry(m_index->position(m_place));
    const bool isTraced = m_nextTraced < m_traced.size() && m_traced[m_nextTraced].first == m_place;
    record = {m_ring.key(entry), m_ring.value(entry, m_joinedValue),
              isTraced ? m_traced[m_nextTraced++].second : RecordRef{}};
    ++m_place;
    return true;
}

} // namespace engine
