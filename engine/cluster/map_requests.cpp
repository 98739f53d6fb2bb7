#include "engine/cluster/map_requests.h"

namespace engine {

MapRequests::MapRequests(const ClusterSettings& cluster)
    : m_cluster(cluster), m_byNode(cluster.nodeCount()), m_byRack(cluster.racks)
{
}

void MapRequests::add(int map, std::span<const int> hosts)
{
    m_waiting.insert(map);
    m_all.push_back(map);
    for (const int node : hosts) {
        m_byNode[node].push_back(map);
        m_byRack[m_cluster.rackOf(node)].push_back(map);
    }
}

std::optional<int> MapRequests::take(int node, Distance distance)
{
    std::deque<int>& queue
        = *std::array{&m_byNode[node], &m_byRack[m_cluster.rackOf(node)], &m_all}.at(
            std::to_underlying(distance));
    while (!queue.empty()) {
        const int map = queue.front();
        queue.pop_front();
        if (m_waiting.erase(map) > 0)
            return map;
    }
    return std::nullopt;
}

} // namespace engine
