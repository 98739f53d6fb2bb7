#pragma once

#include "engine/cluster/costs.h"

#include <span>

namespace engine {

/// The NameNode: it places the replicas of a run's blocks by Hadoop's default policy. Where that
/// policy picks at random, the block's number is the seed.
class Hdfs {
public:
    /// A file's blocks, as indices into ClusterRun::blocks.
    struct File {
        int first = 0;
        int count = 0;
        qint64 blockSize = 1;
    };
    static constexpr int fromOutside = -1;

    /// Adds to the run's blocks.
    explicit Hdfs(ClusterRun& run) : m_run(run), m_costs(run.settings) {}

    /// `whole` describes the file as one block. `writer` is a node, or `fromOutside`.
    File write(const ClusterBlock& whole, qint64 blockSize, int writer, double now);
    /// Asks for a new replica of each block that had one on this node.
    void replaceReplicasOf(int lostNode, double now);
    /// The nodes from which the block can be read.
    [[nodiscard]] std::vector<int> holdersOf(int block, double now) const;

private:
    [[nodiscard]] std::optional<int> nextNode(int block, std::span<const int> chosen, bool isNew,
                                              double now) const;

    ClusterRun& m_run;
    Costs m_costs;
};

} // namespace engine
