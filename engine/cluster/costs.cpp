#include "engine/cluster/costs.h"

namespace engine {

double Costs::toPass(double amount, qint64 rate) const
{
    return amount * static_cast<double>(m_settings.scale) / static_cast<double>(rate);
}

double Costs::toMove(qint64 bytes, Distance distance) const
{
    const std::array rates{m_settings.diskBytes, m_settings.networkBytes, m_settings.uplinkBytes};
    return toPass(static_cast<double>(bytes),
                  std::ranges::min(std::span(rates).first(std::to_underlying(distance) + 1)));
}

double Costs::toWork(const TaskLoad& task) const
{
    const double recordBytes = static_cast<double>(task.shuffledBytes)
        / static_cast<double>(std::max<qint64>(task.shuffledRecords, 1));
    Distance furthest = m_settings.racks > 1 ? Distance::Off : Distance::Rack;
    if (std::min(m_settings.replication, m_settings.nodeCount()) == 1)
        furthest = Distance::Node;
    return toPass(static_cast<double>(task.records), m_settings.records)
        + toPass(recordBytes * static_cast<double>(task.spilledRecords), m_settings.diskBytes)
        + toMove(task.outputBytes, furthest);
}

double Costs::slowness(int node, Fate fate) const
{
    const bool isSlow = std::ranges::contains(m_settings.slowNodes, node) || fate == Fate::Straggles
        || fate == Fate::Crawls;
    return isSlow ? 4 : 1;
}

} // namespace engine
