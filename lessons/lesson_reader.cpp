#include "lessons/lesson_reader.h"

#include "datasets/recipe.h"
#include "engine/languages/registry.h"
#include "engine/stages/input/text_file.h"
#include "engine/system/locale.h"
#include "engine/system/text.h"
#include "lessons/figures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lessons {
namespace {

using namespace engine;

QString requiredText(const QString& path)
{
    const Result<QString> text = readTextFile(path);
    if (!text)
        throw FailureError(text.error());
    return *text;
}

/// Reads lesson.json. Qt keeps no positions, so a value's line is found by looking for its text.
class PlanReader {
public:
    explicit PlanReader(QString folder)
        : m_folder(std::move(folder))
        , m_path(m_folder + "/lesson.json")
        , m_source(requiredText(m_path))
    {
    }

    void readInto(Lesson& lesson)
    {
        QJsonParseError error{};
        const QByteArray bytes = m_source.toUtf8();
        const QJsonObject plan = QJsonDocument::fromJson(bytes, &error).object();
        if (error.error != QJsonParseError::NoError)
            mistakeAt(m_path, static_cast<int>(bytes.left(error.offset).count('\n')) + 1,
                      error.errorString());
        allowOnly(plan, {"settings", "input", "controls", "quiet", "pages", "exercise"});
        lesson.isQuiet = plan["quiet"].toBool();
        if (plan.contains("controls"))
            lesson.controls.clear();
        for (const QJsonValue control : plan["controls"].toArray())
            lesson.controls << controlNames()[oneOf(control, controlNames())];
        readCode(lesson, plan.contains("exercise"));
        lesson.job = {.program = lesson.code[lesson.firstLanguage().traits().id].job,
                      .inputs = readInput(plan["input"], "input"),
                      .cacheFiles = QDir(m_folder).exists("cache") ? readInput({}, "cache")
                                                                   : std::vector<Source>(),
                      .defaults = readSettings(plan["settings"])};
        for (const QJsonValue page : plan["pages"].toArray())
            lesson.pages.push_back(readPage(page.toObject()));
        if (lesson.pages.empty())
            mistake("pages", Tr::tr("A lesson needs at least one page."));
        lesson.exercise = lesson.job;
        if (plan.contains("exercise"))
            readExercise(plan["exercise"].toObject(), lesson);
    }

private:
    void readCode(Lesson& lesson, bool hasExercise) const
    {
        std::optional<bool> startsApart; // The first language decides for all.
        for (const Language* language : languages()) {
            const auto pathOf = [&](const QString& name) {
                return m_folder + u'/' + name + language->traits().suffix;
            };
            const auto read = [&](const QString& name) {
                return language->programOf(requiredText(pathOf(name)));
            };
            if (!QFile::exists(pathOf("job")))
                continue;
            startsApart = startsApart.value_or(hasExercise && QFile::exists(pathOf("exercise")));
            lesson.code[language->traits().id]
                = {read("job"), read(*startsApart ? "exercise" : "job"),
                   hasExercise ? read("solution") : Program()};
        }
        if (lesson.code.empty())
            mistakeAt(m_folder + "/job.js", 1,
                      Tr::tr("A lesson needs job.js, job.java or job.py."));
    }

    [[nodiscard]] std::optional<double> readTolerance(const QJsonObject& object) const
    {
        const QJsonValue value = object["tolerance"];
        if (!object.contains("tolerance"))
            return std::nullopt;
        if (value.toDouble(-1) < 0 || value.toDouble() >= 1)
            mistake("tolerance",
                    Tr::tr("A tolerance is a number from 0 to below 1, such as 0.001."));
        return value.toDouble();
    }

    [[nodiscard]] int lineOf(const QString& text) const
    {
        const qsizetype from = m_source.indexOf(u'"' + text + u'"', m_searchFrom);
        const qsizetype at = from >= 0 ? from : m_source.indexOf(u'"' + text + u'"');
        return static_cast<int>(m_source.left(std::max(at, qsizetype{0})).count(u'\n')) + 1;
    }

    [[noreturn]] void mistake(const QString& near, const QString& message) const
    {
        mistakeAt(m_path, lineOf(near), message);
    }

    void allowOnly(const QJsonObject& object, const QStringList& names) const
    {
        for (const QString& name : object.keys()) {
            if (!names.contains(name))
                mistake(name, fill(Tr::tr("\"%1\" is not one of: %2."), name, names.join(", ")));
        }
    }

    [[nodiscard]] int oneOf(const QJsonValue& value, const QStringList& names) const
    {
        allowOnly({{value.toString(), true}}, names);
        return static_cast<int>(names.indexOf(value.toString()));
    }

    [[nodiscard]] Properties readSettings(const QJsonValue& value) const
    {
        Properties settings;
        const QJsonObject object = value.toObject();
        for (const QString& name : object.keys()) {
            settings[name] = object[name].toVariant().toString();
            if (const auto parsed = catchFailure(
                    [&] { return Settings::parse({*settings.find(name)}, settingsOfLanguages()); });
                !parsed)
                mistake(name, parsed.error().describe());
        }
        return overlay({}, settings);
    }

    /// A folder of the lesson, or a recipe for generated data.
    [[nodiscard]] std::vector<Source> readInput(const QJsonValue& value, const QString& usual) const
    {
        const QString name = value.toString(usual);
        if (datasets::Recipe::parse(name))
            return {{.name = name.section(u' ', 0, 0) + ".txt", .recipe = name}};
        const QDir folder(m_folder + u'/' + name);
        if (name.contains("..") || !folder.exists())
            mistake(name, fill(Tr::tr("The lesson has no folder called %1."), name));
        std::vector<Source> sources;
        for (const QFileInfo& entry :
             folder.entryInfoList(QDir::Files | QDir::NoSymLinks, QDir::Name)) {
            if (codecOfFile(entry.fileName()) != Codec::None) {
                sources.push_back({.name = entry.fileName(),
                                   .content = readWhole(entry.filePath()),
                                   .asSaved = true});
                continue;
            }
            if (const Result<QString> text = readTextFile(entry.filePath()); !text)
                mistake(name, text.error().message);
            const QByteArray bytes = readWhole(
                entry.filePath()); // UTF-8 keeps its own line ends, which decide offsets.
            sources.push_back(
                {.name = entry.fileName(),
                 .content = bytes.isValidUtf8() ? bytes : requiredText(entry.filePath()).toUtf8()});
        }
        return sources;
    }

    [[nodiscard]] MomentName readMoment(const QJsonValue& value) const
    {
        const auto moment = MomentName::parse(value.toString("start"));
        if (!moment)
            mistake(value.toString(),
                    fill(Tr::tr("\"%1\" is not a moment, such as \"map 0 spill 1\"."),
                         value.toString()));
        return *moment;
    }

    [[nodiscard]] QString readFigure(const QJsonValue& value) const
    {
        if (!isFigure(value.toString()))
            mistake(value.toString(),
                    fill(Tr::tr("\"%1\" is not a figure, such as \"map 0 spills\"."),
                         value.toString()));
        return value.toString();
    }

    [[nodiscard]] CodeFocus readCodePlace(const QJsonValue& value) const
    {
        if (value.isArray())
            return {.texts = value.toVariant().toStringList()};
        const QStringList places = QMap<QString, Role>(rolesByName()).keys() << "start"
                                                                             << "end";
        return {value.isUndefined() ? QString() : places[oneOf(value, places)]};
    }

    Page readPage(const QJsonObject& object)
    {
        const QString id = object["id"].toString();
        m_searchFrom
            = std::max(m_searchFrom,
                       m_source.indexOf(QRegularExpression(R"("id"\s*:\s*")"
                                                           + QRegularExpression::escape(id) + u'"'),
                                        m_searchFrom));
        allowOnly(object,
                  {"id", "at", "phase", "view", "code", "settings", "ask", "choices", "reveal"});
        Page page{.id = id,
                  .line = lineOf(id),
                  .moment = readMoment(object["at"]),
                  .settings = readSettings(object["settings"])};
        if (object.contains("phase"))
            page.phase = static_cast<Phase>(oneOf(object["phase"], phaseNames()));
        if (object.contains("view"))
            page.view = static_cast<View>(oneOf(object["view"], viewNames()));
        page.code = readCodePlace(object["code"]);
        if (object.contains("ask")) {
            page.question
                = {readFigure(object["ask"]), object["choices"].toVariant().toStringList(),
                   readMoment(object["reveal"].toString("end"))};
        }
        return page;
    }

    [[nodiscard]] Goal readGoal(const QJsonObject& object) const
    {
        const QStringList relations{"is", "atMost", "atLeast"};
        allowOnly(object, QStringList{"name", "figure"} + relations);
        Goal goal{.name = object["name"].toString(), .figure = readFigure(object["figure"])};
        const auto relation = std::ranges::find_if(
            relations, [&](const QString& name) { return object.contains(name); });
        if (relation == relations.end()
            || (!object[*relation].isDouble() && object[*relation] != "solution"))
            mistake(goal.figure,
                    Tr::tr("A goal needs \"is\", \"atMost\" or \"atLeast\", with a number or "
                           "\"solution\"."));
        goal.relation = static_cast<Goal::Relation>(relation - relations.begin());
        if (object[*relation].isDouble())
            goal.bound = object[*relation].toDouble();
        return goal;
    }

    void readExercise(const QJsonObject& exercise, Lesson& lesson)
    {
        m_searchFrom = m_source.indexOf("\"exercise\"");
        allowOnly(exercise, {"settings", "input", "checks", "tolerance", "code"});
        lesson.exerciseCode = readCodePlace(exercise["code"]);
        lesson.exercise.program = lesson.code[lesson.firstLanguage().traits().id].exercise;
        if (exercise.contains("input"))
            lesson.exercise.inputs = readInput(exercise["input"], {});
        lesson.exercise.defaults = overlay(lesson.job.defaults, readSettings(exercise["settings"]));
        for (const QJsonValue entry : exercise["checks"].toArray()) {
            const QJsonObject object = entry.toObject();
            allowOnly(object, {"input", "cache", "settings", "output", "goals", "tolerance"});
            Check check{.job = lesson.exercise};
            check.job.program = {};
            check.tolerance = readTolerance(object.contains("tolerance") ? object : exercise);
            check.job.overrides = readSettings(object["settings"]);
            if (object.contains("input"))
                check.job.inputs = readInput(object["input"], {});
            if (object.contains("cache"))
                check.job.cacheFiles = readInput(object["cache"], {});
            check.output = static_cast<Check::Output>(
                oneOf(object["output"].toString("lines"), {"lines", "files", "joined", "exact"}));
            for (const QJsonValue goal : object["goals"].toArray())
                check.goals.push_back(readGoal(goal.toObject()));
            lesson.checks.push_back(std::move(check));
        }
        if (lesson.checks.empty())
            mistake("exercise", Tr::tr("An exercise needs at least one check."));
    }

    QString m_folder;
    QString m_path;
    QString m_source;
    qsizetype m_searchFrom = 0;
};

void checkText(const Lesson& lesson, const LessonText& text, const LessonText& terms)
{
    const auto sectionFor = [&](const QString& id) -> const Section& {
        if (!text.sections.contains(id))
            mistakeAt(
                text.path, 1,
                fill(Tr::tr("There is no section \"## %1: …\", which lesson.json needs."), id));
        return text.sections.at(id);
    };
    const auto needPart = [&](const Section& section, const QString& name) {
        if (section.part(name).isEmpty())
            mistakeAt(text.path, section.body.line - 1,
                      fill(Tr::tr("This section needs a part \"### %1\"."), name));
    };
    for (const Page& page : lesson.pages) {
        if (const Section& section = sectionFor(page.id); page.question)
            needPart(section, "why");
    }
    for (const Check& check : lesson.checks) {
        const Section& section = sectionFor(Lesson::exerciseSection);
        for (const Goal& goal : check.goals)
            needPart(section, goal.name);
    }
    for (const auto& [id, section] : text.sections) {
        forEachMatch(section, figurePattern(), [&](const QString& figure, int line) {
            if (!isFigure(figure))
                mistakeAt(
                    text.path, line,
                    fill(Tr::tr("\"%1\" is not a figure, such as \"map 0 spills\"."), figure));
        });
        forEachMatch(section, linkPattern(), [&](const QString& address, int line) {
            if (const Link link = Link::parse(address);
                !link.moment && !terms.sections.contains(link.term))
                mistakeAt(
                    text.path, line,
                    fill(Tr::tr("The link \"%1\" names no moment and no term of the glossary."),
                         address));
        });
    }
}

} // namespace

Link Link::parse(const QString& address)
{
    const QString rest = address.section(u':', 1);
    if (address.startsWith("moment:"))
        return {.moment = MomentName::parse(QString(rest).replace(u'-', u' '))};
    return {.term = address.startsWith("term:") ? rest : QString()};
}

const QRegularExpression& linkPattern()
{
    static const QRegularExpression pattern(R"(\]\(([a-z]+:[^)]*)\))");
    return pattern;
}

void forEachMatch(const Section& section, const QRegularExpression& pattern,
                  const std::function<void(const QString&, int)>& visit)
{
    std::vector<Passage> passages{section.body};
    for (const auto& [name, part] : section.parts)
        passages.push_back(part);
    for (const Passage& passage : passages) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(passage.markdown))
            visit(
                match.captured(1),
                passage.line
                    + static_cast<int>(passage.markdown.left(match.capturedStart()).count(u'\n')));
    }
}

Lesson readLesson(const QString& folder)
{
    Lesson lesson{.id = QDir(folder).dirName(), .folder = folder};
    PlanReader(folder).readInto(lesson);
    const LessonText terms = glossary(locales().front());
    for (const QString& language : locales()) {
        if (const QString path = fill("%1/%2.md", folder, language); QFile::exists(path))
            checkText(lesson, lesson.texts[language] = LessonText::read(path), terms);
    }
    if (lesson.texts.empty())
        mistakeAt(folder + "/en.md", 1, Tr::tr("A lesson needs en.md or zh_CN.md."));
    return lesson;
}

} // namespace lessons
