#include "engine/stages/shuffle/merge_passes.h"

#include "engine/stages/shuffle/combiner.h"
#include "engine/stages/shuffle/merge_iterator.h"

#include <deque>

namespace engine {
namespace {

/// How many segments the first pass merges: just enough that every later pass merges a full
/// `factor`. For example, of 12 segments with a factor of 10 it merges 3, which leaves 10.
qsizetype firstPassWidth(qsizetype segments, qsizetype factor)
{
    const qsizetype odd = (segments - 1) % (factor - 1);
    return segments <= factor || odd == 0 ? factor : odd + 1;
}

/// Finds by binary search where to insert a segment of this length. If several segments have the
/// same length, the result is the first of them that the search probes. The exact place matters,
/// because it decides the order of equal keys in the next pass.
qsizetype placeByLength(const std::deque<Segment>& queue, qint64 length)
{
    qsizetype first = 0;
    for (qsizetype last = std::ssize(queue) - 1; first <= last;) {
        const qsizetype probe = (first + last) / 2;
        if (queue[probe].length() == length)
            return probe;
        if (queue[probe].length() < length)
            first = probe + 1;
        else
            last = probe - 1;
    }
    return first;
}

} // namespace

Segment mergeInto(TaskContext& context, std::vector<Segment> segments, SegmentWriter writer,
                  bool combine)
{
    MergeIterator merged(context, openSegments(context, std::move(segments)), writer.run(),
                         combine);
    if (combine)
        runCombiner(context, merged, writer);
    else
        writer.writeAll(merged);
    Segment result = writer.finish();
    context.recorder.mergeFinished(merged.traceIndex());
    return result;
}

std::vector<Segment> mergeDownToOnePass(TaskContext& context, std::vector<Segment> segments,
                                        int partition, int inMemory)
{
    const qsizetype factor = context.job.settings.sortFactor;
    std::deque<Segment> queue(std::move_iterator(segments.begin()),
                              std::move_iterator(segments.end()));
    qsizetype width = firstPassWidth(std::ssize(queue) - inMemory, factor) + inMemory;
    for (int pass = 1;; ++pass) {
        std::vector<Segment> chosen;
        for (; !queue.empty() && std::ssize(chosen) < width; queue.pop_front()) {
            if (queue.front().count > 0)
                chosen.push_back(std::move(queue.front()));
        }
        if (queue.empty())
            return chosen;
        Segment merged = mergeInto(context, std::move(chosen),
                                   {context, RunKind::Intermediate, pass, partition}, false);
        const qsizetype place = placeByLength(queue, merged.length());
        queue.insert(queue.begin() + place, std::move(merged));
        width = factor;
    }
}

} // namespace engine
