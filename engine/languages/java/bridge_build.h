#pragma once

#include "engine/languages/java/java_tools.h"

namespace engine {

/// The folder of the bridge's classes. The program carries their source, and compiles it once for
/// each JDK and Hadoop, so that it needs neither until a Java job is run.
[[nodiscard]] QString builtBridge(const JavaTools& tools, const QString& spareFolder);

} // namespace engine
