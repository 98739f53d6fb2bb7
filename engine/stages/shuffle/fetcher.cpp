#include "engine/stages/shuffle/fetcher.h"

#include "engine/stages/shuffle/merge_iterator.h"
#include "engine/stages/shuffle/merge_passes.h"
#include "engine/system/text.h"

namespace engine {

void Fetcher::copy(int map, Segment segment)
{
    const Settings& settings = m_context.job.settings;
    segment.inMemory = segment.rawLength() <= settings.largestCopyInMemory();
    segment.run = m_context.recorder.runOpened(
        segment.inMemory ? RunKind::InMemory : RunKind::OnDisk, map, m_context.id.task);
    segment.report(m_context.recorder);
    ++m_context.counters[Counter::ShuffledMaps];
    m_context.counters[Counter::ReduceShuffleBytes] += segment.fileLength();
    m_context.recorder.mark(EventKind::Copy, segment.run);

    const qint64 size = segment.length();
    if (segment.inMemory) {
        m_memory[{size, map}] = std::move(segment);
        m_memoryUsed += size;
        if (m_memoryUsed < settings.memoryMergeThreshold())
            return;
        const QString name = nameOfMemoryMerge();
        mergeToDisk(takeFromMemory(0), name,
                    m_context.job.combines() && settings.combineOnReduceSide);
    } else {
        m_disk[{size, fill("output/map_%1.out", map)}] = std::move(segment);
    }
    mergeDiskIfCrowded();
}

QString Fetcher::nameOfMemoryMerge() const
{
    return m_memory.empty() ? QString()
                            : fill("output/map_%1.out.merged", m_memory.begin()->first.second);
}

void Fetcher::mergeDiskIfCrowded()
{
    const int factor = m_context.job.settings.sortFactor;
    if (std::ssize(m_disk) < 2 * factor - 1)
        return;
    // Hadoop names the merged file after the whole path of its first input, which by default is
    // under /tmp. The name matters because it orders files of equal size.
    const QString name = "tmp/" + m_disk.begin()->first.second + ".merged";
    mergeToDisk(takeFromDisk(factor), name, false);
}

std::vector<Segment> Fetcher::takeFromMemory(qint64 bytesLeft)
{
    std::vector<Segment> taken;
    while (m_memoryUsed > bytesLeft) {
        taken.push_back(std::move(m_memory.extract(m_memory.begin()).mapped()));
        m_memoryUsed -= taken.back().length();
    }
    return taken;
}

std::vector<Segment> Fetcher::takeFromDisk(qsizetype most)
{
    std::vector<Segment> taken;
    while (!m_disk.empty() && std::ssize(taken) < most)
        taken.push_back(std::move(m_disk.extract(m_disk.begin()).mapped()));
    return taken;
}

void Fetcher::mergeToDisk(std::vector<Segment> segments, const QString& name, bool combine)
{
    Segment merged
        = mergeInto(m_context, std::move(segments),
                    {m_context, RunKind::Merged, m_mergesDone++, m_context.id.task}, combine);
    const qint64 size = merged.length();
    m_disk[{size, name}] = std::move(merged);
}

std::unique_ptr<RecordSource> Fetcher::finish()
{
    const Settings& settings = m_context.job.settings;
    const int partition = m_context.id.task;
    const QString name = nameOfMemoryMerge();
    std::vector<Segment> segments = takeFromMemory(settings.keptInMemory());
    if (!segments.empty() && std::ssize(m_disk) < settings.sortFactor)
        mergeToDisk(std::exchange(segments, {}), name, false);

    const int evicted = static_cast<int>(segments.size());
    std::ranges::move(takeFromDisk(std::ssize(m_disk)), std::back_inserter(segments));
    const auto open = [&](std::vector<Segment> last) {
        for (const Segment& segment : last)
            m_recordCount += segment.count;
        return openSegments(m_context, std::move(last));
    };
    const auto stream = [&](std::vector<MergeInput> inputs) -> MergeInput {
        const int run = m_context.recorder.runOpened(RunKind::Stream, 0, partition);
        return {std::make_unique<MergeIterator>(m_context, std::move(inputs), run, false), run};
    };
    auto fromDisk = open(mergeDownToOnePass(m_context, std::move(segments), partition, evicted));
    auto fromMemory = open(takeFromMemory(0));
    if (fromMemory.empty())
        return stream(std::move(fromDisk)).source;
    if (!fromDisk.empty())
        fromMemory.push_back(stream(std::move(fromDisk)));
    return stream(std::move(fromMemory)).source;
}

} // namespace engine
