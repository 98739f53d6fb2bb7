#pragma once

#include "engine/model/job_spec.h"
#include "engine/model/record.h"
#include "engine/stages/request.h"

#include <functional>
#include <memory>
#include <span>

namespace engine {

class AttemptFiles;
class CodeRecorder;
class GroupReader;
class MapInput;
struct TaskContext;

/// One `context.write`.
struct Written {
    Bytes key{};
    Bytes value{};
    std::optional<qint32> partition{}; ///< From the job's own partitioner.
    std::optional<qint32> hash{};      ///< Of a bean key that goes through `HashPartitioner`.
    Bytes keyText{};                   ///< The `toString` of a bean that goes to a text file.
    Bytes valueText{};
};

class Collector {
public:
    virtual ~Collector() = default;

    /// May call back into the job's comparator and combiner.
    virtual void write(const Written& pair) = 0;
};

/// Keys, numbered from 0, held where the job's sort comparator reaches them quickly.
class KeyTable {
public:
    static constexpr size_t largestBatch = 256;

    virtual ~KeyTable() = default;

    [[nodiscard]] virtual int compare(int a, int b) = 0;
    /// Replaces each number in `keys` by the sign of comparing that key with `pivot`.
    virtual void compareAll(std::span<qint32> keys, int pivot, bool pivotFirst) = 0;
};

/// One task attempt's fresh copy of the job's code. Use it only on the thread that made it.
/// Every call throws FailureError if the code fails.
class TaskCode {
public:
    virtual ~TaskCode() = default;

    /// Each runs `setup`, the function for every record or group, and `cleanup`.
    virtual void map(MapInput& input, Collector& output) = 0;
    virtual void combine(GroupReader& input, Collector& output) = 0;
    virtual void reduce(GroupReader& input, Collector& output) = 0;

    /// Called last, if the attempt has succeeded and is to be committed.
    virtual void commit() {}

    /// Compares two map output keys with the comparator in that role, or else with the key's own
    /// order.
    [[nodiscard]] virtual int compare(Role role, Bytes a, Bytes b) = 0;

    /// The result must not outlive this object.
    [[nodiscard]] virtual std::unique_ptr<KeyTable> loadKeys(int count,
                                                             const std::function<Bytes(int)>& keyAt)
        = 0;

    /// Calls `work`. Calls into the job's code are cheaper when they are made from inside `work`.
    virtual void enclose(const std::function<void()>& work) = 0;

    /// From now on, tells the recorder of each line of the job that is about to run. Requires a
    /// request with `stepping`. The recorder must outlive this object.
    virtual void watchLines(CodeRecorder& recorder) = 0;
    /// The line of the job that is running, or 0. Slow.
    [[nodiscard]] virtual int currentLine() = 0;
    /// The text to show for the pair that has just been read or written, if that pair has this
    /// origin. See ShownPair for when there is any.
    [[nodiscard]] virtual ShownPair shownPair(Origin /*origin*/) { return {}; }
};

/// One job, as its driver submits it.
struct Submission {
    JobSpec spec{};
    std::vector<Source> inputs{};
    QString outputFolder{};
    /// If true, subfolders of the inputs are read whatever the settings say.
    bool readsInnerFolders = false;
    int jobs = 0; ///< The number of jobs in the whole chain, if that is known yet.
    /// `files` and `splits` are used instead of `inputs` when the job's code reads the input
    /// itself.
    std::vector<InputFile> files{};
    std::vector<Split> splits{};
    /// Settings that the job's code acts on itself, and that the engine therefore ignores.
    std::vector<QString> settingsOfCode{};
    Properties fixedSettings{};                ///< These hold whatever the job's overrides say.
    std::vector<Finding> findings{};           ///< What can be seen to be wrong before it runs.
    std::optional<Finding> ifSharingMatters{}; ///< See Outcome.
};

/// A user's program: the engine's only view of any language.
class JobCode {
public:
    virtual ~JobCode() = default;

    /// Runs the driver until it submits the next job after those that are `done`. Returns no value
    /// once the driver has ended; its results are then in the request's output folder.
    [[nodiscard]] virtual std::optional<Submission> nextJob(std::span<const JobSummary> done) = 0;

    /// Safe to call from several threads. The context must outlive the result.
    [[nodiscard]] virtual std::unique_ptr<TaskCode> startTask(TaskContext& context) = 0;

    /// As long as the caller keeps the returned pointer, tasks start quickly on the calling thread.
    [[nodiscard]] virtual std::shared_ptr<void> attachThread() = 0;
    /// Adds to a failure what only this run of the code knows about it.
    virtual void explain(Failure& /*failure*/) const {}
    /// Once the driver has ended: where in the output folder the last job's files are.
    [[nodiscard]] virtual QString lastJobFolder() const { return {}; }
    /// In a survey: see Outcome.
    [[nodiscard]] virtual std::map<int, qint64> lineRuns() const = 0;
    /// Call it last. False if the code may have left anything in this process, such as a thread.
    [[nodiscard]] virtual bool finish() { return true; }
};

} // namespace engine
