#pragma once

#include "engine/stages/map/spill.h"

namespace engine {

/// Where a mapper's pairs go when the job has reducers: a partition, the ring, spills, one merge.
class MapOutputBuffer : public Collector, private RingBuffer::Spiller {
public:
    explicit MapOutputBuffer(TaskContext& context);
    ~MapOutputBuffer() override;
    Q_DISABLE_COPY_MOVE(MapOutputBuffer)

    void write(const Written& pair) override;

    /// Spills what is left, and merges the spills into the map's one output file.
    [[nodiscard]] MapOutput finish();
    /// The records that went into each spill, before the combiner.
    [[nodiscard]] const std::vector<qint64>& spillCounts() const { return m_spillCounts; }

private:
    [[nodiscard]] int checkedPartition(const Written& pair, qint32 hash) const;
    void startSpill(SpillReason reason) override;
    void waitForSpill() override;
    void endSpill();
    void spillAlone(const Record& record, int partition);
    int countSpill(qint64 records);
    [[nodiscard]] MapOutput mergeSpills();

    TaskContext& m_context;
    std::optional<RingBuffer> m_ring;
    int m_recordsInRing = 0; ///< Since the last spill started; likewise the traced ones.
    TracedPlaces m_traced;
    std::optional<Spill> m_spill;
    std::vector<MapOutput> m_spillFiles;
    std::vector<qint64> m_spillCounts;
};

} // namespace engine
