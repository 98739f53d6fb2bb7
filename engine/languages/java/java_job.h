#pragma once

#include "engine/stages/job_code.h"

namespace engine {

/// Finds the JDK and Hadoop and builds the bridge, once in a process. Returns what Java has to
/// read. If that fails, each job that is started says why.
[[nodiscard]] QStringList prepareJava(const QString& keptFolder);
/// Starts the virtual machine ahead of its first job. Not for the process's first thread.
void warmUpJava(const QString& keptFolder);

/// A job written against Hadoop's Java API, as docs/java.md describes. Its `main` runs in this
/// process, whose working directory it changes. Borrows both arguments, and takes
/// what the driver prints through `driverLog`. Not for the process's first thread.
[[nodiscard]] std::unique_ptr<JobCode> newJavaJob(const Request& request,
                                                  const RunListener& listener,
                                                  std::function<void(const QString&)> driverLog);

} // namespace engine
