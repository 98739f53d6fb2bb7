#include "engine/documents/hadoop_export.h"

#include "engine/languages/java/java_listing.h"
#include "engine/model/files.h"
#include "engine/runner/job_plan.h"
#include "engine/stages/input/file_gatherer.h"
#include "engine/stages/output/output_claim.h"
#include "ui/scene/drawing/words.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace ui {
namespace {

using namespace engine;

QString forShell(QString word)
{
    static const QRegularExpression plain(R"(\A[\w./=,:+-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', "'\\''") + u'\'';
}

/// Returns the class whose `main` is to run.
QString writeSources(const Job& job, const QDir& project)
{
    QString main;
    for (const ListedFile& file : filesOfListing(job.code)) {
        const JavaOutline outline(file.text);
        const QString folder = "src/main/java/" + QString(outline.package).replace(u'.', u'/');
        writeWhole(project.filePath(folder + u'/' + outline.topClasses.value(0, "Job") + ".java"),
                   file.text.toUtf8());
        main = main.isEmpty() ? outline.mainClass : main;
    }
    const QString chosen = propertiesOf(job, {})[setting::javaMain];
    return chosen.isEmpty() || (u'.' + main).endsWith(u'.' + chosen) ? main : chosen;
}

/// Returns the files' paths in the project. Hadoop reads only UTF-8.
QStringList writeFiles(const Job& job, const std::vector<Source>& sources, const QDir& project,
                       const QString& folder, bool areText)
{
    const QTemporaryDir scratch;
    const Request request{.generatedFolder = scratch.path()};
    QStringList paths;
    for (const InputFile& file :
         FileGatherer(propertiesOf(job, {})[setting::encoding], true, scratch.path(), request)
             .gather(sources, areText)) {
        const QString name = QFileInfo(file.name).fileName();
        paths << folder + u'/'
                + (name.isEmpty() || project.exists(folder + u'/' + name)
                       ? fill("%1-%2", paths.size(), name)
                       : name);
        makeFolder(project.filePath(folder));
        if (QFile original(file.path); !original.copy(project.filePath(paths.back())))
            failToRead(original);
    }
    return paths;
}

/// A cluster has no setting of ours, and allows no block under a megabyte.
QStringList optionsForCluster(const Job& job)
{
    Properties settings = propertiesOf(job, {});
    if (const auto block = settings.extract("dfs.blocksize"); !block.empty())
        settings.emplace(setting::maxSplit, block.mapped());
    QStringList options;
    for (const auto& [name, value] : settings) {
        const auto size = name.contains(".split.") ? parseSize(value) : std::nullopt;
        if (!name.startsWith("shufflescope.") && !value.isEmpty())
            options << "-D" << name + u'=' + (size ? asText(*size) : value);
    }
    return options;
}

QString hadoopCommand(const Job& job, const QString& main, const QString& home,
                      const QStringList& cacheFiles, const QStringList& jars)
{
    QStringList words{"hadoop", "jar", "target/job.jar", main};
    if (JavaOutline(job.code).bare.contains(
            QRegularExpression(R"(\b(GenericOptionsParser|ToolRunner)\s*[.(])"))) {
        words += optionsForCluster(job);
        if (!cacheFiles.isEmpty())
            words << "-files" << cacheFiles.join(u',');
        if (!jars.isEmpty())
            words << "-libjars" << jars.join(u',');
    }
    const QString given = propertiesOf(job, {})[setting::javaArguments];
    for (const QString& argument :
         QProcess::splitCommand(given.isEmpty() ? "/input /output" : given))
        words << (argument.startsWith(u'/') ? home + argument : argument);
    std::ranges::transform(words, words.begin(), forShell);
    return words.join(u' ');
}

QString libraryDependencies(const QStringList& jars)
{
    QString text;
    for (int number = 0; const QString& jar : jars) {
        text += fill("    <dependency>\n      <groupId>lib</groupId>\n      "
                     "<artifactId>lib-%1</artifactId>\n"
                     "      <version>1</version>\n      <scope>system</scope>\n"
                     "      <systemPath>${project.basedir}/%2</systemPath>\n    </dependency>\n",
                     number++, jar.toHtmlEscaped());
    }
    return text;
}

} // namespace

Result<void> exportForHadoop(const Job& job, const QString& folder)
{
    return OutputClaim::create(folder).and_then([&](const std::unique_ptr<OutputClaim>& claim) {
        return catchFailure([&] {
            const QDir project(folder);
            const QString main = writeSources(job, project);
            if (main.isEmpty())
                refuse(Tr::tr("Only Java source code with a main method can be exported."));
            writeFiles(job, job.inputs, project, "input", true);
            const QStringList cacheFiles = writeFiles(job, job.cacheFiles, project, "cache", true);
            const QStringList jars = writeFiles(job, job.jars, project, "lib", false);

            const QString name
                = main.section(u'.', -1).remove(QRegularExpression(R"(\W)")).toLower();
            const QString home = name.isEmpty() ? "job" : name;
            const auto fromTemplate = [&](const QString& file, const auto&... values) {
                writeWhole(project.filePath(file),
                           fill(readWhole(":/export/" + file), values...).toUtf8());
            };
            fromTemplate("pom.xml", home, libraryDependencies(jars));
            fromTemplate("README.md", home, hadoopCommand(job, main, home, cacheFiles, jars));
            claim->keep();
        });
    });
}

} // namespace ui
