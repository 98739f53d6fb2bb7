#include "engine/stages/shuffle/merge_iterator.h"

#include <ranges>

namespace engine {

std::vector<MergeInput> openSegments(TaskContext& context, std::vector<Segment> segments)
{
    std::vector<MergeInput> inputs;
    for (Segment& segment : segments) {
        if (const int run = segment.run; segment.count > 0)
            inputs.push_back({std::make_unique<SegmentReader>(context, std::move(segment)), run});
    }
    return inputs;
}

MergeIterator::MergeIterator(TaskContext& context, std::vector<MergeInput> inputs, int outputRun,
                             bool combines)
    : m_context(context)
    , m_order(context.job.spec, Role::SortComparator, *context.code)
    , m_inputs(std::move(inputs))
{
    auto runs = m_inputs | std::views::transform(&MergeInput::run) | std::ranges::to<std::vector>();
    m_merge = context.recorder.mergeStarted(std::move(runs), outputRun, combines);
    for (int index = 0; const MergeInput& input : m_inputs) {
        if (Head head{.record = {}, .input = index++}; input.source->next(head.record)) {
            m_heap.push_back(head);
            raiseLast();
        }
    }
}

bool MergeIterator::next(Record& record)
{
    if (std::exchange(m_started, true) && !m_heap.empty()) {
        Head& taken = m_heap.front();
        if (!m_inputs[taken.input].source->next(taken.record)) {
            taken = m_heap.back();
            m_heap.pop_back();
        }
        sinkFirst();
    }
    if (m_heap.empty())
        return false;
    record = m_heap.front().record;
    if (record.ref)
        m_context.recorder.mergeTook(m_merge, record.ref, m_heap.front().input);
    return true;
}

void MergeIterator::raiseLast()
{
    for (size_t child = m_heap.size() - 1; child > 0;) {
        const size_t parent = (child - 1) / 2;
        if (!precedes(m_heap[child], m_heap[parent]))
            return;
        std::swap(m_heap[child], m_heap[parent]);
        child = parent;
    }
}

void MergeIterator::sinkFirst()
{
    for (size_t parent = 0, child = 1; child < m_heap.size(); child = 2 * parent + 1) {
        if (child + 1 < m_heap.size() && precedes(m_heap[child + 1], m_heap[child]))
            ++child;
        if (!precedes(m_heap[child], m_heap[parent]))
            return;
        std::swap(m_heap[child], m_heap[parent]);
        parent = child;
    }
}

} // namespace engine
