#pragma once

#include "engine/trace/phase.h"
#include "engine/trace/task_trace.h"

namespace engine {

/// When things happened in one attempt, as indices of its events, so that any state of it can be
/// looked up and none has to be replayed.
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
    std::vector<Interval> merges; ///< A merge that is only a stream has no end.
    std::vector<int> runReady;    ///< By run.
    std::vector<Interval> groups; ///< From its first value or its Combine, to its last event.
    int mapDone = never;
};

} // namespace engine
