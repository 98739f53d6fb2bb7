#pragma once

#include <optional>
#include <span>

namespace engine {

/// Decides, for the maps or for the reducers of a job, which task deserves a second attempt.
class Speculator {
public:
    /// A task with exactly one running attempt.
    struct Candidate {
        int task = 0;
        double start = 0;    ///< Of its work.
        double progress = 0; ///< From 0 to 1.
    };

    explicit Speculator(int tasks) : m_tasks(tasks) {}

    void noteSuccess(double seconds);
    /// The task that a new attempt would help most, if a new attempt would end sooner at all.
    /// `twins` is how many tasks have two attempts already.
    [[nodiscard]] std::optional<int> choose(std::span<const Candidate> candidates, int twins,
                                            double now);

private:
    int m_tasks;
    int m_successes = 0;
    double m_seconds = 0;
    double m_restsUntil = 0;
};

} // namespace engine
