#pragma once

// The parts that confinement.cpp is made of.

namespace engine {

[[nodiscard]] bool canFilterSystemCalls();
/// Allows only the system calls that a runtime needs, and closes the gaps that this version of
/// Landlock leaves.
[[nodiscard]] bool filterSystemCalls(int landlockVersion);
void startNotingRefusals();

} // namespace engine
