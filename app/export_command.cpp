#include "app/commands.h"
#include "app/console.h"
#include "engine/documents/hadoop_export.h"
#include "engine/documents/work_file.h"
#include "lessons/lesson.h"

namespace app {

namespace {

engine::Job exportableJobOf(const QCommandLineParser& parser, const lessons::Lesson& lesson)
{
    std::vector<const engine::Language*> tried = lesson.languages();
    tried.insert(tried.begin(), &chosenLanguage(parser, lesson));
    for (const engine::Language* language : tried) {
        if (engine::Job job = lesson.jobIn(*language); language->canExport(job.program))
            return job;
    }
    return lesson.job;
}

} // namespace

int exportCommand(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Writes a Java or Python job and its input as a project for Hadoop."));
    parser.addPositionalArgument("export", Tr::tr("This command."));
    parser.addPositionalArgument("LESSON", Tr::tr("A lesson's id or folder, or a work file."));
    parser.addPositionalArgument("FOLDER", Tr::tr("The folder to create. It must not exist."));
    parser.addOptions(codeLanguageOptions());
    if (const auto status = parse(parser, arguments))
        return *status;
    const QStringList words = parser.positionalArguments();
    if (words.size() != 3 || words.contains(""))
        return wrongCall(Tr::tr("export needs a lesson and the name of a new folder."));

    const bool isWork = engine::isWorkFile(words[1]);
    const auto lesson = isWork ? nullptr : lessons::loadLesson(words[1]);
    if (const auto status
        = lesson && *lesson ? refuseMissingLanguage(parser, **lesson) : std::nullopt)
        return *status;
    const engine::Result<engine::Job> job = isWork
        ? engine::readWork(words[1], engine::Paths::Refused)
              .transform([](const engine::Work& work) { return work.job; })
        : lesson.transform(
              [&](const lessons::LessonPtr& found) { return exportableJobOf(parser, *found); });
    const auto result = job.and_then(
        [&](const engine::Job& found) { return engine::exportForHadoop(found, words[2]); });
    return result ? Succeeded : report(result.error());
}

} // namespace app
