#pragma once

#include "engine/cluster/costs.h"
#include "engine/cluster/model_clock.h"

#include <deque>

namespace engine {

/// Lets the running reducers of one job fetch each map's segment as soon as that map has finished.
/// An attempt is an index into ClusterRun::attempts.
class ShuffleModel {
public:
    /// `onCopied` is told of a reducer that has all of its input. All arguments are borrowed.
    ShuffleModel(ClusterRun& run, const JobLoad& job, ModelClock& clock,
                 std::function<void(int attempt)> onCopied);

    /// A map has succeeded. Its output can be fetched until its node stops.
    void offer(int mapAttempt);
    void startReducer(int attempt, double slowness);
    void dropReducer(int attempt) { m_reducers.erase(attempt); }

private:
    struct Reducer {
        double slowness = 1;
        std::vector<bool> hasMap{};
        std::deque<int> waiting{}; ///< Attempts of maps.
        int fetching = 0;
        double linkFreeAt = 0;
    };

    void fetch(int attempt);
    void arrive(int attempt, const Copy& copy);

    ClusterRun& m_run;
    const JobLoad& m_job;
    ModelClock& m_clock;
    Costs m_costs;
    std::function<void(int)> m_onCopied;
    std::deque<int> m_offered;
    std::map<int, Reducer> m_reducers;
};

} // namespace engine
