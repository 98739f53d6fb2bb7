#pragma once

#include <bit>
#include <concepts>
#include <utility>

namespace engine {

/// Something whose elements can be compared and exchanged by position.
template <typename T>
concept IndexSortable = requires(T& items, int a, int b) {
    { items.compare(a, b) } -> std::same_as<int>;
    items.swap(a, b);
};

/// A run of comparisons of one element, the pivot, with its neighbours in turn.
enum class Scan {
    Up,        ///< Rising places, each compared with the pivot.
    Down,      ///< Falling places, with the pivot as the first argument.
    Insertion, ///< Falling places, each compared with the pivot.
};

/// Sorts with the same comparisons and exchanges as Hadoop's spill sort, so that equal keys end up
/// in the same order: a three-way quicksort on the median of three, with insertion sort for short
/// ranges and heapsort where it would recurse too deep. It stays in bounds whatever `compare` says.
template <IndexSortable Items> class IndexSort {
public:
    static void sort(Items& items, int count)
    {
        if (count > 1) {
            const auto levels = std::bit_width(static_cast<unsigned>(count - 1));
            IndexSort(items).sortRange({0, count}, 4 * static_cast<int>(levels));
        }
    }

private:
    struct Range {
        int begin = 0;
        int end = 0;

        [[nodiscard]] int size() const { return end - begin; }
    };

    explicit IndexSort(Items& items) : m_items(items) {}

    void sortRange(Range range, int depthLeft)
    {
        constexpr int longestForInsertion = 12;
        while (range.size() > longestForInsertion) {
            if (depthLeft-- == 0) {
                heapSort(range);
                return;
            }
            auto [below, above] = partition(range);
            const bool belowFirst = below.size() < above.size();
            sortRange(belowFirst ? below : above, depthLeft);
            range = belowFirst ? above : below;
        }
        for (int next = range.begin + 1; next < range.end; ++next) {
            startScans();
            for (int at = next;
                 at > range.begin && scan(at - 1, at, range.begin, Scan::Insertion) > 0; --at)
                m_items.swap(at - 1, at);
        }
    }

    /// Whether `Items` has `startScans`, as BatchedSort does. Such items are told which comparisons
    /// belong to a scan, and how far the scan can go.
    static constexpr bool looksAhead = requires(Items& items) { items.startScans(); };

    void startScans()
    {
        if constexpr (looksAhead)
            m_items.startScans();
    }

    int scan(int place, int pivot, [[maybe_unused]] int limit, Scan kind)
    {
        if constexpr (looksAhead)
            return m_items.scan(place, pivot, limit, kind);
        else
            return kind == Scan::Down ? m_items.compare(pivot, place)
                                      : m_items.compare(place, pivot);
    }

    void putInOrder(int lesser, int greater)
    {
        if (m_items.compare(lesser, greater) > 0)
            m_items.swap(lesser, greater);
    }

    /// Splits the range around a pivot kept at its start. Keys equal to the pivot collect at the
    /// two ends, and then move to the middle.
    std::pair<Range, Range> partition(Range range)
    {
        const int pivot = range.begin;
        const int middle = range.begin + range.size() / 2;
        putInOrder(middle, pivot);
        putInOrder(middle, range.end - 1);
        putInOrder(pivot, range.end - 1);

        startScans();
        Range unequal{pivot + 1, range.end};
        int low = pivot + 1;
        for (int high = range.end - 1;; m_items.swap(low++, high--)) {
            for (int sign = 0; low <= high && (sign = scan(low, pivot, high, Scan::Up)) <= 0;
                 ++low) {
                if (sign == 0)
                    m_items.swap(unequal.begin++, low);
            }
            for (int sign = 0; high > low && (sign = scan(high, pivot, low + 1, Scan::Down)) <= 0;
                 --high) {
                if (sign == 0)
                    m_items.swap(--unequal.end, high);
            }
            if (low >= high)
                break;
        }

        Range equal{low, low};
        while (unequal.begin > range.begin)
            m_items.swap(--unequal.begin, --equal.begin);
        while (unequal.end < range.end)
            m_items.swap(unequal.end++, equal.end++);
        return {{range.begin, equal.begin}, {equal.end, range.end}};
    }

    void heapSort(Range range)
    {
        // The heap is built level by level from the bottom, each level from left to right.
        const auto size = static_cast<unsigned>(range.size());
        for (int width = static_cast<int>(std::bit_floor(size) / 2); width > 0; width /= 2) {
            for (int node = width - 1; node < 2 * width - 1; ++node)
                sink(range, node);
        }
        while (range.size() > 1) {
            m_items.swap(range.begin, --range.end);
            sink(range, 0);
        }
    }

    void sink(Range heap, int node)
    {
        for (int child = 2 * node + 1; child < heap.size(); child = 2 * node + 1) {
            if (child + 1 < heap.size()
                && m_items.compare(heap.begin + child, heap.begin + child + 1) < 0)
                ++child;
            if (m_items.compare(heap.begin + node, heap.begin + child) >= 0)
                return;
            m_items.swap(heap.begin + node, heap.begin + child);
            node = child;
        }
    }

    Items& m_items;
};

} // namespace engine
