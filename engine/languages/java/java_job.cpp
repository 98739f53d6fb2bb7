#include "engine/languages/java/java_job.h"

#include "engine/languages/common/log_limit.h"
#include "engine/languages/java/bridge_build.h"
#include "engine/languages/java/java_mistakes.h"
#include "engine/languages/java/java_submission.h"
#include "engine/languages/java/java_task.h"
#include "engine/languages/java/job_folder.h"
#include "engine/model/setting_names.h"
#include "engine/system/files.h"

#include <QDeadlineTimer>
#include <QDir>

namespace engine {
namespace {

struct JavaRuntime {
    JavaTools tools;
    QString bridge;
};

/// A confined process could neither look for these nor build the bridge, so it is done once.
const Result<JavaRuntime>& runtime(const QString& keptFolder)
{
    static const Result<JavaRuntime> found = JavaTools::find().and_then(
        [&](const JavaTools& tools) {
            return catchFailure([&] { return JavaRuntime{tools, builtBridge(tools, keptFolder)}; });
        });
    return found;
}

/// Java notes the working directory as it starts, so a worker keeps to one.
QString workFolder(const QString& keptFolder)
{
    return keptFolder + "/java-work";
}

void enterEmptyWorkFolder(const QString& keptFolder)
{
    emptyFolder(workFolder(keptFolder));
    QDir::setCurrent(workFolder(keptFolder));
}

Jvm& startedJvm(const QString& keptFolder, bool steps)
{
    const Result<JavaRuntime>& found = runtime(keptFolder);
    if (!found)
        throw FailureError({found.error().message, found.error().advice, Failure::Kind::Tools});
    enterEmptyWorkFolder(keptFolder);
    return Jvm::start(found->tools, found->bridge, steps);
}

QVariantMap countersMessage(const Counters& counters)
{
    QVariantList all;
    for (int slot = 0; slot < counters.size(); ++slot) {
        const CounterName name = counters.name(slot);
        const bool isBuiltIn = slot < builtInCounters;
        all << QVariantMap{{"isBuiltIn", isBuiltIn},
                           {"group", name.group},
                           {"name", isBuiltIn ? name.id : name.label},
                           {"value", counters.at(slot)}};
    }
    return {{"counters", all}};
}

class JavaJob : public JobCode {
public:
    JavaJob(const Request& request, const RunListener& listener,
            std::function<void(const QString&)> driverLog)
        : m_request(request)
        , m_listener(listener)
        , m_driverLog(std::move(driverLog))
        , m_jvm(&startedJvm(request.keptFolder, request.stepping.has_value()))
        , m_attached(m_jvm->attach())
    {
    }

    std::optional<Submission> nextJob(std::span<const JobSummary> done) override
    {
        if (done.empty())
            return firstJob();
        m_jvm->call("resume", countersMessage(done.back().counters));
        const auto flush = qScopeGuard([this] { flushLog(); });
        std::optional<Submission> job = awaitJob();
        if (!job && m_status != 0)
            m_log << fill(Tr::tr("(The jobs succeeded, but the driver ended with status %1.)"),
                          m_status);
        if (!job)
            m_lastJobFolder
                = m_folder->publish(m_unreadOutputs, workFolder(m_request.keptFolder), m_copies);
        return job;
    }

    std::unique_ptr<TaskCode> startTask(TaskContext& context) override
    {
        return std::make_unique<JavaTask>(*m_jvm, context, m_listener.onStuck, m_debugger.get());
    }

    std::shared_ptr<void> attachThread() override { return m_jvm->attach(); }

    /// What was seen to be wrong with the job's classes is the likely cause.
    void explain(Failure& failure) const override
    {
        if (!m_findings.empty() && failure.cause == Cause::FieldsMisread)
            failure.cause = Cause::Other; // They say more about it than the general remedy does.
        for (const Finding& finding : m_findings) {
            // An exception of the job's own may have nothing to do with them.
            const bool isSure
                = finding.kind == Finding::Kind::OfLanguage && failure.cause != Cause::BadRecord;
            QString& text = isSure ? failure.reason : failure.advice;
            text = (finding.text + u' ' + text).trimmed();
        }
    }

    [[nodiscard]] QString lastJobFolder() const override { return m_lastJobFolder; }

    [[nodiscard]] std::map<int, qint64> lineRuns() const override
    {
        return m_debugger ? m_debugger->lineRuns() : std::map<int, qint64>();
    }

    bool finish() override
    {
        // Jobs often leave a cache file open, and then Windows does not remove it.
        const auto isEmptied = [this] {
            if (emptyFolder(workFolder(m_request.keptFolder)))
                return true;
            m_jvm->call("closeForgottenFiles");
            return emptyFolder(workFolder(m_request.keptFolder));
        };
        return endDriver()["leftNothing"].toBool() && catchFailure(isEmptied).value_or(false);
    }

private:
    void startDebugger(const Stepping& stepping, const QVariantMap& load)
    {
        const QVariantMap outline = m_jvm->call("outline", load);
        m_debugger.reset(); // Only one at a time can have breakpoints.
        m_debugger = std::make_unique<JavaDebugger>(*m_jvm, stepping.isSurvey());
        m_debugger->takeOutline(outline);
    }

    QVariantMap endDriver() const
    {
        return catchFailure([this] { return m_jvm->call("finish"); }).value_or(QVariantMap());
    }

    /// Only the log and the failure of the likeliest arguments are told.
    Submission firstJob()
    {
        const auto flush = qScopeGuard([this] { flushLog(); });
        std::optional<std::pair<Failure, QStringList>> likeliest;
        for (int number = 0;
             const QStringList& arguments : JobFolder::argumentsFor(m_request.job)) {
            m_folder.emplace(m_request, fill("%1/java-%2", m_request.scratchFolder, number++));
            enterEmptyWorkFolder(m_request.keptFolder);
            QVariantMap load = m_folder->loadMessage(arguments);
            load["hadoop"] = m_jvm->jars();
            m_log.clear();
            if (m_request.stepping)
                startDebugger(*m_request.stepping, load);
            const QVariantMap decodes = m_jvm->call("load", load);
            m_folder->placeFiles({decodes["input"].toBool(), decodes["cacheFiles"].toBool()});
            m_jvm->call("start");
            auto job = catchFailure([this] { return awaitJob(); });
            if (job && *job)
                return std::move(**job);
            if (!likeliest || likeliest->first.cause == Cause::InputAsOutput) {
                likeliest = {job ? javaMistake(m_status == 0 ? "never submitted" : "no job",
                                               {asText(m_status), arguments.join(u' ')})
                                 : job.error(),
                             m_log};
            }
            if (!endDriver()["threadsEnded"].toBool())
                break;
        }
        m_log = likeliest->second;
        throw FailureError(likeliest->first);
    }

    std::optional<Submission> awaitJob()
    {
        // A driver loads Hadoop, and may sleep between looks at its jobs.
        const qint64 limit = 3 * qint64{m_request.job.driverTimeoutMs()};
        for (const QDeadlineTimer deadline(limit > 0 ? limit : -1); !deadline.hasExpired();) {
            const QVariantMap event = m_jvm->call("next");
            const QString kind = event["event"].toString();
            if (kind == "log")
                m_logLimit.pass(event["text"].toString(),
                                [this](const QString& line) { m_log << line; });
            if (kind == "failure")
                throw FailureError(failureFromBridge(event));
            if (kind == "job")
                return accept(submissionFromBridge(event));
            if (kind == "end") {
                m_status = event["status"].toInt();
                m_copies = event["copies"].toStringList();
                return std::nullopt;
            }
        }
        Failure failure = failureFromBridge(m_jvm->call("whereIsDriver"));
        failure.message = timedOut(limit).message;
        failure.cause = Cause::TimedOut;
        failure.advice = Tr::tr("The driver ran that long without submitting a job or ending.");
        throw FailureError(failure);
    }

    Submission accept(Submission job)
    {
        m_unreadOutputs.removeIf([&](const QString& folder) {
            const auto isIn
                = [&](const QString& path) { return (path + u'/').startsWith(folder + u'/'); };
            return isIn(job.outputFolder) || std::ranges::any_of(job.inputs, isIn, &Source::path)
                || std::ranges::any_of(job.files, isIn, &InputFile::path);
        });
        m_unreadOutputs << job.outputFolder;
        m_findings = job.findings;
        for (const auto& [name, harmless] : settingsOfHadoopsClasses())
            job.settingsOfCode.push_back(name);
        job.settingsOfCode.insert(
            job.settingsOfCode.end(),
            {setting::compressOutput, setting::compressOutput + QString(".type")});
        // Codecs such as Snappy need a native library. They would change only counters.
        Properties inForce = m_request.job.properties(job.spec.properties);
        if (const QString codec = inForce[setting::mapCodec].trimmed(); !codec.isEmpty()
            && !codecOfClass(codec) && inForce[setting::compressMaps].trimmed() == "true") {
            job.settingsOfCode.emplace_back(setting::compressMaps);
            job.findings.push_back({Finding::Kind::OfSettings,
                                    fill(Tr::tr("ShuffleScope lacks %1, so the maps' output is not "
                                                "compressed here. The result is the same, but the "
                                                "counters of its bytes are higher than Hadoop's."),
                                         codec)});
        }
        return job;
    }

    void flushLog() { std::ranges::for_each(std::exchange(m_log, {}), m_driverLog); }

    const Request& m_request;
    const RunListener& m_listener;
    std::function<void(const QString&)> m_driverLog;

    Jvm* m_jvm;
    std::shared_ptr<void> m_attached;
    std::unique_ptr<JavaDebugger> m_debugger; ///< Null unless the request has `stepping`.
    std::optional<JobFolder> m_folder;
    QStringList m_log;
    LogLimit m_logLimit;
    int m_status = 0;
    QStringList m_copies; ///< Files that only repeat an input or an output.
    QString m_lastJobFolder;
    QStringList m_unreadOutputs;     ///< By any later job.
    std::vector<Finding> m_findings; ///< Of the latest job. If it fails, they are likely causes.
};

} // namespace

QStringList prepareJava(const QString& keptFolder)
{
    const Result<JavaRuntime>& found = runtime(keptFolder);
    return found ? QStringList{found->tools.jdkFolder, found->bridge} + found->tools.jars
                 : QStringList();
}

void warmUpJava(const QString& keptFolder, bool steps)
{
    std::ignore = catchFailure([&] { startedJvm(keptFolder, steps); });
}

std::unique_ptr<JobCode> newJavaJob(const Request& request, const RunListener& listener,
                                    std::function<void(const QString&)> driverLog)
{
    return std::make_unique<JavaJob>(request, listener, std::move(driverLog));
}

} // namespace engine
