#pragma once

#include "engine/trace/timeline.h"

// Finds, for a moment of a run, the call of the job's code that belongs to it.

namespace engine {

/// The role whose function makes this event happen, if any does.
[[nodiscard]] std::optional<Role> roleAt(const Trace& trace, EventRef moment);

/// Whether the event is noted only when its call has returned, as a comparison is.
[[nodiscard]] bool followsItsCall(EventKind kind);

/// What to record in order to get the calls at this moment: those of one line of input, of one
/// group, or of one comparison.
[[nodiscard]] Stepping steppingAround(const Trace& trace, EventRef moment);

/// A step of one of a recording's calls.
struct CodePlace {
    int call = 0;
    int step = 0;
};

/// Where the code stands at the moment. `calls` must not be empty.
[[nodiscard]] CodePlace placeAt(const Trace& trace, EventRef moment,
                                const std::vector<CodeCall>& calls);

/// The step that decided how a call ended: its last, unless that only closes the function.
[[nodiscard]] int leavingStep(const CodeCall& call, const QString& listing);

/// The event at which a record was read, written or made by a combiner.
[[nodiscard]] EventRef birthOf(const Timeline& timeline, RecordRef record);

} // namespace engine
