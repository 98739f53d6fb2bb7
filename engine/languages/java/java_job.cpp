#include "engine/languages/java/java_job.h"

#include "engine/languages/common/log_limit.h"
#include "engine/languages/java/java_listing.h"
#include "engine/languages/java/java_mistakes.h"
#include "engine/languages/java/java_submission.h"
#include "engine/languages/java/java_task.h"
#include "engine/languages/java/job_folder.h"
#include "engine/model/files.h"
#include "engine/runner/job_plan.h"

#include <QDeadlineTimer>
#include <QDir>

namespace engine {
namespace {

Properties countersMessage(const Counters& counters)
{
    Properties message;
    for (int slot = 0; slot < counters.size(); ++slot) {
        const CounterName name = counters.name(slot);
        message[slot < builtInCounters ? u'\n' + name.id : name.group + u'\n' + name.label]
            = asText(counters.at(slot));
    }
    return message;
}

class JavaJob : public JobCode {
public:
    JavaJob(const Request& request, const RunListener& listener,
            std::function<void(const QString&)> driverLog)
        : m_request(request), m_listener(listener), m_driverLog(std::move(driverLog))
    {
        const Result<JavaTools> tools = JavaTools::find();
        if (!tools)
            throw FailureError(tools.error());
        // Java notes the working directory as it starts, so a worker keeps to one.
        enterEmptyWorkFolder();
        m_jvm = &Jvm::start(*tools, request.generatedFolder);
        m_attached = m_jvm->attach();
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
            m_stage->publish(m_unreadOutputs);
        return job;
    }

    std::unique_ptr<TaskCode> startTask(TaskContext& context) override
    {
        return std::make_unique<JavaTask>(*m_jvm, context, [this](Failure failure) {
            explain(failure);
            m_listener.onStuck(failure);
        });
    }

    std::shared_ptr<void> attachThread() override { return m_jvm->attach(); }

    void explain(Failure& failure) const override
    {
        adviseOnMisreading(failure, "if (value.toString().trim().isEmpty()) return;",
                           "if (key.get() == 0) return;");
        if (failure.advice.contains("job.setSortComparator"))
            failure.advice = javaMistake("no order").advice;
        if (!m_findings.empty() && failure.advice == javaMistake("read too much").advice)
            failure.advice.clear();
        failure.advice
            .replace("job.setInputFormat(SequenceFileInputFormat)",
                     "job.setInputFormatClass(SequenceFileInputFormat.class)")
            .replace("task.partition", "getTaskAttemptID().getTaskID().getId()")
            .replace("task.create", "FileSystem.create");
        for (const Finding& finding : m_findings)
            failure.advice = (finding.text + u' ' + failure.advice).trimmed();
        if (m_stage)
            failure.message = m_stage->plain(failure.message);
        if (failure.codeLine > 0) {
            const ListedFile file = fileAtLine(m_request.job.code, failure.codeLine);
            failure.codeFile = file.name;
            failure.lineInFile = failure.codeLine - file.linesBefore;
        }
    }

    bool finish() override
    {
        return catchFailure([this] { return m_jvm->call("finish")["clean"] == "true"; })
            .value_or(false);
    }

private:
    void enterEmptyWorkFolder() const
    {
        const QString folder = m_request.generatedFolder + "/java-work";
        QDir(folder).removeRecursively();
        makeFolder(folder);
        QDir::setCurrent(folder);
    }

    /// Only the log and the failure of the likeliest arguments are told.
    Submission firstJob()
    {
        const auto flush = qScopeGuard([this] { flushLog(); });
        std::optional<std::pair<Failure, QStringList>> likeliest;
        for (int number = 0; const QStringList& arguments : JobFolder::argumentsFor(m_request)) {
            m_stage.emplace(m_request, fill("%1/java-%2", m_request.scratchFolder, number++));
            enterEmptyWorkFolder();
            Properties start = m_stage->startMessage(arguments);
            start["hadoop"] = m_jvm->jars().join(u'\n');
            m_log.clear();
            m_jvm->call("start", start);
            auto job = catchFailure([this] { return awaitJob(); });
            if (job && *job)
                return std::move(**job);
            if (!likeliest || likeliest->first.message.startsWith("Output directory")) {
                likeliest = {job ? javaMistake(m_status == 0 ? "never submitted" : "no job",
                                               {asText(m_status)})
                                 : job.error(),
                             m_log};
                likeliest->first.message = m_stage->plain(likeliest->first.message);
            }
            if (!finish())
                break;
        }
        m_log = likeliest->second;
        throw FailureError(likeliest->first);
    }

    std::optional<Submission> awaitJob()
    {
        // A driver loads Hadoop, and may sleep between looks at its jobs.
        const qint64 limit = 3 * qint64{driverTimeoutMs(m_request.job)};
        for (const QDeadlineTimer deadline(limit > 0 ? limit : -1); !deadline.hasExpired();) {
            Properties event = m_jvm->call("next");
            const QString kind = event["event"];
            if (kind == "log")
                m_logLimit.pass(m_stage->plain(event["text"]),
                                [this](const QString& line) { m_log << line; });
            if (kind == "failure")
                throw FailureError(failureFromBridge(event));
            if (kind == "job")
                return accept(submissionFromBridge(event));
            if (kind == "end") {
                m_status = event["status"].toInt();
                return std::nullopt;
            }
        }
        Failure failure = failureFromBridge(m_jvm->call("whereIsDriver"));
        failure.message = timedOut(limit).message;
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
        const QString compress = "mapreduce.map.output.compress";
        if (propertiesOf(m_request.job, job.spec.properties)[compress].trimmed() == "true")
            m_log << Tr::tr("(Map output is not compressed here, so the counters of its bytes are "
                            "higher than Hadoop's.)");
        job.settingsOfCode = {compress, "mapreduce.output.fileoutputformat.compress",
                              "textinputformat.record.delimiter",
                              "mapreduce.input.linerecordreader.line.maxlength"};
        return job;
    }

    void flushLog() { std::ranges::for_each(std::exchange(m_log, {}), m_driverLog); }

    const Request& m_request;
    const RunListener& m_listener;
    std::function<void(const QString&)> m_driverLog;

    Jvm* m_jvm = nullptr;
    std::shared_ptr<void> m_attached;
    std::optional<JobFolder> m_stage;
    QStringList m_log;
    LogLimit m_logLimit;
    int m_status = 0;
    QStringList m_unreadOutputs;     ///< By any later job.
    std::vector<Finding> m_findings; ///< Of the latest job. If it fails, they are likely causes.
};

} // namespace

std::unique_ptr<JobCode> newJavaJob(const Request& request, const RunListener& listener,
                                    std::function<void(const QString&)> driverLog)
{
    return std::make_unique<JavaJob>(request, listener, std::move(driverLog));
}

} // namespace engine
