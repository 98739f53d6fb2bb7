#include "engine/cluster/job_model.h"

#include "engine/system/text.h"

#include <QtMath>

#include <ranges>

namespace engine {

JobModel::JobModel(ClusterRun& run, int index, const JobLoad& job,
                   const std::vector<Hdfs::File>& inputs, Hdfs& hdfs, ModelClock& clock)
    : m_run(run)
    , m_index(index)
    , m_job(job)
    , m_inputs(inputs)
    , m_hdfs(hdfs)
    , m_clock(clock)
    , m_costs(run.settings)
    , m_shuffle(run, job, clock,
                [this](int attempt) {
                    m_run.attempts[attempt].copied = m_clock.now();
                    work(attempt, m_costs.toWork(m_job.reducers[m_run.attempts[attempt].id.task]));
                })
    , m_maps{std::vector<Task>(job.maps.size()), Speculator(static_cast<int>(job.maps.size())),
             job.settings.speculateMaps}
    , m_reducers{std::vector<Task>(job.reducers.size()),
                 Speculator(static_cast<int>(job.reducers.size())), job.settings.speculateReduces}
    , m_mapRequests(run.settings)
    , m_used(run.settings.nodeCount())
{
    for (int map = 0; map < std::ssize(job.maps); ++map) {
        if (const std::vector<int> blocks = blocksOf(map); !blocks.empty())
            m_maps.tasks[map].hosts = hdfs.holdersOf(blocks.front(), clock.now());
        request(TaskKind::Map, map, Reason::First);
    }
    for (int reducer = 0; reducer < std::ssize(job.reducers); ++reducer)
        request(TaskKind::Reduce, reducer, Reason::First);
}

bool JobModel::isDone() const
{
    const Side& last = m_job.reducers.empty() ? m_maps : m_reducers;
    return hasMaster() && last.done == std::ssize(last.tasks);
}

bool JobModel::hasMaster() const
{
    return m_isMasterReady && m_clock.now() < m_run.stopOf(m_run.masters.back().node);
}

int JobModel::freeContainers(int node) const
{
    return m_clock.now() < m_run.stopOf(node) ? m_run.settings.containers - m_used[node] : 0;
}

std::vector<int> JobModel::blocksOf(int map) const
{
    std::vector<int> blocks;
    for (const FileRange& range : m_job.maps[map].split.ranges) {
        const Hdfs::File& file = m_inputs[range.file];
        for (qint64 block = range.storedStart / file.blockSize;
             block < file.count && block <= (range.storedEnd() - 1) / file.blockSize; ++block)
            blocks.push_back(file.first + static_cast<int>(block));
    }
    return blocks;
}

void JobModel::startMaster()
{
    const auto nodes = std::views::iota(0, m_run.settings.nodeCount());
    const auto node
        = std::ranges::find_if(nodes, [this](int each) { return freeContainers(each) > 0; });
    if (node == nodes.end())
        return;
    ++m_used[*node];
    m_run.masters.push_back({m_index, *node, m_clock.now()});
    m_clock.at(m_clock.now() + m_run.settings.startSeconds, [this, number = ++m_masters] {
        m_isMasterReady = m_isMasterReady || number == m_masters;
    });
}

void JobModel::loseNode(int node)
{
    constexpr int mostMasters = 2;
    const bool hadMaster = m_masters > 0 && m_run.masters.back().node == node;
    if (hadMaster) {
        m_run.masters.back().end = m_clock.now();
        m_isMasterReady = false;
        killAll(Reason::MasterLost); // The next master recovers the tasks that have finished.
    }
    for (const int attempt : m_running | std::views::keys | std::ranges::to<std::vector>()) {
        if (m_run.attempts[attempt].node == node)
            end(attempt, Status::Killed, Reason::NodeLost);
    }
    // The master does not know which outputs have been fetched, so it replaces them all.
    for (int map = 0; map < std::ssize(m_maps.tasks) && !m_job.reducers.empty(); ++map) {
        if (int& success = m_maps.tasks[map].success;
            success >= 0 && m_run.attempts[success].node == node) {
            m_run.attempts[std::exchange(success, -1)].outputLost = m_clock.now();
            --m_maps.done;
            request(TaskKind::Map, map, Reason::OutputLost);
        }
    }
    if (hadMaster && m_masters == mostMasters)
        m_run.failure
            = Failure{Tr::tr("The application master was lost twice"),
                      Tr::tr("YARN gives a job two attempts at its master, and no more.")};
    else if (hadMaster)
        startMaster();
}

void JobModel::killAll(Reason reason)
{
    while (!m_running.empty())
        end(m_running.begin()->first, Status::Killed, reason);
}

void JobModel::request(TaskKind kind, int task, Reason reason)
{
    sideOf(kind).tasks[task].request = reason;
    if (kind == TaskKind::Reduce)
        m_waitingReducers.push_back(task);
    else if (PlacedAttempt{.reason = reason}.asksForLocality())
        m_mapRequests.add(task, m_maps.tasks[task].hosts);
    else
        m_urgentMaps.push_back(task);
}

int JobModel::waiting(TaskKind kind) const
{
    return kind == TaskKind::Map ? m_mapRequests.count() + static_cast<int>(m_urgentMaps.size())
                                 : static_cast<int>(m_waitingReducers.size());
}

/// While maps wait, the reducers get a share of the containers that grows with the finished maps,
/// up to a half, and any that the maps do not need.
int JobModel::reducerLimit() const
{
    int containers = m_maps.running + m_reducers.running;
    for (int node = 0; node < m_run.settings.nodeCount(); ++node)
        containers += freeContainers(node);
    const int waitingMaps = waiting(TaskKind::Map);
    if (waitingMaps == 0)
        return containers;
    const double share = std::min(0.5, 1.0 * m_maps.done / static_cast<double>(m_job.maps.size()));
    return std::max(qFloor(share * containers), containers - waitingMaps - m_maps.running);
}

/// Offers each node one container in turn, so that the tasks spread over the cluster.
void JobModel::fillContainers(const std::function<void(int)>& startOn)
{
    for (int used = 0; used < m_run.settings.containers; ++used) {
        for (int node = 0; node < m_run.settings.nodeCount(); ++node) {
            if (m_used[node] == used && freeContainers(node) > 0)
                startOn(node);
        }
    }
}

void JobModel::startFrom(std::deque<int>& queue, TaskKind kind, int node)
{
    if (queue.empty())
        return;
    const int task = queue.front();
    queue.pop_front();
    start(kind, task, node);
}

void JobModel::assign()
{
    if (!hasMaster())
        return;
    fillContainers([this](int node) { startFrom(m_urgentMaps, TaskKind::Map, node); });
    const auto wanted = qCeil(m_run.settings.slowStart * static_cast<float>(m_job.maps.size()));
    m_hasSlowStartEnded = m_hasSlowStartEnded || m_maps.done >= wanted;
    fillContainers([this, limit = m_hasSlowStartEnded ? reducerLimit() : 0](int node) {
        if (m_reducers.running < limit)
            startFrom(m_waitingReducers, TaskKind::Reduce, node);
    });
    for (const Distance distance : {Distance::Node, Distance::Rack, Distance::Off}) {
        fillContainers([&](int node) {
            if (const std::optional<int> map = m_mapRequests.take(node, distance))
                start(TaskKind::Map, *map, node);
        });
    }
    // Reducers that fill the cluster would wait for ever for a map that has no room.
    if (m_maps.running == 0 && m_reducers.running > 0 && waiting(TaskKind::Map) > 0) {
        end(m_running.rbegin()->first, Status::Killed, Reason::Preempted);
        return assign();
    }
    if (!m_running.empty() && !std::exchange(m_isSpeculating, true))
        m_clock.at(m_clock.now() + 1, [this] { speculate(); });
}

void JobModel::start(TaskKind kind, int task, int node)
{
    Task& state = sideOf(kind).tasks[task];
    const int attempt = static_cast<int>(m_run.attempts.size());
    const std::vector<Fate>& fates = m_job.tasks(kind)[task].fates;
    m_running[attempt].fate
        = state.attempts < std::ssize(fates) ? fates[state.attempts] : Fate::Succeeds;
    m_run.attempts.push_back({.id = {m_index, kind, task, state.attempts++},
                              .reason = std::exchange(state.request, {}).value(),
                              .node = node,
                              .locality = m_run.distanceToNearest(node, state.hosts),
                              .start = m_clock.now()});
    state.running.push_back(attempt);
    ++sideOf(kind).running;
    ++m_used[node];
    m_clock.at(m_clock.now() + m_run.settings.startSeconds, [this, attempt] { begin(attempt); });
}

void JobModel::begin(int attempt)
{
    const PlacedAttempt& placed = m_run.attempts[attempt];
    if (!m_running.contains(attempt) || m_run.stopOf(placed.node) <= m_clock.now())
        return;
    if (placed.id.kind == TaskKind::Reduce)
        return m_shuffle.startReducer(attempt,
                                      m_costs.slowness(placed.node, m_running[attempt].fate));
    const TaskLoad& load = m_job.maps[placed.id.task];
    Distance furthest = Distance::Node;
    for (const int block : blocksOf(placed.id.task)) {
        const std::vector<int> holders = m_hdfs.holdersOf(block, m_clock.now());
        if (holders.empty())
            return work(attempt, 0);
        furthest = std::max(furthest, m_run.distanceToNearest(placed.node, holders));
    }
    work(attempt, m_costs.toMove(load.split.storedLength(), furthest) + m_costs.toWork(load));
}

void JobModel::work(int attempt, double seconds)
{
    Work& work = m_running.at(attempt);
    const PlacedAttempt& placed = m_run.attempts[attempt];
    work.start = m_clock.now();
    work.end = work.start + seconds * m_costs.slowness(placed.node, work.fate);
    m_clock.at(work.fate == Fate::Fails ? std::midpoint(work.start, work.end) : work.end,
               [this, attempt] { finish(attempt); });
}

/// An attempt whose node or master has stopped is never heard of again.
void JobModel::finish(int attempt)
{
    const PlacedAttempt& placed = m_run.attempts[attempt];
    if (!m_running.contains(attempt) || !hasMaster() || m_run.stopOf(placed.node) <= m_clock.now())
        return;
    for (const int block :
         placed.id.kind == TaskKind::Map ? blocksOf(placed.id.task) : std::vector<int>()) {
        if (const ClusterBlock& lost = m_run.blocks[block];
            m_hdfs.holdersOf(block, m_clock.now()).empty())
            return failAttempt(
                attempt,
                {"BlockMissingException: Could not obtain block",
                 fill(
                     Tr::tr("Every node with a replica of the block at byte %1 of %2 has stopped."),
                     lost.start, lost.file)});
    }
    if (m_running[attempt].fate != Fate::Fails)
        return succeed(attempt);
    failAttempt(attempt, {Tr::tr("A task has used up its attempts")});
}

void JobModel::failAttempt(int attempt, const Failure& ifLast)
{
    const AttemptId id = m_run.attempts[attempt].id;
    const Settings& settings = m_job.settings;
    end(attempt, Status::Failed, Reason::Failed);
    if (++sideOf(id.kind).tasks[id.task].failures
        == (id.kind == TaskKind::Map ? settings.maxMapAttempts : settings.maxReduceAttempts)) {
        m_run.failure = ifLast;
        m_run.failure->task = id.name();
    }
}

void JobModel::succeed(int attempt)
{
    const PlacedAttempt& placed = m_run.attempts[attempt];
    const AttemptId& id = placed.id;
    Side& side = sideOf(id.kind);
    Task& task = side.tasks[id.task];
    task.success = attempt;
    ++side.done;
    side.speculator.noteSuccess(m_clock.now() - placed.start);
    for (const int each : std::vector(task.running))
        end(each, each == attempt ? Status::Succeeded : Status::Killed, Reason::Speculative);
    if (std::exchange(task.request, {})) // Its twin has not started yet.
        id.kind == TaskKind::Map ? m_mapRequests.remove(id.task)
                                 : void(std::erase(m_waitingReducers, id.task));

    if (id.kind == TaskKind::Map && !m_job.reducers.empty())
        return m_shuffle.offer(attempt);
    const ClusterBlock file{m_index, id.name(), true, 0, m_job.tasks(id.kind)[id.task].outputBytes};
    m_outputs[id.task] = m_hdfs.write(file, m_job.settings.blockSize, placed.node, m_clock.now());
}

/// If that leaves the task with nothing, it asks for another container, for this reason.
void JobModel::end(int attempt, Status status, Reason reason)
{
    PlacedAttempt& placed = m_run.attempts[attempt];
    Side& side = sideOf(placed.id.kind);
    Task& task = side.tasks[placed.id.task];
    placed.status = status;
    placed.end = m_clock.now();
    m_running.erase(attempt);
    m_shuffle.dropReducer(attempt);
    std::erase(task.running, attempt);
    --side.running;
    --m_used[placed.node];
    if (task.success < 0 && task.running.empty() && !task.request)
        request(placed.id.kind, placed.id.task, reason);
}

/// As its task last reported it. A reducer's copying counts for a third.
double JobModel::progressOf(int attempt) const
{
    const PlacedAttempt& placed = m_run.attempts[attempt];
    const Work& work = m_running.at(attempt);
    const double heard = std::min(m_clock.now(), m_run.stopOf(placed.node));
    const double worked
        = heard <= work.start ? 0 : std::min(1.0, (heard - work.start) / (work.end - work.start));
    if (placed.id.kind == TaskKind::Map)
        return worked;
    const auto maps = static_cast<double>(std::max<size_t>(m_job.maps.size(), 1));
    return (static_cast<double>(placed.copies.size()) / maps + 2 * worked) / 3;
}

/// Hadoop looks every second, but only while no task of the kind waits for a container.
void JobModel::speculate()
{
    const double now = m_clock.now();
    for (const TaskKind kind : {TaskKind::Map, TaskKind::Reduce}) {
        Side& side = sideOf(kind);
        if (!side.speculates || waiting(kind) > 0 || !hasMaster())
            continue;
        std::vector<Speculator::Candidate> single;
        for (const int attempt : m_running | std::views::keys) {
            const PlacedAttempt& placed = m_run.attempts[attempt];
            if (placed.id.kind == kind && side.tasks[placed.id.task].running.size() == 1)
                single.push_back({placed.id.task, placed.start + m_run.settings.startSeconds,
                                  progressOf(attempt)});
        }
        if (const auto task = side.speculator.choose(
                single, (side.running - static_cast<int>(single.size())) / 2, now))
            request(kind, *task, Reason::Speculative);
    }
    // With nothing else to come, another look would change nothing. A very long job is looked at
    // less often.
    if (m_isSpeculating = !m_clock.isIdle(); m_isSpeculating)
        m_clock.at(now + std::max(1.0, now / 2000), [this] { speculate(); });
}

} // namespace engine
