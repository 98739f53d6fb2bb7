#include "engine/cluster/hdfs.h"

#include <ranges>

namespace engine {
namespace {

/// Looks random, and is the same on every system.
quint64 mixed(quint64 block, quint64 replica)
{
    quint64 bits = (block * 512 + replica + 1) * 0x9E37'79B9'7F4A'7C15;
    bits = (bits ^ bits >> 31U) * 0xD6E8'FEB8'6659'FD93;
    return bits >> 32U;
}

} // namespace

Hdfs::File Hdfs::write(const ClusterBlock& whole, qint64 blockSize, int writer, double now)
{
    File file{static_cast<int>(m_run.blocks.size()), 0, blockSize};
    for (qint64 start = 0; start < whole.length;
         start += m_run.blocks.back().length, ++file.count) {
        std::vector<int> chosen;
        if (writer != fromOutside)
            chosen.push_back(writer);
        while (std::ssize(chosen) < m_run.settings.replication) {
            const std::optional<int> node = nextNode(file.first + file.count, chosen, true, now);
            if (!node)
                break;
            chosen.push_back(*node);
        }
        ClusterBlock& block = m_run.blocks.emplace_back(whole);
        block.start = start;
        block.length = std::min(blockSize, whole.length - start);
        for (const int node : chosen)
            block.replicas.push_back({node, now, now});
    }
    return file;
}

/// The second replica goes to another rack than the first, and the third to the second's rack. So a
/// block outlives a rack, and crosses between racks only once.
std::optional<int> Hdfs::nextNode(int block, std::span<const int> chosen, bool isNew,
                                  double now) const
{
    const ClusterSettings& cluster = m_run.settings;
    const auto isBeside = [&](int a, int b) { return cluster.rackOf(a) == cluster.rackOf(b); };
    const int mostInRack
        = std::min((cluster.replication - 1) / cluster.racks + 2, cluster.replication - 1);
    const auto misfitOf = [&](int node) {
        const auto neighbours = std::ranges::count_if(chosen, std::bind_front(isBeside, node));
        bool isWanted = true;
        if (chosen.size() == 1 || (chosen.size() == 2 && isBeside(chosen[0], chosen[1])))
            isWanted = neighbours == 0;
        else if (chosen.size() == 2)
            isWanted = isBeside(node, chosen[isNew ? 1 : 0]);
        return std::pair(neighbours >= std::max(mostInRack, 1), !isWanted);
    };
    std::vector<int> free;
    for (int node = 0; node < cluster.nodeCount(); ++node) {
        // The input is in place before the first second.
        if ((now == 0 || now < m_run.stopOf(node)) && !std::ranges::contains(chosen, node))
            free.push_back(node);
    }
    if (free.empty())
        return std::nullopt;
    const auto best = std::ranges::min(free | std::views::transform(misfitOf));
    std::erase_if(free, [&](int node) { return misfitOf(node) != best; });
    return free[mixed(block, std::ssize(chosen)) % free.size()];
}

std::vector<int> Hdfs::holdersOf(int block, double now) const
{
    std::vector<int> nodes;
    for (const Replica& replica : m_run.blocks[block].replicas) {
        if (replica.arrived <= now && now < m_run.stopOf(replica.node))
            nodes.push_back(replica.node);
    }
    return nodes;
}

void Hdfs::replaceReplicasOf(int lostNode, double now)
{
    std::vector<double> freeAt(m_run.settings.nodeCount(), now); // A node takes one at a time.
    for (int index = 0; index < std::ssize(m_run.blocks); ++index) {
        ClusterBlock& block = m_run.blocks[index];
        if (!std::ranges::contains(block.replicas, lostNode, &Replica::node))
            continue;
        const std::vector<int> sources = holdersOf(index, now);
        std::vector<int> chosen; // Also those that are on their way.
        for (const Replica& replica : block.replicas) {
            if (now < m_run.stopOf(replica.node))
                chosen.push_back(replica.node);
        }
        const auto node = sources.empty() ? std::nullopt : nextNode(index, chosen, false, now);
        if (!node)
            continue;
        const double arrival = freeAt[*node]
            += m_costs.toMove(block.length, m_run.distanceToNearest(*node, sources));
        const auto lasts = [&](int each) { return arrival < m_run.stopOf(each); };
        block.replicas.push_back(
            {*node, now, lasts(*node) && std::ranges::any_of(sources, lasts) ? arrival : never});
    }
}

} // namespace engine
