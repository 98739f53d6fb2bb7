#pragma once

#include "engine/stages/map/index_sort.h"
#include "engine/stages/map/sorted_index.h"

namespace engine {

/// Sorts an index whose keys are compared by the job's own code. A call into that code costs
/// several times as much as the comparison itself. To save calls, all the keys that a scan is about
/// to reach are compared with the pivot in one call. The sort makes the same moves as it would
/// without this batching.
class BatchedSort {
public:
    BatchedSort(SortedIndex& index, KeyTable& keys, SignOfLife& life)
        : m_index(index), m_keys(keys), m_life(life)
    {
    }

    [[nodiscard]] int compare(int a, int b)
    {
        m_life.work();
        const int byPartition = m_index.partition(a) - m_index.partition(b);
        return byPartition != 0 ? byPartition
                                : m_keys.compare(m_index.position(a), m_index.position(b));
    }
    void swap(int a, int b) { m_index.swap(a, b); }

    void startScans() { m_ahead[0].left = m_ahead[1].left = 0; }

    /// `limit` is the farthest place that this scan can still reach.
    [[nodiscard]] int scan(int place, int pivot, int limit, Scan kind)
    {
        Ahead& ahead = m_ahead[kind == Scan::Up ? 0 : 1];
        if (ahead.left == 0)
            look(ahead, place, pivot, limit, kind);
        --ahead.left;
        const int byPartition = m_index.partition(place) - m_index.partition(pivot);
        if (byPartition == 0)
            return ahead.signs[ahead.first++];
        return kind == Scan::Down ? -byPartition : byPartition;
    }

private:
    /// Comparison results worked out in advance for the next places in one direction. They stay
    /// valid because a scan visits each place once, in order, and no place changes before its
    /// visit.
    struct Ahead {
        int first = 0;
        int left = 0;
        std::array<qint32, KeyTable::largestBatch> signs{};
    };

    void look(Ahead& ahead, int place, int pivot, int limit, Scan kind)
    {
        // Compare only about half of the remaining places, as a scan seldom goes much further.
        const int reach = std::abs(limit - place) + 1;
        ahead.left = std::min({reach, reach / 2 + 3, int{KeyTable::largestBatch}});
        ahead.first = 0;
        size_t count = 0;
        for (int step = 0; step < ahead.left; ++step, place += kind == Scan::Up ? 1 : -1) {
            if (m_index.partition(place) == m_index.partition(pivot))
                ahead.signs[count++] = m_index.position(place);
        }
        m_life.work();
        m_keys.compareAll(std::span(ahead.signs).first(count), m_index.position(pivot),
                          kind == Scan::Down);
    }

    SortedIndex& m_index;
    KeyTable& m_keys;
    SignOfLife& m_life;
    std::array<Ahead, 2> m_ahead;
};

} // namespace engine
