#pragma once

#include "engine/cluster/hdfs.h"
#include "engine/cluster/map_requests.h"
#include "engine/cluster/shuffle_model.h"
#include "engine/cluster/speculator.h"

namespace engine {

/// One job's life on YARN: its application master asks for containers, and replaces what is lost.
/// An attempt is an index into ClusterRun::attempts.
class JobModel {
public:
    /// `inputs` has the blocks of each of the job's files. All arguments are borrowed.
    JobModel(ClusterRun& run, int index, const JobLoad& job, const std::vector<Hdfs::File>& inputs,
             Hdfs& hdfs, ModelClock& clock);
    Q_DISABLE_COPY_MOVE(JobModel)

    void startMaster();
    /// The ResourceManager has given the node up.
    void loseNode(int node);
    /// Hands out the free containers. Call it after all that happens at one time.
    void assign();
    /// Ends what is still running.
    void killAll(PlacedAttempt::Reason reason);

    [[nodiscard]] bool isDone() const;
    /// By task: what it wrote to HDFS.
    [[nodiscard]] const std::map<int, Hdfs::File>& outputs() const { return m_outputs; }

private:
    using Reason = PlacedAttempt::Reason;
    using Status = PlacedAttempt::Status;

    struct Task {
        std::vector<int> hosts{}; ///< Where a map's split was when the job was submitted.
        std::vector<int> running{};
        std::optional<Reason> request{}; ///< Why it waits for a container, if it does.
        int attempts = 0;
        int failures = 0;
        int success = -1;
    };
    struct Side {
        std::vector<Task> tasks;
        Speculator speculator;
        bool speculates = true;
        int running = 0;
        int done = 0;
    };
    /// The part of an attempt whose length is known when it begins.
    struct Work {
        Fate fate = Fate::Succeeds;
        double start = never;
        double end = never;
    };

    [[nodiscard]] Side& sideOf(TaskKind kind)
    {
        return kind == TaskKind::Map ? m_maps : m_reducers;
    }
    [[nodiscard]] bool hasMaster() const;
    [[nodiscard]] int freeContainers(int node) const;
    [[nodiscard]] int waiting(TaskKind kind) const; ///< The tasks that wait for a container.
    [[nodiscard]] int reducerLimit() const;
    [[nodiscard]] std::vector<int> blocksOf(int map) const;
    [[nodiscard]] double progressOf(int attempt) const;

    void request(TaskKind kind, int task, Reason reason);
    void fillContainers(const std::function<void(int node)>& startOn);
    void startFrom(std::deque<int>& queue, TaskKind kind, int node);
    void start(TaskKind kind, int task, int node);
    void begin(int attempt);
    void work(int attempt, double seconds);
    void finish(int attempt);
    void succeed(int attempt);
    void failAttempt(int attempt, const Failure& ifLast);
    void end(int attempt, Status status, Reason reason);
    void speculate();

    ClusterRun& m_run;
    int m_index;
    const JobLoad& m_job;
    const std::vector<Hdfs::File>& m_inputs;
    Hdfs& m_hdfs;
    ModelClock& m_clock;
    Costs m_costs;
    ShuffleModel m_shuffle;
    Side m_maps;
    Side m_reducers;
    MapRequests m_mapRequests;
    std::deque<int> m_urgentMaps; ///< Those that take any container, before all other tasks.
    std::deque<int> m_waitingReducers;
    std::map<int, Work> m_running; ///< By attempt.
    std::vector<int> m_used;       ///< Containers, by node.
    std::map<int, Hdfs::File> m_outputs;
    int m_masters = 0;
    bool m_isMasterReady = false;
    bool m_hasSlowStartEnded = false;
    bool m_isSpeculating = false;
};

} // namespace engine
