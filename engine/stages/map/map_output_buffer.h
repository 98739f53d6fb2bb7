#pragma once

#include "engine/stages/map/spill.h"

namespace engine {

/// Receives a mapper's pairs when the job has reducers. Each pair gets a partition and goes into
/// the ring buffer. The ring is spilled to files as it fills, and at the end the spills are merged
/// into one file.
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
    /// The number of records written since the last spill started. `m_traced` lists the traced ones
    /// among them.
    int m_recordsInRing = 0;
    TracedPlaces m_traced;
    std::optional<Spill> m_spill;
    std::vector<MapOutput> m_spillFiles;
    std::vector<qint64> m_spillCounts;
};

} // namespace engine
