#pragma once

#include "engine/runner/diagnosis/trials.h"

// Both take a traced run that has succeeded.

namespace engine {

/// Warns if the job gives another result when Hadoop's keys and values are not refilled.
[[nodiscard]] std::optional<Finding> checkKeptObjects(const RunPtr& run, const Trials& trials);

/// Warns if several reducers write in `cleanup`, and one reducer would give another result.
[[nodiscard]] std::optional<Finding> checkCleanup(const RunPtr& run, const Trials& trials);

/// Whether a Streaming job's result depends on its having one reducer, as it has in a shell's pipe.
[[nodiscard]] std::optional<Finding> checkOneReducer(const RunPtr& run, const Trials& trials);

} // namespace engine
