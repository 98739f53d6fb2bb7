#pragma once

#include "engine/languages/python/python_host.h"
#include "engine/languages/python/streaming_plan.h"

namespace engine {

/// Runs a script of the program outside any task. Throws a FailureError with its traceback if it
/// fails.
void runAsDriver(const Job& job, const Program& program, const HostRequest& request);

/// The Streaming jobs of a script that is written for mrjob, and that lies in the folder.
/// `arguments` start with its name, and stand on `line` of the listing.
[[nodiscard]] std::vector<StreamingPlan> mrJobPlans(const Job& job, const Program& program,
                                                    const QString& folder, QStringList arguments,
                                                    int line);

} // namespace engine
