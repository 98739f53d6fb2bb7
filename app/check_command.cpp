#include "app/commands.h"
#include "app/console.h"
#include "engine/model/csv.h"
#include "engine/runner/worker/confinement_proof.h"
#include "engine/system/text.h"
#include "lessons/marker.h"

namespace app {
namespace {

/// Of a work file, only the code counts: the lesson supplies the inputs.
engine::Result<engine::Job> codeIn(const QCommandLineParser& parser, const QString& path)
{
    return loadJob(parser, path)
        .and_then([&](const engine::Work& work) -> engine::Result<engine::Job> {
            if (engine::runsUnconfined(work.job.program, QCoreApplication::applicationFilePath())
                && !parser.isSet(allowUnconfinedOption()))
                return std::unexpected(engine::Failure{cannotConfine()});
            return work.job;
        });
}

} // namespace

int checkCommand(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Marks solutions to a lesson's exercise."));
    parser.addPositionalArgument("check", Tr::tr("This command."));
    parser.addPositionalArgument("LESSON", Tr::tr("A lesson's id or folder."));
    parser.addPositionalArgument("JOB", Tr::tr("Jobs or work files to mark."), "JOB...");
    parser.addOptions(loadOptions() << languageOption() << allowUnconfinedOption());
    parser.addOption({"csv", Tr::tr("Also writes the marks as a table."), "FILE"});
    if (const auto status = parse(parser, arguments))
        return *status;
    const QStringList jobs = parser.positionalArguments().mid(2);
    if (jobs.isEmpty())
        return wrongCall(Tr::tr("check needs a lesson and at least one job."));
    if (const auto status = refuseUnsafeTarget(parser.value("csv"), jobs))
        return *status;
    const auto lesson = lessons::loadLesson(parser.positionalArguments()[1]);
    if (!lesson)
        return report(lesson.error());
    if ((*lesson)->checks.empty())
        return wrongCall(Tr::tr("That lesson has no exercise."));

    if (!(*lesson)->isBuiltIn() && !parser.isSet(allowUnconfinedOption())
        && engine::runsUnconfined((*lesson)->job.program, QCoreApplication::applicationFilePath()))
        return report(engine::Failure{cannotConfine()});

    lessons::Marker marker(*lesson, QCoreApplication::applicationFilePath());
    QList<QStringList> table{{"file", "result", "reason"}};
    int status = Succeeded;
    for (const QString& path : jobs) {
        const auto code = codeIn(parser, path);
        const lessons::Verdict verdict
            = code ? marker.markToEnd(*code) : lessons::Verdict{.text = code.error().describe()};
        table << QStringList{path, verdict.passed ? "PASS" : "FAIL", verdict.text.simplified()};
        print(engine::fill("%1\t%2%3\n", table.back()[1], path,
                           verdict.passed ? QString() : u'\t' + table.back()[2]));
        // One unreadable file among a class's is a failed solution; alone, it is a wrong call.
        status = std::max<int>(
            status, verdict.passed ? Succeeded : (code || jobs.size() > 1 ? Failed : WrongCall));
    }
    return parser.isSet("csv") ? std::max(status, save(parser.value("csv"), engine::toCsv(table)))
                               : status;
}

} // namespace app
