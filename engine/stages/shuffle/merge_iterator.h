#pragma once

#include "engine/stages/key_order.h"
#include "engine/stages/shuffle/segment.h"

namespace engine {

struct MergeInput {
    std::unique_ptr<RecordSource> source;
    int run = -1;
};

/// Readers for the segments that are not empty.
[[nodiscard]] std::vector<MergeInput> openSegments(TaskContext& context,
                                                   std::vector<Segment> segments);

/// Merges key-sorted runs. Equal keys come out in the order that Hadoop's merge gives them, which
/// depends on the order of the inputs and on the exact moves of its binary heap.
class MergeIterator : public RecordSource {
public:
    /// No input may be empty. `outputRun` and `combines` say, for the trace, where the records go.
    MergeIterator(TaskContext& context, std::vector<MergeInput> inputs, int outputRun,
                  bool combines);

    [[nodiscard]] bool next(Record& record) override; ///< O(log inputs).
    [[nodiscard]] int traceIndex() const { return m_merge; }

private:
    struct Head {
        Record record;
        int input = 0;
    };

    [[nodiscard]] bool precedes(const Head& a, const Head& b) const
    {
        return m_order.compare(a.record.key, b.record.key) < 0;
    }
    void raiseLast();
    void sinkFirst();

    TaskContext& m_context;
    KeyOrder m_order;
    std::vector<MergeInput> m_inputs;
    std::vector<Head> m_heap;
    bool m_started = false;
    int m_merge = -1;
};

} // namespace engine
