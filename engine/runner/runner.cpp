#include "engine/runner/runner.h"

#include "engine/languages/java/java_job.h"
#include "engine/languages/javascript/js_job.h"
#include "engine/model/files.h"
#include "engine/runner/diagnosis.h"
#include "engine/runner/job_execution.h"
#include "engine/runner/job_plan.h"
#include "engine/system/text.h"

#include <QDir>
#include <QStringDecoder>

namespace engine {
namespace {

void runJobs(JobCode& code, const Request& request, const RunListener& listener, Outcome& outcome)
{
    while (const std::optional<Submission> next = code.nextJob(outcome.jobs)) {
        const int index = static_cast<int>(outcome.jobs.size());
        if (index == limits::chainedJobs)
            fail(fill(Tr::tr("A script must have from 1 to %1 jobs"), limits::chainedJobs));
        const QString scratch = fill("%1/job-%2", request.scratchFolder, index);
        makeFolder(scratch);
        makeFolder(next->outputFolder);
        SegmentStore store(scratch);
        JobContext job = planJob(*next, request, scratch);
        job.store = &store;
        listener.beforeJob(job.settings);
        JobExecution execution(job, code, next->outputFolder,
                               {.job = index, .jobs = std::max(next->jobs, index + 1)}, listener,
                               request.traced ? &outcome.trace : nullptr);
        outcome.jobs.push_back(execution.run());
        for (const Finding& finding : next->findings) {
            if (std::ranges::count(outcome.findings, finding.text, &Finding::text) == 0)
                outcome.findings.push_back(finding);
        }
        if (request.traced)
            std::ranges::move(diagnose(outcome.trace, job, code),
                              std::back_inserter(outcome.findings));
    }
}

Outcome runHere(const Request& request, const RunListener& listener)
{
    Outcome outcome;
    const auto log = [&](const QString& text) {
        outcome.driverLog.push_back(text);
        listener.onLog(text);
    };
    std::unique_ptr<JobCode> code;
    const Result<void> result = catchFailure([&] {
        code = request.job.isJava ? newJavaJob(request, listener, log)
                                  : std::make_unique<JsJob>(request, log);
        const std::shared_ptr<void> attached = code->attachThread();
        runJobs(*code, request, listener, outcome);
    });
    if (!result)
        outcome.failure = result.error();
    if (code && outcome.failure)
        code->explain(*outcome.failure);
    // After running out of memory, a process is still full of the job's garbage.
    outcome.spoilsProcess
        = (code && !code->finish()) || (!result && result.error().message == outOfMemory().message);
    return outcome;
}

} // namespace

Outcome runRequest(const Request& request, const RunListener& listener)
{
    if (!request.job.isJava)
        return runHere(request, listener);
    // A Java job changes the working directory, and must keep off the process's first thread.
    Request anchored = request;
    for (std::vector<Source>* sources : {&anchored.job.inputs, &anchored.job.cacheFiles}) {
        for (Source& source : *sources)
            source.path
                = source.isOnDisk() ? QDir::cleanPath(QDir(source.path).absolutePath()) : QString();
    }
    const QString callersFolder = QDir::currentPath();
    Outcome outcome;
    TaskPool::startThread([&] { outcome = runHere(anchored, listener); })->wait();
    QDir::setCurrent(callersFolder);
    return outcome;
}

Result<QString> readTextFile(const QString& path, const QString& encoding)
{
    return catchFailure([&] {
        QFile file(path);
        if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
            refuse(fill(Tr::tr("Cannot read %1: there is no such readable file"), path));
        if (file.size() > limits::jobBytes)
            refuse(fill(Tr::tr("%1 is larger than %2 MB"), path, limits::jobBytes / megabyte));
        const QByteArray bytes = file.readAll();
        const auto marked = QStringConverter::encodingForData(bytes);
        const QByteArray name
            = marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : encoding.toUtf8();
        QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
        QString code = decoder.isValid() ? decoder.decode(bytes) : QString();
        if (!decoder.isValid() || decoder.hasError()) {
            const qsizetype line
                = code.left(code.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
            refuse(fill(Tr::tr("Line %1 of %2 is not valid %3 text"), line, path, QString(name)),
                   Tr::tr("Save the file as UTF-8."));
        }
        return code.replace("\r\n", "\n").replace(u'\r', u'\n');
    });
}

} // namespace engine
