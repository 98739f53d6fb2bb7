#include "app/commands.h"
#include "app/console.h"
#include "engine/runner/diagnosis/examination.h"
#include "engine/runner/report.h"
#include "engine/stages/input/glob.h"
#include "engine/stages/output/output_claim.h"
#include "engine/system/process.h"
#include "engine/system/terminal.h"
#include "engine/system/text.h"

#include "engine/languages/registry.h"
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTimer>

namespace app {
namespace {

using engine::fill;

/// For as long as `watcher` lives.
void showProgress(engine::WorkerClient& client, QObject& watcher)
{
    const bool onTerminal = engine::isTerminal(stderr);
    const auto status = [onTerminal](const QString& text) {
        if (onTerminal)
            engine::writeText(stderr, u'\r' + QString(40, u' ') + u'\r' + text);
    };
    QObject::connect(
        &client, &engine::WorkerClient::progressed, &watcher,
        [status](const engine::Progress& now) {
            status((now.jobs > 1 ? fill("job %1/%2", now.job + 1, now.jobs) : QString())
                   + fill(" map %1% reduce %2%", qRound(100 * now.map), qRound(100 * now.reduce)));
        });
    QObject::connect(&client, &engine::WorkerClient::logged, &watcher,
                     [status](const QString& text) {
                         status({});
                         printError(text);
                     });
    QObject::connect(&client, &engine::WorkerClient::finished, &watcher, [status] { status({}); });
}

engine::Result<engine::Job> jobFrom(const QCommandLineParser& parser, const QStringList& paths)
{
    const auto overrides = definedProperties(parser);
    const auto code = loadJob(parser, paths.front());
    if (!overrides || !code)
        return std::unexpected(overrides ? code.error() : overrides.error());
    engine::Job job{.program = code->job.program, .defaults = code->job.defaults};
    job.overrides = *overrides;
    for (const QString& path : paths.mid(1, paths.size() - 2)) {
        for (const QString& match : engine::expandGlob(path))
            job.inputs.push_back({.path = match});
    }
    for (const QString& path : parser.values("cache"))
        job.cacheFiles.push_back({.path = path});
    return job;
}

int conclude(const engine::Outcome& outcome, const std::vector<engine::Finding>& warnings,
             const QString& reportPath)
{
    for (const engine::JobSummary& job : outcome.jobs)
        print(engine::countersText(job.counters));
    // After a failure, a warning names its cause. Scripts look for the word, in any locale.
    for (const engine::Finding& warning : warnings)
        printError("Warning: " + warning.text);
    const int status = outcome.failure ? report(*outcome.failure) : Succeeded;
    if (reportPath.isEmpty())
        return status;
    return std::max(status,
                    save(reportPath, QJsonDocument(engine::reportOf(outcome, warnings)).toJson()));
}

/// The output is just what Hadoop's would be, so the driver's other results go to a folder beside
/// it.
engine::Result<void> deliver(const engine::Run& run, const QString& outputFolder)
{
    const QString others = run.scratch->filePath(engine::otherResults);
    const bool hasOthers
        = engine::renameFolder(run.outputFolder + u'/' + engine::otherResults, others);
    auto delivered = engine::deliverOutput(run.outputFolder, outputFolder, engine::Delivery::Move);
    if (!delivered || !hasOthers)
        return delivered;
    const QString usual = QDir::cleanPath(outputFolder) + "-other";
    QString beside = usual;
    for (int number = 2; QFile::exists(beside); ++number)
        beside = fill("%1-%2", usual, number);
    return engine::deliverOutput(others, beside, engine::Delivery::Move).transform([&] {
        printError(fill(Tr::tr("What else the driver and its jobs wrote is in %1."), beside));
    });
}

/// The job writes to a scratch folder, and its output is moved into place once all has gone well.
int runJob(const engine::Job& job, const QString& outputFolder, const QString& reportPath)
{
    engine::WorkerClient client(QCoreApplication::applicationFilePath());
    engine::Examination examination(client);
    std::optional<engine::Failure> interruption;
    engine::onRequestToEnd(client, [&] {
        interruption = {Tr::tr("The job was interrupted")};
        examination.drop();
        client.stop(interruption->message);
        emit examination.finished();
    });

    auto watcher = std::make_unique<QObject>();
    showProgress(client, *watcher);
    const engine::RunPtr run = client.runToEnd(job, engine::Examination::isWorthTracing(job));
    watcher.reset();
    const std::vector<engine::Finding>& warnings = examination.examineToEnd(run);

    engine::Outcome outcome{interruption ? interruption : run->outcome.failure, run->outcome.jobs,
                            run->outcome.loads};
    if (!outcome.failure) {
        if (const auto delivered = deliver(*run, outputFolder); !delivered)
            outcome.failure = delivered.error();
    }
    return conclude(outcome, warnings, reportPath);
}

/// `given` are the user's files, which the report must not replace.
int runWhereSafe(const engine::Result<engine::Job>& job, QStringList given,
                 const QString& outputFolder, const QString& reportPath)
{
    const bool inNewOutput = !QFile::exists(outputFolder)
        && QFileInfo(reportPath).absolutePath() == QDir(outputFolder).absolutePath();
    if (const auto status
        = inNewOutput ? std::nullopt : refuseUnsafeTarget(reportPath, given << outputFolder))
        return *status;
    if (!job)
        return conclude({.failure = job.error()}, {}, reportPath);
    // A folder that cannot be made is refused now, and not after the job has run.
    if (const auto claim = engine::OutputClaim::create(outputFolder); !claim)
        return conclude({.failure = claim.error()}, {}, reportPath);
    return runJob(*job, outputFolder, reportPath);
}

} // namespace

int streamingCommand(const QStringList& arguments)
{
    QStringList words = arguments.mid(2);
    if (words.isEmpty() || !words.filter(QRegularExpression("^(--?help|-h|-info)$")).isEmpty()) {
        print(Tr::tr(
            "Runs a job of Hadoop Streaming. It takes the options of \"mapred streaming\":\n\n"
            "  shufflescope streaming [-D name=value]... [-files FILE,...]\n"
            "      -input PATH -output FOLDER -mapper COMMAND\n"
            "      [-combiner COMMAND] [-reducer COMMAND|aggregate|NONE]\n"
            "      [-numReduceTasks N] [-partitioner CLASS] [-cmdenv name=value]...\n"
            "      [-inputformat CLASS] [-outputformat CLASS] [-lazyOutput]\n"
            "      [--report FILE]\n"));
        return words.isEmpty() ? WrongCall : Succeeded;
    }
    QString reportPath;
    if (const qsizetype at = words.indexOf(QRegularExpression("--report(=.*)?")); at >= 0) {
        const bool isJoined = words[at].contains(u'=');
        reportPath = isJoined ? words[at].section(u'=', 1) : words.value(at + 1);
        if (reportPath.isEmpty())
            return wrongCall(Tr::tr("--report needs the name of a file."));
        words.remove(at, isJoined ? 1 : 2);
    }
    const engine::Result<engine::CommandJob> call = engine::streamingLanguage().loadCommand(words);
    const QStringList named = words.join(u' ').split(QRegularExpression("[ ,#]")) + words;
    return runWhereSafe(call.transform([](const engine::CommandJob& read) { return read.job; }),
                        named, call ? call->output : QString(), reportPath);
}

int runCommand(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Runs a job, and prints its counters."));
    parser.addPositionalArgument("run", Tr::tr("This command."));
    parser.addPositionalArgument(
        "JOB", Tr::tr("A .js, .java or .py file, a folder of Java or Python, or a jar."));
    parser.addPositionalArgument("INPUT", Tr::tr("Files or folders to read."), "INPUT...");
    parser.addPositionalArgument("OUTPUT", Tr::tr("The folder to create. It must not exist."));
    parser.addOption(defineOption());
    parser.addOptions(loadOptions());
    parser.addOption({"cache", Tr::tr("Gives the job a cache file."), "FILE"});
    parser.addOption(
        {"report", Tr::tr("Writes status, counters, splits and spills as JSON."), "FILE"});
    if (const auto status = parse(parser, arguments))
        return *status;

    const QStringList paths = parser.positionalArguments().mid(1);
    if (paths.size() < 3 || paths.contains("") || parser.values("cache").contains(""))
        return wrongCall(Tr::tr("run needs a job, at least one input and an output folder."));
    return runWhereSafe(jobFrom(parser, paths), paths + parser.values("cache"), paths.back(),
                        parser.value("report"));
}

} // namespace app
