#pragma once

#include "engine/trace/journey.h"
#include "engine/trace/moment_name.h"

namespace ui {

class WholePicture;

/// All that decides the picture, besides the trace and the size.
struct SceneChoice {
    engine::Playhead position{};
    std::optional<engine::Phase> pinned{};
    std::shared_ptr<const engine::Journey> journey{};
    /// If it is set, the stage shows the whole picture, and not the inside of a task.
    std::shared_ptr<const WholePicture> whole{};
    engine::RecordRef hovered{}; ///< The whole picture lights every record of its key.
    QString told{};              ///< While the story is told, this replaces the step's caption.
};

/// One attempt as it stands at one step. The methods require `hasTask()` unless they say otherwise.
struct TaskState {
    /// `attempt` may be -1, for the state of the job as a whole.
    TaskState(const engine::Timeline& of, int atStep, int attempt);

    const engine::Timeline& timeline;
    const engine::Trace& trace;
    int step;
    int jobIndex;
    const engine::JobTrace& job;
    int index;  ///< Of the attempt in the trace.
    int cursor; ///< Its latest event, or -1.

    [[nodiscard]] bool hasTask() const { return index >= 0; }
    [[nodiscard]] const engine::TaskTrace& task() const { return trace.task(index); }
    [[nodiscard]] const engine::Landmarks& marks() const { return timeline.landmarks(index); }
    [[nodiscard]] bool reached(int event) const { return event <= cursor; }
    [[nodiscard]] bool hasStarted() const { return cursor >= 0; }
    [[nodiscard]] bool hasEnded() const
    {
        return hasStarted() && cursor + 1 == std::ssize(task().events);
    }

    /// The attempt's event in this very step; null if it has none, or there is no task.
    [[nodiscard]] const engine::Event* now() const;
    [[nodiscard]] bool nowIs(engine::EventKind kind) const
    {
        return now() != nullptr && now()->kind == kind;
    }
    /// The latest event of one of these kinds, or null.
    [[nodiscard]] const engine::Event* latest(std::initializer_list<engine::EventKind> kinds) const;
    [[nodiscard]] engine::RingState ring() const;
    [[nodiscard]] qint64 counter(engine::Counter counter) const;

    /// The part of `records` that exists by this step. The list must hold the attempt's own
    /// records, in the order in which they were made.
    [[nodiscard]] std::span<const engine::RecordRef>
    born(const std::vector<engine::RecordRef>& records) const;
    /// What the latest call of the job's code has written, be it `setup` or `cleanup`.
    [[nodiscard]] std::vector<engine::RecordRef> writtenByLatestCall() const;
    /// What a script has printed since it read its latest line, whichever groups that is of.
    [[nodiscard]] std::vector<engine::RecordRef> printedSinceLatestValue() const;
    /// The spill that is running, or else -1.
    [[nodiscard]] int runningSpill() const;
    /// The traced records in the unlocked part of the ring, oldest first.
    [[nodiscard]] std::vector<engine::RecordRef> filling() const;

    /// Another task of the same job at the same step.
    [[nodiscard]] TaskState of(engine::TaskKind kind, int task) const;
    [[nodiscard]] int count(engine::TaskKind kind) const
    {
        return timeline.taskCount(jobIndex, kind);
    }
};

} // namespace ui
