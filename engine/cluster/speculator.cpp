#include "engine/cluster/speculator.h"

#include <algorithm>

namespace engine {

void Speculator::noteSuccess(double seconds)
{
    ++m_successes;
    m_seconds += seconds;
}

std::optional<int> Speculator::choose(std::span<const Candidate> candidates, int twins, double now)
{
    constexpr double secondsBetweenTwins = 15;
    const int running = static_cast<int>(candidates.size()) + twins;
    if (now < m_restsUntil || m_successes == 0 || 20 * m_successes < m_tasks
        || twins >= std::max({10, m_tasks / 100, running / 10}))
        return std::nullopt;
    double latestEnd = now + m_seconds / m_successes; // That of a new attempt.
    std::optional<int> chosen;
    for (const Candidate& each : candidates) {
        // Nothing is known of an attempt until it reports some progress.
        const double end
            = each.progress > 0 ? each.start + (now - each.start) / each.progress : now;
        if (end > latestEnd) {
            latestEnd = end;
            chosen = each.task;
        }
    }
    if (chosen)
        m_restsUntil = now + secondsBetweenTwins;
    return chosen;
}

} // namespace engine
