#include "engine/stages/map/sorted_index.h"

#include "engine/stages/map/batched_sort.h"
#include "engine/stages/map/index_sort.h"

namespace engine {
namespace {

/// The limits for using a KeyTable. With fewer records, building the table takes more time than it
/// saves. With more bytes, the table would not fit in the memory that the job's code may use.
constexpr int leastForKeyTable = 500;
constexpr qint64 mostForKeyTable = 128 * megabyte;

struct WatchedSort {
    SortedIndex& index;
    Recorder& recorder;
    int spill;

    int compare(int a, int b)
    {
        const int sign = index.compare(a, b);
        recorder.compared(spill, a, b, std::clamp(sign, -1, 1));
        return sign;
    }

    void swap(int a, int b)
    {
        index.swap(a, b);
        recorder.swapped(spill, a, b);
    }
};

} // namespace

SortedIndex::SortedIndex(TaskContext& context, const RingBuffer& ring, int spill)
    : m_ring(ring), m_order(context.job.spec, Role::SortComparator, *context.code)
{
    m_items.reserve(ring.lockedCount());
    for (int position = 0; position < ring.lockedCount(); ++position)
        m_items.push_back(itemAt(position));
    if (context.recorder.wantsComparisons(spill)) {
        WatchedSort watched{*this, context.recorder, spill};
        IndexSort<WatchedSort>::sort(watched, size());
    } else if (!m_order.builtIn() && size() >= leastForKeyTable
               && ring.state().locked() <= mostForKeyTable) {
        const auto keys = context.code->loadKeys(
            size(), [&](int position) { return ring.key(ring.lockedEntry(position)); });
        BatchedSort batched(*this, *keys, context.life);
        IndexSort<BatchedSort>::sort(batched, size());
    } else {
        IndexSort<SortedIndex>::sort(*this, size());
    }
    context.life.work();
}

SortedIndex::Item SortedIndex::itemAt(int position) const
{
    static_assert(limits::reducers <= std::numeric_limits<quint16>::max());
    const RingBuffer::Entry entry = m_ring.lockedEntry(position);
    std::array<char, 12> packed{};
    qToBigEndian(static_cast<quint16>(entry.partition), packed.data());
    Bytes key = m_ring.key(entry);
    const auto kind = m_order.builtIn();
    if (!kind) {
        packed.back() = static_cast<char>(cutShort);
    } else if (*kind == FieldKind::Text) {
        constexpr size_t room = 9;
        const Bytes text = takeText(key);
        text.copy(&packed[2], room);
        packed.back() = static_cast<char>(text.size() <= room ? text.size() : cutShort);
    } else {
        qToBigEndian(fieldRank(*kind, key), &packed[2]);
    }
    return {qFromBigEndian<quint64>(packed.data()), qFromBigEndian<quint32>(&packed[8]), position};
}

int SortedIndex::compareKeys(const Item& a, const Item& b) const
{
    return m_order.compare(m_ring.key(m_ring.lockedEntry(a.position)),
                           m_ring.key(m_ring.lockedEntry(b.position)));
}

} // namespace engine
