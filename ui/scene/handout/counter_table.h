#pragma once

#include "engine/trace/timeline.h"

namespace ui {

/// Each job's counters at its end, or where it failed, as CSV: job, group, name, counter, value.
[[nodiscard]] QByteArray countersCsv(const engine::Timeline& timeline);

} // namespace ui
