#include "app/console.h"

#include "engine/documents/job_loader.h"
#include "engine/system/files.h"
#include "engine/system/locale.h"
#include "engine/system/terminal.h"
#include "engine/system/text.h"
#include "lessons/lesson.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include "engine/languages/registry.h"
#include <cstdio>

namespace app {
namespace {

void printTo(std::FILE* stream, QString text)
{
    // Users' text must not be able to steer the terminal.
    static const QRegularExpression controls(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    engine::writeText(stream, text.replace(controls, "\uFFFD"));
}

} // namespace

void print(const QString& text)
{
    printTo(stdout, text);
}

void printError(const QString& text)
{
    printTo(stderr, text + u'\n');
}

int finalStatus(int status)
{
    if (std::ferror(stdout) == 0)
        return status;
    printError(Tr::tr("The standard output could not be written."));
    return std::max<int>(status, Failed);
}

int report(const engine::Failure& failure)
{
    printError(failure.describe());
    return failure.kind == engine::Failure::Kind::Call ? WrongCall : Failed;
}

int wrongCall(const QString& message)
{
    printError(message + u'\n' + Tr::tr("Add --help to see how it is called."));
    return WrongCall;
}

std::optional<int> parse(QCommandLineParser& parser, const QStringList& arguments)
{
    parser.addOption({{"h", "help"}, Tr::tr("Shows this help.")});
    if (!parser.parse(arguments))
        return wrongCall(parser.errorText());
    if (parser.optionNames().contains("lang")) {
        if (!engine::locales().contains(parser.value("lang")))
            return wrongCall(engine::fill(Tr::tr("%1 must be one of: %2."), "--lang",
                                          engine::locales().join(", ")));
        engine::useLocale(parser.value("lang"));
    }
    if (!parser.isSet("help"))
        return std::nullopt;
    print(parser.helpText());
    return Succeeded;
}

std::optional<int> refuseUnsafeTarget(const QString& target, const QStringList& usersPaths)
{
    const QString real = QFileInfo(target).canonicalFilePath();
    for (const QString& path : usersPaths) {
        const QString own = QFileInfo(path).canonicalFilePath();
        if (!real.isEmpty() && !own.isEmpty() && (real == own || real.startsWith(own + u'/')))
            return wrongCall(
                Tr::tr("Writing %1 would overwrite a file that this command was given.")
                    .arg(target));
    }
    if (!target.isEmpty() && !QFileInfo(target).dir().exists())
        return wrongCall(Tr::tr("The folder for %1 does not exist.").arg(target));
    return std::nullopt;
}

int save(const QString& path, const QByteArray& content)
{
    const auto result = engine::catchFailure([&] { engine::replaceFile(path, content); });
    return result ? Succeeded : report(result.error());
}

bool canBeOpened(const QString& lessonOrFile)
{
    return lessonOrFile.isEmpty() || lessons::isLesson(lessonOrFile) || QFile::exists(lessonOrFile);
}

QCommandLineOption languageOption()
{
    return {"lang", Tr::tr("The language: en or zh_CN."), "L"};
}

QCommandLineOption defineOption()
{
    return {"D", Tr::tr("Sets one of Hadoop's settings, over the job's own."), "name=value"};
}

QList<QCommandLineOption> loadOptions()
{
    return {{"main", Tr::tr("Picks the Java driver, if there are several."), "CLASS"},
            {"encoding", Tr::tr("That of Java files which are not UTF-8, such as GBK."), "NAME"},
            {"maven", Tr::tr("Lets Maven fetch the libraries that a pom.xml lists.")}};
}

QList<QCommandLineOption> codeLanguageOptions()
{
    QList<QCommandLineOption> options;
    for (const engine::Language* language : engine::languages())
        options.append({language->traits().id,
                        engine::fill(Tr::tr("Runs the lesson's %1."), language->traits().name)});
    return options;
}

const engine::Language& chosenLanguage(const QCommandLineParser& parser,
                                       const lessons::Lesson& lesson)
{
    const auto& all = engine::languages();
    const auto named = std::ranges::find_if(
        all, [&](const engine::Language* each) { return parser.isSet(each->traits().id); });
    return named == all.end() ? lesson.firstLanguage() : **named;
}

std::optional<int> refuseMissingLanguage(const QCommandLineParser& parser,
                                         const lessons::Lesson& lesson)
{
    const engine::Language::Traits& chosen = chosenLanguage(parser, lesson).traits();
    return lesson.code.contains(chosen.id)
        ? std::nullopt
        : std::optional(wrongCall(engine::fill(Tr::tr("This lesson has no %1."), chosen.name)));
}

QCommandLineOption allowUnconfinedOption()
{
    return {{"allow-unconfined", "allow-java"},
            Tr::tr("Runs Java and Python even where this system cannot confine them.")};
}

QString cannotConfine()
{
    return Tr::tr("This system cannot confine the job, so it could do anything that you can. If "
                  "you trust it, add --allow-unconfined.");
}

engine::Result<engine::Work> loadJob(const QCommandLineParser& parser, const QString& path)
{
    const auto encoding
        = [&](const QString&, const QByteArray&) { return parser.value("encoding"); };
    const auto fetch = [&](const QStringList&, QProcess& fetcher) {
        if (parser.isSet("maven")) {
            fetcher.start();
            fetcher.waitForFinished(-1);
        }
        return parser.isSet("maven");
    };
    return engine::loadJob(path,
                           {.main = parser.value("main"), .askEncoding = encoding, .fetch = fetch});
}

engine::Result<engine::Properties> definedProperties(const QCommandLineParser& parser)
{
    engine::Properties properties;
    for (const QString& definition : parser.values("D")) {
        const qsizetype equals = definition.indexOf(u'=');
        if (equals < 1) {
            return std::unexpected(engine::Failure{
                .message = engine::fill(Tr::tr("-D needs name=value, but got %1"), definition),
                .kind = engine::Failure::Kind::Call});
        }
        properties
            = engine::overlay(std::move(properties),
                              {{definition.left(equals).trimmed(), definition.mid(equals + 1)}});
    }
    return properties;
}

} // namespace app
