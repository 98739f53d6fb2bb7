#pragma once

#include "engine/stages/request.h"

// What the window's controls do to a job. They edit its code; where Java has no place for that, as
// in a jar, they give it a -D option. `index` counts along the chain from 0.

namespace ui {

[[nodiscard]] engine::Job withSetting(engine::Job job, int index, const QString& name,
                                      const QString& value);

/// Turns the combiner, the partitioner or the grouping comparator on or off, in the job that `spec`
/// describes. Nothing if there is no way.
[[nodiscard]] std::optional<engine::Job>
withRole(engine::Job job, int index, const engine::JobSpec& spec, engine::Role role, bool on);

/// The -D options that the user has given the job, without those of the window's own.
[[nodiscard]] engine::Properties optionsOf(const engine::Job& job);

} // namespace ui
