#pragma once

#include "engine/model/failure.h"
#include "engine/trace/job_load.h"

#include <limits>

namespace engine {

// What happened on the modelled cluster. Times are modelled seconds from the first job's start.

constexpr double never = std::numeric_limits<double>::infinity();

/// How far apart two nodes are.
enum class Distance { Node, Rack, Off };

struct Replica {
    int node = 0;
    double started = 0; ///< When the NameNode asked for it.
    double arrived = 0; ///< `never` if its sources, or its own node, stopped first.
};

struct ClusterBlock {
    int job = 0; ///< The job that was given it, or that wrote it.
    QString file{};
    bool isOutput = false;
    qint64 start = 0;
    qint64 length = 0;
    std::vector<Replica> replicas{}; ///< In the order of their placing, the lost ones included.
};

/// A reducer's fetch of one map's segment.
struct Copy {
    int source = 0; ///< An index into ClusterRun::attempts.
    double start = 0;
    double end = 0;
};

struct PlacedAttempt {
    /// Why the task has this attempt.
    enum class Reason { First, Failed, NodeLost, OutputLost, MasterLost, Preempted, Speculative };
    enum class Status { Running, Succeeded, Failed, Killed };

    AttemptId id{};
    Reason reason = Reason::First;
    Status status = Status::Running; ///< Only until the model has ended.
    int node = 0;
    Distance locality = Distance::Off; ///< From a map to the nearest replica of its split.
    double start = 0;
    double end = never;
    double copied = never;      ///< When a reducer had all of its input.
    double outputLost = never;  ///< When a map that had succeeded was written off.
    std::vector<Copy> copies{}; ///< Those that arrived, in order.

    /// As Hadoop does, a map that runs again takes any container, wherever its block is.
    [[nodiscard]] bool asksForLocality() const
    {
        return reason != Reason::Failed && reason != Reason::OutputLost;
    }
};

/// One life of a job's application master.
struct Master {
    int job = 0;
    int node = 0;
    double start = 0;
    double end = never;
};

struct ClusterRun {
    ClusterSettings settings{}; ///< With the scale that was used.
    std::vector<ClusterBlock> blocks{};
    std::vector<Master> masters{};
    std::vector<PlacedAttempt> attempts{}; ///< In the order of their starts.
    std::array<qint64, 3> shuffledBytes{}; ///< By Distance, and not scaled.
    double seconds = 0;
    std::optional<Failure> failure{};

    [[nodiscard]] double stopOf(int node) const
    {
        const auto stop = settings.stops.find(node);
        return stop == settings.stops.end() ? never : stop->second;
    }
    [[nodiscard]] Distance distance(int a, int b) const
    {
        if (a == b)
            return Distance::Node;
        return settings.rackOf(a) == settings.rackOf(b) ? Distance::Rack : Distance::Off;
    }
    [[nodiscard]] Distance distanceToNearest(int node, const std::vector<int>& others) const
    {
        Distance nearest = Distance::Off;
        for (const int other : others)
            nearest = std::min(nearest, distance(node, other));
        return nearest;
    }
};

} // namespace engine
