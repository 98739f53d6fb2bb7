#include "app/commands.h"
#include "app/console.h"
#include "engine/system/locale.h"
#include "lessons/verifier.h"

namespace app {
namespace {

int verify(const QString& idOrFolder)
{
    const auto lesson = lessons::loadLesson(idOrFolder);
    if (!lesson)
        return report(lesson.error());
    const auto [mistakes, transcript] = lessons::verifyLesson(
        *lesson, QCoreApplication::applicationFilePath(), engine::currentLocale());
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
    parser.addOption(languageOption());
    parser.addOption(
        {"verify",
         Tr::tr("Runs one lesson, prints its pages with their figures, and reports its mistakes."),
         "LESSON"});
    if (const auto status = parse(parser, arguments))
        return *status;
    if (parser.positionalArguments().size() > 1)
        return wrongCall(Tr::tr("lessons takes no other arguments."));
    if (parser.isSet("verify"))
        return verify(parser.value("verify"));
    for (const QString& id : lessons::courseOrder())
        print(id + u'\t' + lessons::builtInText(id, engine::currentLocale()).title + u'\n');
    return Succeeded;
}

} // namespace app
