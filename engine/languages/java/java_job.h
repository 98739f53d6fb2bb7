#pragma once

#include "engine/stages/job_code.h"

namespace engine {

/// A job written against Hadoop's Java API, as docs/java.md describes. Its `main` runs in this
/// process, whose working directory it changes. Borrows both arguments, and takes
/// what the driver prints through `driverLog`. Not for the process's first thread.
[[nodiscard]] std::unique_ptr<JobCode> newJavaJob(const Request& request,
                                                  const RunListener& listener,
                                                  std::function<void(const QString&)> driverLog);

} // namespace engine
