#include "engine/cluster/shuffle_model.h"

namespace engine {

ShuffleModel::ShuffleModel(ClusterRun& run, const JobLoad& job, ModelClock& clock,
                           std::function<void(int)> onCopied)
    : m_run(run), m_job(job), m_clock(clock), m_costs(run.settings), m_onCopied(std::move(onCopied))
{
}

void ShuffleModel::offer(int mapAttempt)
{
    m_offered.push_back(mapAttempt);
    for (auto& [attempt, reducer] : m_reducers) {
        reducer.waiting.push_back(mapAttempt);
        fetch(attempt);
    }
}

void ShuffleModel::startReducer(int attempt, double slowness)
{
    if (m_job.maps.empty())
        return m_onCopied(attempt);
    m_reducers[attempt] = {slowness, std::vector<bool>(m_job.maps.size()), m_offered};
    fetch(attempt);
}

/// Parallel copies share the reducer's link, so only their waits for an answer overlap.
void ShuffleModel::fetch(int attempt)
{
    constexpr double secondsToAnswer = 0.05;
    Reducer& reducer = m_reducers.at(attempt);
    const PlacedAttempt& to = m_run.attempts[attempt];
    const double now = m_clock.now();
    while (!reducer.waiting.empty() && reducer.fetching < m_run.settings.parallelCopies) {
        const int source = reducer.waiting.front();
        reducer.waiting.pop_front();
        const PlacedAttempt& from = m_run.attempts[source];
        if (reducer.hasMap[from.id.task] || m_run.stopOf(from.node) <= now)
            continue;
        ++reducer.fetching;
        reducer.linkFreeAt = std::max(reducer.linkFreeAt, now + secondsToAnswer)
            + reducer.slowness
                * m_costs.toMove(m_job.maps[from.id.task].partitionBytes[to.id.task],
                                 m_run.distance(from.node, to.node));
        m_clock.at(reducer.linkFreeAt,
                   [this, attempt, copy = Copy{source, now, reducer.linkFreeAt}] {
                       arrive(attempt, copy);
                   });
    }
}

void ShuffleModel::arrive(int attempt, const Copy& copy)
{
    const auto found = m_reducers.find(attempt);
    PlacedAttempt& to = m_run.attempts[attempt];
    const PlacedAttempt& from = m_run.attempts[copy.source];
    if (found == m_reducers.end() || m_run.stopOf(to.node) <= copy.end)
        return;
    Reducer& reducer = found->second;
    --reducer.fetching;
    if (copy.end < m_run.stopOf(from.node) && !reducer.hasMap[from.id.task]) {
        reducer.hasMap[from.id.task] = true;
        to.copies.push_back(copy);
        m_run.shuffledBytes.at(std::to_underlying(m_run.distance(from.node, to.node)))
            += m_job.maps[from.id.task].partitionBytes[to.id.task];
    }
    if (to.copies.size() < m_job.maps.size())
        return fetch(attempt);
    m_reducers.erase(found);
    m_onCopied(attempt);
}

} // namespace engine
