#pragma once

#include "engine/cluster/cluster_run.h"

namespace engine {

/// Turns the bytes and records of the real run into seconds. Each task has a disk, a processor and
/// a link to itself.
class Costs {
public:
    /// Borrows the settings.
    explicit Costs(const ClusterSettings& settings) : m_settings(settings) {}

    [[nodiscard]] double toMove(qint64 bytes, Distance distance) const;
    /// To run the task's code, spill and merge, and write its output through HDFS's pipeline.
    [[nodiscard]] double toWork(const TaskLoad& task) const;
    /// How many times as long all that takes in this attempt.
    [[nodiscard]] double slowness(int node, Fate fate) const;

private:
    [[nodiscard]] double toPass(double amount, qint64 rate) const;

    const ClusterSettings& m_settings;
};

} // namespace engine
