#pragma once

#include "engine/stages/job_code.h"

namespace engine {

/// Finds the JDK and Hadoop and builds the bridge, once per process. Returns the paths that Java
/// has to read. If the preparation fails, every job that is started later reports the reason.
[[nodiscard]] QStringList prepareJava(const QString& keptFolder);
/// Starts the virtual machine before the first job needs it. Do not call this on the process's
/// first thread (see Jvm).
void warmUpJava(const QString& keptFolder, bool steps);

/// A job written against Hadoop's Java API, as docs/java.md describes. Its `main` runs in this
/// process, and the process's working directory is changed for it. Borrows the request and the
/// listener. What the driver prints goes to `driverLog`. Do not call this on the process's first
/// thread (see Jvm).
[[nodiscard]] std::unique_ptr<JobCode> newJavaJob(const Request& request,
                                                  const RunListener& listener,
                                                  std::function<void(const QString&)> driverLog);

} // namespace engine
