#pragma once

#include "engine/stages/map/sorted_index.h"
#include "engine/stages/shuffle/segment.h"

namespace engine {

/// The traced records in the ring. Each is paired with the number of records that come before it.
using TracedPlaces = std::vector<std::pair<int, RecordRef>>;

/// One spill of the ring's locked records. It sorts them, and then writes each partition to the
/// spill file, through the combiner if there is one. Hadoop spills on a second thread while the map
/// goes on writing. Here the work is done in stages between the map's writes, and each write counts
/// as one tick of a logical clock.
class Spill : private RecordSource {
public:
    /// A spill is this many times as fast as the map. For example, a spill of 80 records lasts
    /// while the map writes 10 more. The duration is rounded up.
    static constexpr int speedOverMap = 8;

    Spill(TaskContext& context, const RingBuffer& ring, SpillReason reason, int number,
          TracedPlaces traced);

    /// The map has written one more record. Returns whether the spill has now ended.
    [[nodiscard]] bool tick();
    /// Does what is left to do, and gives the spill file.
    [[nodiscard]] MapOutput finish();
    [[nodiscard]] int traceIndex() const { return m_traceIndex; }

private:
    void runUpToStage(qint64 stage);
    void sort();
    void writePartition();
    bool next(Record& record) override;

    TaskContext& m_context;
    const RingBuffer& m_ring;
    int m_number;
    TracedPlaces m_traced; ///< After the sort, each number is the record's place in sorted order.
    int m_traceIndex;
    qint64 m_duration;
    qint64 m_ticks = 0;
    qint64 m_stagesDone = 0;

    std::optional<SortedIndex> m_index;
    int m_place = 0;
    size_t m_nextTraced = 0;
    std::string m_joinedValue;
    MapOutput m_file;
};

} // namespace engine
