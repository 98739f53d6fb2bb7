#include "app/commands.h"
#include "app/console.h"
#include "engine/runner/report.h"
#include "engine/runner/runner.h"
#include "engine/runner/worker/worker_client.h"
#include "engine/system/text.h"

#include <QJsonDocument>
#include <QTimer>

#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#else
#include <io.h>
#endif

namespace app {
namespace {

using engine::fill;

volatile std::sig_atomic_t interrupted
    = 0; // NOLINT(*-non-const-global-variables): set by a signal.

/// Turns Ctrl-C and its kin into a failed run, which cleans up after itself.
void stopOnSignals(engine::WorkerClient& client)
{
    const auto note = [](int) { interrupted = 1; };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef Q_OS_UNIX
    std::signal(SIGHUP, note);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    auto* poll = new QTimer(&client);
    poll->callOnTimeout([&client] {
        if (interrupted != 0)
            client.stop(QCoreApplication::translate("app", "The job was interrupted"));
    });
    poll->start(20);
}

void showProgress(engine::WorkerClient& client)
{
    const bool onTerminal = isatty(fileno(stderr)) != 0;
    const auto status = [onTerminal](const QString& text) {
        if (onTerminal)
            std::fputs(qPrintable(u'\r' + QString(40, u' ') + u'\r' + text), stderr);
    };
    QObject::connect(
        &client, &engine::WorkerClient::progressed, [status](const engine::Progress& now) {
            status((now.jobs > 1 ? fill("job %1/%2", now.job + 1, now.jobs) : QString())
                   + fill(" map %1% reduce %2%", qRound(100 * now.map), qRound(100 * now.reduce)));
        });
    QObject::connect(&client, &engine::WorkerClient::logged, [status](const QString& text) {
        status({});
        printError(text);
    });
    QObject::connect(&client, &engine::WorkerClient::finished, [status] { status({}); });
}

engine::Result<engine::Job> jobFrom(const QCommandLineParser& parser, const QStringList& paths)
{
    const auto overrides = definedProperties(parser);
    const auto code = readJob(parser, paths.front());
    if (!overrides || !code)
        return tl::unexpected(overrides ? code.error() : overrides.error());
    engine::Job job = *code;
    job.overrides = *overrides;
    for (const QString& path : paths.mid(1, paths.size() - 2))
        job.inputs.push_back({.path = path});
    for (const QString& path : parser.values("cache"))
        job.cacheFiles.push_back({.path = path});
    return job;
}

int conclude(const engine::Outcome& outcome, const QString& reportPath)
{
    for (const engine::JobSummary& job : outcome.jobs)
        print(engine::countersText(job.counters));
    for (const engine::Finding& finding :
         outcome.failure ? std::vector<engine::Finding>() : outcome.findings)
        printError(fill(Tr::tr("Warning: %1"), finding.text));
    const int status = outcome.failure ? report(*outcome.failure) : Succeeded;
    if (reportPath.isEmpty())
        return status;
    return std::max(status, save(reportPath, QJsonDocument(engine::reportOf(outcome)).toJson()));
}

} // namespace

int runCommand(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Runs a job, and prints its counters."));
    parser.addPositionalArgument("run", Tr::tr("This command."));
    parser.addPositionalArgument(
        "JOB", Tr::tr("A JavaScript file, or Java: a .java file, a source folder or a jar."));
    parser.addPositionalArgument("INPUT", Tr::tr("Files or folders to read."), "INPUT...");
    parser.addPositionalArgument("OUTPUT", Tr::tr("The folder to create. It must not exist."));
    parser.addOption(defineOption());
    parser.addOptions(javaOptions());
    parser.addOption({"cache", Tr::tr("Gives the job a cache file."), "FILE"});
    parser.addOption(
        {"report", Tr::tr("Writes status, counters, splits and spills as JSON."), "FILE"});
    if (const auto status = parse(parser, arguments))
        return *status;

    const QStringList paths = parser.positionalArguments().mid(1);
    if (paths.size() < 3 || paths.contains("") || parser.values("cache").contains(""))
        return wrongCall(Tr::tr("run needs a job, at least one input and an output folder."));
    const QString reportPath = parser.value("report");
    const bool inNewOutput = !QFile::exists(paths.back())
        && QFileInfo(reportPath).absolutePath() == QDir(paths.back()).absolutePath();
    if (const auto status = inNewOutput
            ? std::nullopt
            : refuseUnsafeTarget(reportPath, paths + parser.values("cache")))
        return *status;

    const engine::Result<engine::Job> job = jobFrom(parser, paths);
    if (!job)
        return conclude({.failure = job.error()}, reportPath);
    engine::WorkerClient client(QCoreApplication::applicationFilePath());
    stopOnSignals(client);
    showProgress(client);
    return conclude(client.runToEnd(*job, false, paths.back())->outcome, reportPath);
}

} // namespace app
