#include "tests/support/jobs.h"

#include "engine/runner/runner.h"
#include "lessons/lesson.h"

#include <QDirIterator>

QString testsFolder()
{
    return SHUFFLESCOPE_TESTS_FOLDER;
}

QString programPath()
{
    return SHUFFLESCOPE_PROGRAM;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QString writeFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

Files readFolder(const QString& path)
{
    Files files;
    for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString file = entries.next();
        files[QDir(path).relativeFilePath(file)] = readFile(file);
    }
    return files;
}

Files withoutOtherResults(Files files)
{
    files.removeIf(
        [](const auto& file) { return file.key().section(u'/', 0, 0) == engine::otherResults; });
    return files;
}

QString testJob(const QString& name)
{
    const QString own = testsFolder() + "/jobs/" + name + ".js";
    return readFile(QFile::exists(own) ? own : testsFolder() + "/conformance/jobs/" + name + ".js");
}

QByteArray conformanceInput(const QString& path)
{
    return readFile(testsFolder() + "/conformance/inputs/" + path);
}

engine::Program inJavaScript(const QString& code)
{
    return engine::languageNamed("javascript")->programOf(code);
}

engine::Job templateOf(const engine::Language& language, const QString& title)
{
    for (const engine::JobTemplate& each : language.templates()) {
        if (each.title.startsWith(title))
            return each.job;
    }
    qFatal("There is no template called %s", qPrintable(title));
}

QStringList lessonsIn(const engine::Language& language)
{
    QStringList ids = lessons::courseOrder();
    ids.removeIf([&](const QString& id) {
        return !(*lessons::loadLesson(id))->code.contains(language.traits().id);
    });
    return ids;
}

engine::Program inJava(const QString& listing)
{
    return engine::languageNamed("java")->programOf(listing);
}

engine::Properties parseSettings(const QString& text)
{
    engine::Properties settings;
    for (const QString& entry : text.split(u' ', Qt::SkipEmptyParts))
        settings[entry.section(u'=', 0, 0)] = entry.section(u'=', 1);
    return settings;
}

QString LocalRun::text() const
{
    QStringList parts;
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (file.key() != "_SUCCESS")
            parts << *file;
    }
    return parts.join(u'|');
}

LocalRun runLocally(const engine::Job& job, bool traced)
{
    thread_local const std::shared_ptr<void> warm = engine::defaultLanguage().warmUp({}, false);
    const QTemporaryDir work;
    const QString output = work.filePath("output");
    QDir().mkdir(output);
    static const QTemporaryDir ofJava; // As in a worker, Java keeps to one working directory.
    const QString kept = job.program.language == "java" ? ofJava.path() : work.path();
    engine::Outcome outcome = engine::runRequest({job, output, work.path(), traced, kept});
    return {std::move(outcome), withoutOtherResults(readFolder(output))};
}

LocalRun runText(const QString& code, const QByteArray& input, const QString& settings, bool traced)
{
    const QTemporaryDir folder;
    return runLocally({.program = inJavaScript(code),
                       .inputs = {{.path = writeFile(folder.filePath("in.txt"), input)}},
                       .overrides = parseSettings(settings)},
                      traced);
}
