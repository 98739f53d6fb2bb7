#pragma once

#include "engine/cluster/cluster_run.h"

#include <deque>
#include <set>
#include <span>

namespace engine {

/// The maps that wait for a container, by the nodes and the racks that have their splits.
class MapRequests {
public:
    explicit MapRequests(const ClusterSettings& cluster);

    void add(int map, std::span<const int> hosts);
    void remove(int map) { m_waiting.erase(map); }
    [[nodiscard]] int count() const { return static_cast<int>(m_waiting.size()); }
    /// Takes the map that has waited longest among those within this distance of the node.
    [[nodiscard]] std::optional<int> take(int node, Distance distance);

private:
    const ClusterSettings& m_cluster;
    std::set<int> m_waiting;
    // These may still list a map that has been taken.
    std::vector<std::deque<int>> m_byNode;
    std::vector<std::deque<int>> m_byRack;
    std::deque<int> m_all;
};

} // namespace engine
