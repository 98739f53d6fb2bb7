#pragma once

#include "engine/languages/python/script_run.h"
#include <atomic>
#include <mutex>

namespace engine {

/// What the tasks of one run leave for the job, from any thread.
struct StreamingTraces {
    LineCounter lines;
    std::atomic<bool> hasStartedProcesses = false;
    std::mutex mutex;
    std::optional<Finding> strayPrint; ///< It may be why a later task fails.
};

/// One attempt of a Streaming job.
class StreamingTask final : public TaskCode {
public:
    /// Borrows all but the folder, which it makes when it first runs a command, and then removes.
    StreamingTask(TaskContext& context, const StreamingPlan& plan, const Program& program,
                  const Request& request, StreamingTraces& traces, QString folder);
    ~StreamingTask() override;
    Q_DISABLE_COPY_MOVE(StreamingTask)

    void map(MapInput& input, Collector& output) override;
    void combine(GroupReader& input, Collector& output) override;
    void reduce(GroupReader& input, Collector& output) override;
    [[nodiscard]] int compare(Role role, Bytes a, Bytes b) override;
    [[nodiscard]] std::unique_ptr<KeyTable>
    loadKeys(int count, const std::function<Bytes(int)>& keyAt) override;
    void enclose(const std::function<void()>& work) override { work(); }
    void watchLines(CodeRecorder& recorder) override { m_task.recorder = &recorder; }
    [[nodiscard]] int currentLine() override
    {
        return m_running == nullptr ? 0 : m_running->currentLine();
    }

private:
    void runOnGroups(Role role, GroupReader& input, Collector& output);
    void runCommand(Role role, Feed& feed, Collector& output);
    [[nodiscard]] int runProcess(const Launch& launch, ScriptRun& run);
    [[nodiscard]] std::map<QString, QString> variables() const;
    [[nodiscard]] QString inputAddress(const FileRange& range) const;
    void warn(const std::optional<Finding>& finding);

    ScriptTask m_task;
    const Request& m_request;
    StreamingTraces& m_traces;
    QString m_folder;
    std::optional<std::map<QString, QString>> m_variables; ///< Set once the folder is ready.
    ScriptRun* m_running = nullptr;
    bool m_hasCheckedFields = false;
};

} // namespace engine
