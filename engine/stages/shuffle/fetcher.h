#pragma once

#include "engine/stages/shuffle/segment.h"

#include <map>

namespace engine {

/// The reduce side of the shuffle: takes one partition from each map within a memory budget,
/// merging as the budget and the sort factor require. Each merge ends before the next copy starts,
/// which is one of the orders that Hadoop's threads can take.
class Fetcher {
public:
    explicit Fetcher(TaskContext& context) : m_context(context) {}

    void copy(int map, Segment segment);

    /// The last merge, which feeds the reducer. Call it once, after every copy.
    [[nodiscard]] std::unique_ptr<RecordSource> finish();
    /// The number of records that `finish` gives.
    [[nodiscard]] qint64 recordCount() const { return m_recordCount; }

private:
    /// Takes the smallest copies out of memory until at most `bytesLeft` stay.
    std::vector<Segment> takeFromMemory(qint64 bytesLeft);
    std::vector<Segment> takeFromDisk(qsizetype most);
    void mergeToDisk(std::vector<Segment> segments, const QString& name, bool combine);
    [[nodiscard]] QString nameOfMemoryMerge() const;
    void mergeDiskIfCrowded();

    TaskContext& m_context;
    std::map<std::pair<qint64, int>, Segment> m_memory;   ///< By size, then map.
    std::map<std::pair<qint64, QString>, Segment> m_disk; ///< By size, then Hadoop's file name.
    qint64 m_memoryUsed = 0;
    int m_mergesDone = 0;
    qint64 m_recordCount = 0;
};

} // namespace engine
