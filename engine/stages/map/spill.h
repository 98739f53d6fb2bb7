#pragma once

#include "engine/stages/map/sorted_index.h"
#include "engine/stages/shuffle/segment.h"

namespace engine {

/// The traced records among those in the ring, each under the number of records before it.
using TracedPlaces = std::vector<std::pair<int, RecordRef>>;

/// One spill of the ring's locked records: a sort, and then each partition through the combiner
/// to the spill file. Hadoop does this on a second thread while the map writes on. Here it is done
/// in stages between the map's writes, on a logical clock that those writes drive.
class Spill : private RecordSource {
public:
    /// A spill lasts as long as the map takes to write this fraction of its records, rounded up.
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
    TracedPlaces m_traced; ///< After the sort, by sorted place.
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
