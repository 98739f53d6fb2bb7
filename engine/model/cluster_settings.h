#pragma once

#include "engine/model/limits.h"

#include <QString>

#include <map>
#include <vector>

namespace engine {

/// The modelled cluster. docs/cluster.md describes each setting. Nodes are counted from 0, rack by
/// rack, and rates are per second.
struct ClusterSettings {
    int racks = 2;
    int nodesInRack = 3;
    int containers = 2;            ///< On each node.
    std::map<int, double> stops{}; ///< The second at which a node stops.
    std::vector<int> slowNodes{};

    int replication = 3;
    float slowStart = 0.05F;
    int parallelCopies = 5;

    qint64 diskBytes = 100 * megabyte;
    qint64 networkBytes = 50 * megabyte; ///< Within a rack.
    qint64 uplinkBytes = 20 * megabyte;  ///< Between racks.
    qint64 records = 1'000'000;
    int startSeconds = 3;
    int detectSeconds = 30;
    qint64 scale = 0; ///< What one byte or record stands for. With 0, the input's size decides.

    [[nodiscard]] int nodeCount() const { return racks * nodesInRack; }
    [[nodiscard]] int rackOf(int node) const { return node / nodesInRack; }
    [[nodiscard]] static QString nameOf(int node) { return "node" + QString::number(node + 1); }

    void serialize(auto& archive)
    {
        archive(racks, nodesInRack, containers, stops, slowNodes, replication, slowStart,
                parallelCopies, diskBytes, networkBytes, uplinkBytes, records, startSeconds,
                detectSeconds, scale);
    }
};

} // namespace engine
