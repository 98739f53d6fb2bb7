#pragma once

#include "engine/stages/key_order.h"
#include "engine/stages/map/ring_buffer.h"
#include "engine/stages/task_context.h"

namespace engine {

/// The order of a spill's records by partition and then key. The records' bytes never move.
class SortedIndex {
public:
    /// Sorts the ring's locked records. The comparisons go to the trace's `spill` if it wants them.
    SortedIndex(TaskContext& context, const RingBuffer& ring, int spill);

    [[nodiscard]] int size() const { return static_cast<int>(m_items.size()); }
    /// The position in the ring's locked index of the record that sorts at `place`.
    [[nodiscard]] int position(int place) const { return m_items[place].position; }
    [[nodiscard]] int partition(int place) const
    {
        return static_cast<int>(m_items[place].high >> 48U);
    }

    // What IndexSort works through.
    [[nodiscard]] int compare(int a, int b) const
    {
        const Item& left = m_items[a];
        const Item& right = m_items[b];
        if (left.high != right.high)
            return left.high < right.high ? -1 : 1;
        if (left.low != right.low)
            return left.low < right.low ? -1 : 1;
        return static_cast<quint8>(left.low) == cutShort ? compareKeys(left, right) : 0;
    }
    void swap(int a, int b) { std::swap(m_items[a], m_items[b]); }

private:
    /// A record's partition and the start of its key, packed into two numbers so that most
    /// comparisons need not read the ring. The last byte of `low` is `cutShort` if the numbers do
    /// not hold the whole key. A tie must then be broken by comparing the keys themselves.
    struct Item {
        quint64 high = 0;
        quint32 low = 0;
        qint32 position = 0;
    };
    static constexpr quint8 cutShort = 0xFF;

    [[nodiscard]] Item itemAt(int position) const;
    [[nodiscard]] int compareKeys(const Item& a, const Item& b) const;

    const RingBuffer& m_ring;
    KeyOrder m_order;
    std::vector<Item> m_items;
};

} // namespace engine
