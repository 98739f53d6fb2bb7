#include "engine/model/counters.h"

#include "engine/model/failure.h"
#include "engine/model/limits.h"
#include "engine/system/text.h"

namespace engine {

CounterName Counters::name(int slot) const
{
    static constexpr std::array<std::pair<const char*, const char*>, builtInCounters> names{{
        {"Map input records", "MAP_INPUT_RECORDS"},
        {"Map output records", "MAP_OUTPUT_RECORDS"},
        {"Map output bytes", "MAP_OUTPUT_BYTES"},
        {"Map output materialized bytes", "MAP_OUTPUT_MATERIALIZED_BYTES"},
        {"Combine input records", "COMBINE_INPUT_RECORDS"},
        {"Combine output records", "COMBINE_OUTPUT_RECORDS"},
        {"Reduce input groups", "REDUCE_INPUT_GROUPS"},
        {"Reduce shuffle bytes", "REDUCE_SHUFFLE_BYTES"},
        {"Reduce input records", "REDUCE_INPUT_RECORDS"},
        {"Reduce output records", "REDUCE_OUTPUT_RECORDS"},
        {"Spilled Records", "SPILLED_RECORDS"},
        {"Shuffled Maps ", "SHUFFLED_MAPS"},
    }};
    if (slot < builtInCounters) {
        const auto& [label, id] = names.at(static_cast<size_t>(slot));
        return {"Map-Reduce Framework", label, id};
    }
    const auto& [group, label] = m_ownNames[static_cast<size_t>(slot - builtInCounters)];
    return {group, label, group + u'.' + label};
}

int Counters::slotOf(const QString& group, const QString& name)
{
    constexpr int longestName = 128;
    const std::pair wanted(group.left(longestName), name.left(longestName));
    const auto found = std::ranges::find(m_ownNames, wanted);
    if (found != m_ownNames.end())
        return builtInCounters + static_cast<int>(found - m_ownNames.begin());
    if (std::ssize(m_ownNames) == limits::userCounters) {
        fail(fill("Too many counters: %1 max=%2", limits::userCounters + 1, limits::userCounters),
             Tr::tr("Counters are for a few totals. To count every key, write it as a record."));
    }
    m_ownNames.push_back(wanted);
    m_values.push_back(0);
    return size() - 1;
}

int Counters::slotOf(const Counters& other, int slot)
{
    if (slot < builtInCounters)
        return slot;
    const CounterName own = other.name(slot);
    return slotOf(own.group, own.label);
}

void Counters::add(const Counters& other)
{
    for (int slot = 0; slot < other.size(); ++slot)
        at(slotOf(other, slot)) += other.at(slot);
}

} // namespace engine
