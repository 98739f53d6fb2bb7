#pragma once

#include "engine/trace/phase.h"
#include "engine/trace/task_trace.h"

namespace engine {

/// When things happened in one attempt, as indices of its events. With these, the attempt's state
/// at any moment can be looked up without replaying the events before it.
struct Landmarks {
    static constexpr int never = std::numeric_limits<int>::max();

    struct Interval {
        int start = never;
        int end = never;

        [[nodiscard]] bool contains(int event) const { return start <= event && event < end; }
    };

    explicit Landmarks(const TaskTrace& task);

    std::vector<Phase> phases;    ///< By event.
    std::vector<int> recordBorn;  ///< By record.
    std::vector<Interval> spills; ///< By spill; likewise `spillSorted`.
    std::vector<int> spillSorted;
    /// By merge. A merge whose records are only streamed on, not written, has no end.
    std::vector<Interval> merges;
    std::vector<int> runReady; ///< By run.
    /// By group: from its first Value event, or its Combine event, to its last event.
    std::vector<Interval> groups;
    int mapDone = never;
};

} // namespace engine
