#include "engine/run/runner.h"

#include "engine/code/js/js_job.h"
#include "engine/diagnosis/diagnosis.h"
#include "engine/run/job_execution.h"
#include "engine/run/job_plan.h"
#include "engine/support/files.h"
#include "engine/support/text.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace engine {

Outcome runRequest(const Request& request, const RunListener& listener,
                   const std::function<void(const Settings&)>& beforeJob)
{
    Outcome outcome;
    const Result<void> result = attempt([&] {
        JsJob code(request.job.code, [&](const QString& text) {
            outcome.driverLog.push_back(text);
            listener.onLog(text);
        });
        const std::shared_ptr<void> attached = code.attachThread();
        const Properties outer = propertiesOf(request.job, {});
        Properties timeout;
        if (outer.contains(setting::timeout))
            timeout.insert(*outer.find(setting::timeout));
        const std::vector<JobSpec> specs = code.describe(Settings::parse(timeout).timeoutMs);

        std::vector<Source> inputs = request.job.inputs;
        const int count = static_cast<int>(specs.size());
        for (int index = 0; index < count; ++index) {
            const QString scratch = fill("%1/job-%2", request.scratchFolder, index);
            const QString output = index + 1 == count ? request.outputFolder : scratch + "/output";
            makeFolder(index + 1 == count ? scratch : output);
            SegmentStore store(scratch);
            JobContext job = planJob(specs[index], request, inputs, scratch);
            job.store = &store;
            if (beforeJob)
                beforeJob(job.settings);
            JobExecution execution(job, code, output, {.job = index, .jobs = count}, listener,
                                   request.traced ? &outcome.trace : nullptr);
            outcome.jobs.push_back(execution.run());
            if (request.traced)
                std::ranges::move(diagnose(outcome.trace, job, code),
                                  std::back_inserter(outcome.findings));
            inputs = {{.path = output}};
        }
    });
    if (!result)
        outcome.failure = result.error();
    return outcome;
}

Result<QString> readTextFile(const QString& path)
{
    return attempt([&] {
        QFile file(path);
        if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
            refuse(fill(Tr::tr("Cannot read %1: there is no such readable file"), path));
        if (file.size() > limits::jobBytes)
            refuse(fill(Tr::tr("%1 is larger than %2 MB"), path, limits::jobBytes / megabyte));
        const QByteArray bytes = file.readAll();
        QStringDecoder decoder(
            QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
            QStringConverter::Flag::Stateless);
        QString code = decoder.decode(bytes);
        if (decoder.hasError()) {
            const qsizetype line
                = code.left(code.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
            refuse(fill(Tr::tr("Line %1 of %2 is not valid %3 text"), line, path, decoder.name()),
                   Tr::tr("Save the file as UTF-8."));
        }
        return code.replace("\r\n", "\n").replace(u'\r', u'\n');
    });
}

} // namespace engine
