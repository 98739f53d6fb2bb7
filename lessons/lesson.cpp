#include "lessons/lesson.h"

#include "engine/languages/registry.h"
#include "engine/system/locale.h"
#include "lessons/figures.h"
#include "lessons/lesson_reader.h"

#include <QCryptographicHash>
#include <QDir>

namespace lessons {
namespace {

QString builtInFolder(const QString& id)
{
    return ":/course/" + id;
}

engine::Job withProgram(engine::Job job, const engine::Program& program)
{
    job.program = program;
    return job;
}

QString folderOf(const QString& idOrFolder)
{
    return courseOrder().contains(idOrFolder) ? builtInFolder(idOrFolder)
                                              : QDir(idOrFolder).absolutePath();
}

} // namespace

const LessonText& Lesson::text(const QString& language) const
{
    const auto found = texts.find(language);
    return (found == texts.end() ? texts.begin() : found)->second;
}

const LessonText& Lesson::text() const
{
    return text(engine::currentLocale());
}

std::vector<const engine::Language*> Lesson::languages() const
{
    std::vector<const engine::Language*> had = engine::languages();
    std::erase_if(
        had, [this](const engine::Language* each) { return !code.contains(each->traits().id); });
    return had;
}

engine::Job Lesson::jobIn(const engine::Language& language) const
{
    return withProgram(job, code.at(language.traits().id).job);
}

engine::Job Lesson::exerciseIn(const engine::Language& language) const
{
    return withProgram(exercise, code.at(language.traits().id).exercise);
}

engine::Job Lesson::solutionIn(const engine::Language& language) const
{
    return withProgram(exercise, code.at(language.traits().id).solution);
}

QString Lesson::storageName() const
{
    return isBuiltIn() ? id
                       : "folder-"
            + QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha1).toHex().left(12);
}

QStringList courseOrder()
{
    QFile file(builtInFolder("order.txt"));
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);
}

LessonText builtInText(const QString& id, const QString& language)
{
    return LessonText::read(builtInFolder(id) + u'/' + language + ".md");
}

LessonText glossary(const QString& language)
{
    return builtInText("glossary", language);
}

bool isLesson(const QString& idOrFolder)
{
    return !idOrFolder.isEmpty() && QFile::exists(folderOf(idOrFolder) + "/lesson.json");
}

engine::Result<LessonPtr> loadLesson(const QString& idOrFolder)
{
    return engine::catchFailure([&]() -> LessonPtr {
        if (!isLesson(idOrFolder)) {
            engine::refuse(Tr::tr("There is no lesson called %1").arg(idOrFolder),
                           Tr::tr("Name one that \"shufflescope lessons\" lists, or a folder that "
                                  "has a lesson.json."));
        }
        return std::make_shared<Lesson>(readLesson(folderOf(idOrFolder)));
    });
}

QStringList choicesFor(const Question& question, const engine::Timeline& timeline)
{
    const auto answer = figureOf(timeline, question.figure);
    if (question.choices.isEmpty() || !answer)
        return {};
    QStringList choices{*answer};
    for (const QString& choice : question.choices) {
        const QRegularExpressionMatch figure = figurePattern().match(choice);
        choices << (figure.captured() == choice
                        ? figureOf(timeline, figure.captured(1)).value_or("?")
                        : withFigures(timeline, choice));
    }
    choices.removeAll("?");
    choices.removeDuplicates();
    std::ranges::sort(choices, {},
                      [](const QString& choice) { return std::pair(choice.toDouble(), choice); });
    return choices;
}

bool isRightAnswer(const Question& question, const engine::Timeline& timeline,
                   const QString& answer)
{
    const QString right = figureOf(timeline, question.figure).value_or(QString()).simplified();
    const QString given = answer.normalized(QString::NormalizationForm_KC).simplified();
    bool bothNumbers = false;
    const double number = given.toDouble(&bothNumbers);
    return answer.simplified() == right || given == right
        || (bothNumbers && number == right.toDouble(&bothNumbers) && bothNumbers);
}

} // namespace lessons
