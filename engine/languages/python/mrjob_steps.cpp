#include "engine/languages/python/mrjob_steps.h"

#include "engine/languages/python/python_mistakes.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace engine {

namespace {

class DriverListener final : public HostListener {
public:
    explicit DriverListener(int timeoutMs) : m_timeoutMs(timeoutMs) {}

    void complained(Bytes bytes) override
    {
        errors = (errors + copyOf(bytes)).right(64 * kilobyte);
    }
    void checkTime() override
    {
        if (m_watch.isOutOfTime())
            throw FailureError(timedOut(m_timeoutMs));
    }

    QByteArray errors;

private:
    int m_timeoutMs;
    SignOfLife m_still;
    SignOfLife::Watch m_watch{m_still, m_timeoutMs};
};

} // namespace

void runAsDriver(const Job& job, const Program& program, const HostRequest& request)
{
    DriverListener listener(job.driverTimeoutMs());
    const int status = PythonHosts::ofThread()->run(program, request, listener);
    if (status == 0)
        return;
    Failure failure;
    readTraceback(failure, QString(listener.errors).split(u'\n', Qt::SkipEmptyParts), program);
    if (failure.message.isEmpty())
        failure.message = failure.reason.isEmpty()
            ? fill(Tr::tr("The script ended with status %1"), status)
            : std::exchange(failure.reason, {});
    throw FailureError(failure);
}

std::vector<StreamingPlan> mrJobPlans(const Job& job, const Program& program, const QString& folder,
                                      QStringList arguments, int line)
{
    const QString stepsFile = folder + "/.steps.json";
    arguments.front() = shippedName(arguments.front());
    runAsDriver(job, program, {.folder = folder, .arguments = arguments, .stepsFile = stepsFile});
    if (!QFile::exists(stepsFile))
        fail(fill(Tr::tr("%1 never runs its job"), arguments.front()),
             Tr::tr("End it with if __name__ == \"__main__\": and then YourJob.run()."));

    std::vector<StreamingPlan> plans;
    for (const QJsonValue step : QJsonDocument::fromJson(readWhole(stepsFile)).array()) {
        if (!step["arguments"].isArray())
            fail(Tr::tr("ShuffleScope runs only mrjob's Streaming steps, and none with Spark, a "
                        "jar or mapper_raw."));
        StreamingCommand command
            = StreamingCommand::parse(step["arguments"].toVariant().toStringList());
        StreamingPlan& plan = plans.emplace_back(command, line, job, program);
        for (auto& [role, function] : plan.submission.spec.functions) {
            if (const QJsonValue method = step[optionOf(role).sliced(1)];
                method.isArray() && plan.launches.contains(role))
                function = {method[0].toString(), method[1].toInt(), method[2].toInt()};
        }
    }
    return plans;
}

} // namespace engine
