#include "app/commands.h"
#include "app/console.h"
#include "engine/runner/worker/worker.h"
#include "engine/system/locale.h"
#include "engine/system/scratch_folder.h"
#include "engine/system/terminal.h"

#include "engine/documents/job_loader.h"
#include <QApplication>
#include <QLoggingCategory>

namespace {

/// Gives an exit status unless the window is to open, and then sets what it opens.
std::optional<int> readWindowArguments(const QStringList& arguments, QStringList& opened)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        app::Tr::tr("Runs a MapReduce job as Hadoop 3.4.2 does, and plays it step by step.\n\n"
                    "Commands, each with its own --help:\n"
                    "  run JOB INPUT... OUTPUT   Runs a job and prints its counters.\n"
                    "  streaming OPTION...       Runs a job as \"mapred streaming\" does.\n"
                    "  lessons                   Lists the lessons.\n"
                    "  check LESSON JOB...       Marks solutions to a lesson's exercise.\n"
                    "  render LESSON FILE        Draws the window at one moment.\n"
                    "  export LESSON FOLDER      Writes a project that runs on Hadoop.\n"
                    "  generate RECIPE FILE      Writes a large made-up input."));
    parser.addPositionalArgument(
        "LESSON",
        app::Tr::tr("A lesson's id or folder, a job or a work file to open in the window."),
        "[LESSON or FILE]");
    parser.addOption({{"v", "version"}, app::Tr::tr("Shows the version.")});
    if (const auto status = app::parse(parser, arguments))
        return status;
    if (parser.isSet("version")) {
        app::print("ShuffleScope " SHUFFLESCOPE_VERSION "\n");
        return app::Succeeded;
    }
    opened = parser.positionalArguments();
    for (const QString& each : opened) {
        if (!app::canBeOpened(each) || (opened.size() > 1 && !engine::areScriptsOfOneJob(opened)))
            return app::wrongCall(
                app::Tr::tr("%1 is not a command, a lesson or a file.").arg(each));
    }
    if (!engine::hasDisplay())
        return app::wrongCall(app::Tr::tr("There is no display to open the window on."));
    engine::closeOwnTerminal();
    return std::nullopt;
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("ShuffleScope");
    QCoreApplication::setApplicationVersion(SHUFFLESCOPE_VERSION);
    QStringList opened;
    QStringList arguments;
    {
        // All but the window and `render` do without a display, and without Qt's widgets starting
        // up.
        const QCoreApplication console(argc, argv);
        arguments = engine::commandArguments();
        engine::prepareStandardStreams();
        if (arguments.value(1) == engine::workerArgument)
            engine::serveAsWorker();
        engine::ScratchFolder::clearAbandoned();
        engine::useLocale(engine::systemLocale());
        const std::map<QString, int (*)(const QStringList&)> commands{
            {"run", app::runCommand},         {"streaming", app::streamingCommand},
            {"lessons", app::lessonsCommand}, {"check", app::checkCommand},
            {"export", app::exportCommand},   {"generate", app::generateCommand}};
        if (const auto command = commands.find(arguments.value(1)); command != commands.end())
            return app::finalStatus(command->second(arguments));
        if (arguments.value(1) == "render") {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("DBUS_SESSION_BUS_ADDRESS"); // The desktop has no say in a picture.
            QLoggingCategory::setFilterRules(
                "default.warning=false"); // That platform lists what it lacks.
        } else if (const auto status = readWindowArguments(arguments, opened)) {
            return *status;
        }
    }
    const QApplication application(argc, argv);
    engine::useLocale(engine::systemLocale());
    return arguments.value(1) == "render" ? app::renderCommand(arguments)
                                          : app::windowCommand(opened);
}
