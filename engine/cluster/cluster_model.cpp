#include "engine/cluster/cluster_model.h"

#include "engine/cluster/job_model.h"
#include "engine/system/text.h"

namespace engine {
namespace {

/// At real rates, a small input would take no time at all beside the start of its tasks.
qint64 scaleFor(const JobLoad& first)
{
    const qint64 bytes = totalSize(first.files);
    return bytes <= limits::wholeTraceBytes ? 256 * megabyte / std::max<qint64>(bytes, 64) : 1;
}

class ChainModel {
public:
    explicit ChainModel(ClusterRun& run) : m_run(run), m_hdfs(run) {}

    void run(int index, const JobLoad& job)
    {
        const std::vector<Hdfs::File> inputs = storeInputs(index, job);
        JobModel model(m_run, index, job, inputs, m_hdfs, m_clock);
        for (const auto& [node, stop] : m_run.settings.stops) {
            if (m_lost.contains(node))
                continue;
            m_clock.at(stop + m_run.settings.detectSeconds, [this, &model, node] {
                m_lost.insert(node);
                m_hdfs.replaceReplicasOf(node, m_clock.now());
                model.loseNode(node);
            });
        }
        model.startMaster();
        while (!m_run.failure && !model.isDone() && !m_clock.isIdle()) {
            m_clock.advance();
            if (!m_run.failure && !model.isDone() && !m_clock.hasMoreNow())
                model.assign();
        }
        if (!m_run.failure && !model.isDone())
            m_run.failure = Failure{Tr::tr("No container is left for the job's tasks"),
                                    Tr::tr("Too many nodes have stopped.")};
        model.killAll(PlacedAttempt::Reason::Speculative);
        if (!m_run.masters.empty())
            m_run.masters.back().end = std::min(m_run.masters.back().end, m_clock.now());
        m_run.seconds = m_clock.now();
        m_outputs = model.outputs();
        m_clock.clear();
    }

private:
    /// A part file of the job before is in HDFS already. It is known by its number and its size.
    std::vector<Hdfs::File> storeInputs(int index, const JobLoad& job)
    {
        std::vector<Hdfs::File> inputs;
        for (const InputFile& file : job.files) {
            bool isPart = false;
            const auto output = m_outputs.find(file.name.section(u'-', -1).left(5).toInt(&isPart));
            if (isPart && output != m_outputs.end() && sizeOf(output->second) == file.storedSize())
                inputs.push_back(output->second);
            else
                inputs.push_back(m_hdfs.write({index, file.name, false, 0, file.storedSize()},
                                              job.settings.blockSize, Hdfs::fromOutside,
                                              m_clock.now()));
        }
        return inputs;
    }

    [[nodiscard]] qint64 sizeOf(const Hdfs::File& file) const
    {
        const int last = file.first + file.count - 1;
        return file.count == 0 ? 0 : m_run.blocks[last].start + m_run.blocks[last].length;
    }

    ClusterRun& m_run;
    Hdfs m_hdfs;
    ModelClock m_clock;
    std::set<int> m_lost;
    std::map<int, Hdfs::File> m_outputs;
};

} // namespace

bool canModel(std::span<const JobLoad> jobs)
{
    qint64 blocks = 0;
    for (const JobLoad& job : jobs) {
        for (const InputFile& file : job.files)
            blocks += file.storedSize() / job.settings.blockSize;
        for (const TaskLoad& task : job.reducers.empty() ? job.maps : job.reducers)
            blocks += task.outputBytes / job.settings.blockSize;
    }
    return !jobs.empty() && blocks <= limits::modelledBlocks;
}

ClusterRun modelCluster(std::span<const JobLoad> jobs)
{
    ClusterRun run{jobs.front().settings.cluster};
    if (run.settings.scale == 0)
        run.settings.scale = scaleFor(jobs.front());
    ChainModel chain(run);
    for (int index = 0; index < std::ssize(jobs) && !run.failure; ++index)
        chain.run(index, jobs[index]);
    return run;
}

} // namespace engine
