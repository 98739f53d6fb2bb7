#pragma once

#include "engine/model/job.h"

#include <array>

namespace ui {

/// Undo and Redo for changes to a job's set of input and cache files. Each step keeps the files'
/// contents, including all that was typed into them.
class FileHistory {
public:
    enum Direction { Undo, Redo };

    /// Call it with the job as it is before its files change.
    void note(const engine::Job& job)
    {
        m_steps[Undo].emplace_back(job.inputs, job.cacheFiles);
        m_steps[Redo].clear();
    }

    [[nodiscard]] bool canStep(Direction direction) const { return !m_steps.at(direction).empty(); }

    /// The job with its earlier or its later files. Requires `canStep`.
    [[nodiscard]] engine::Job step(Direction direction, engine::Job job)
    {
        m_steps.at(1 - direction).emplace_back(job.inputs, job.cacheFiles);
        std::tie(job.inputs, job.cacheFiles) = std::move(m_steps.at(direction).back());
        m_steps.at(direction).pop_back();
        return job;
    }

private:
    using Files = std::pair<std::vector<engine::Source>, std::vector<engine::Source>>;

    std::array<std::vector<Files>, 2> m_steps;
};

} // namespace ui
