#include "app/commands.h"
#include "app/console.h"
#include "engine/runner/worker/confinement_proof.h"
#include "engine/system/locale.h"
#include "engine/system/text.h"
#include "lessons/verifier.h"

namespace app {
namespace {

int verify(const QCommandLineParser& parser)
{
    const auto lesson = lessons::loadLesson(parser.value("verify"));
    if (!lesson)
        return report(lesson.error());
    const QString program = QCoreApplication::applicationFilePath();
    const engine::Language& code = chosenLanguage(parser, **lesson);
    if (const auto status = refuseMissingLanguage(parser, **lesson))
        return *status;
    if (!(*lesson)->isBuiltIn() && !parser.isSet(allowUnconfinedOption())
        && engine::runsUnconfined((*lesson)->jobIn(code).program, program))
        return report(engine::Failure{cannotConfine()});
    const auto [mistakes, transcript]
        = lessons::verifyLesson(*lesson, program, engine::currentLocale(), code);
    print(transcript);
    for (const QString& mistake : mistakes)
        printError(mistake);
    return mistakes.isEmpty() ? Succeeded : Failed;
}

} // namespace

int lessonsCommand(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Lists the lessons: id, tab, title."));
    parser.addPositionalArgument("lessons", Tr::tr("This command."));
    parser.addOptions({languageOption(), allowUnconfinedOption()});
    parser.addOptions(codeLanguageOptions());
    parser.addOption(
        {"verify",
         Tr::tr("Runs one lesson, prints its pages with their figures, and reports its mistakes."),
         "LESSON"});
    if (const auto status = parse(parser, arguments))
        return *status;
    if (parser.positionalArguments().size() > 1)
        return wrongCall(Tr::tr("lessons takes no other arguments."));
    if (parser.isSet("verify"))
        return verify(parser);
    for (const QString& id : lessons::courseOrder())
        print(id + u'\t' + lessons::builtInText(id, engine::currentLocale()).title + u'\n');
    return Succeeded;
}

} // namespace app
