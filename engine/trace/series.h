#pragma once

#include "engine/trace/timeline.h"

// Figures over time, for plots. They are also correct for sampled runs, but have fewer points.

namespace engine {

struct FillPoint {
    int step = 0;
    double share = 0; ///< Of the buffer, from 0 to 1, locked part included.
};

/// A map attempt's buffer, at each step where it changes.
[[nodiscard]] std::vector<FillPoint> bufferFill(const Timeline& timeline, int task);

struct Load {
    qint64 records = 0;
    qint64 bytes = 0;
};

/// What the maps of one job leave for each reducer, and how much of that exists at each step.
class ReducerLoads {
public:
    ReducerLoads(const Timeline& timeline, int job);

    [[nodiscard]] int reducers() const { return static_cast<int>(m_growth.size()); }
    [[nodiscard]] Load at(int reducer, int step) const;
    [[nodiscard]] Load total(int reducer) const
    {
        return at(reducer, std::numeric_limits<int>::max());
    }

private:
    std::vector<std::vector<std::pair<int, Load>>>
        m_growth; ///< By reducer: steps and running totals.
};

} // namespace engine
