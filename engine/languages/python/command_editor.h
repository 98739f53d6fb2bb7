#pragma once

#include "engine/languages/python/streaming_command.h"

namespace engine {

// These change the command file as its author would, and add one if the program has none. `index`
// says which of its commands to change, counting from 0.

[[nodiscard]] Program withCommandSetting(Program program, int index, const QString& name,
                                         const QString& value);
/// An option that is turned off moves into a comment below its command, from where it can come
/// back. Returns no value if there is nothing to turn on.
[[nodiscard]] std::optional<Program> withCommandRole(Program program, int index, Role role,
                                                     bool on);

} // namespace engine
