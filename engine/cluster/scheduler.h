#pragma once

#include "engine/trace/timeline.h"

namespace engine {

/// Decides when each attempt runs: up to 12 tasks at once, and the reducers after the last map.
/// In each step, every running attempt has at most one event. Without `everyComparison`, a sort
/// is one step. Pure; requires a trace with at least one job.
[[nodiscard]] Schedule scheduleOf(const Trace& trace, bool everyComparison);

/// Builds a timeline from the trace and the schedule that `scheduleOf` gives for it.
[[nodiscard]] Timeline timelineOf(const std::shared_ptr<const Trace>& trace,
                                  bool everyComparison = false);

} // namespace engine
