// Built in place of java_job.cpp where there is no JDK to build against.

#include "engine/languages/java/java_job.h"
#include "engine/languages/java/java_tools.h"

namespace engine {

QStringList prepareJava(const QString& /*keptFolder*/)
{
    return {};
}

void warmUpJava(const QString& /*keptFolder*/, bool /*steps*/) {}

std::unique_ptr<JobCode> newJavaJob(const Request& /*request*/, const RunListener& /*listener*/,
                                    std::function<void(const QString&)> /*driverLog*/)
{
    throw FailureError(JavaTools::find().error());
}

} // namespace engine
