#include "engine/languages/java/maven_export.h"

#include "engine/languages/java/java_outline.h"
#include "engine/languages/java/java_settings.h"
#include "engine/system/text.h"

#include <QProcess>
#include <QRegularExpression>

namespace engine {
namespace {

QString forShell(QString word)
{
    static const QRegularExpression plain(R"(\A[\w./=,:+-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', "'\\''") + u'\'';
}

/// Returns the class whose `main` is to run.
QString writeSources(const Job& job, const QDir& project)
{
    QString main;
    for (const CodeFile& file : job.program.files) {
        if (file.text.trimmed().isEmpty())
            continue;
        const JavaOutline outline(file.text);
        const QString folder = "src/main/java/" + QString(outline.package).replace(u'.', u'/');
        writeNew(project.filePath(folder + u'/' + outline.topClasses.value(0, "Job") + ".java"),
                 file.text.toUtf8());
        main = main.isEmpty() ? outline.mainClass : main;
    }
    const QString chosen = job.properties()[setting::javaMain];
    return chosen.isEmpty() || (u'.' + main).endsWith(u'.' + chosen) ? main : chosen;
}

/// A cluster has no setting of ours, and allows no block under a megabyte.
QStringList optionsForCluster(const Job& job)
{
    Properties settings = job.properties();
    if (const auto block = settings.extract(setting::blockSize); !block.empty())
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
    if (JavaOutline(job.program.listing())
            .bare.contains(QRegularExpression(R"(\b(GenericOptionsParser|ToolRunner)\s*[.(])"))) {
        words += optionsForCluster(job);
        if (!cacheFiles.isEmpty())
            words << "-files" << cacheFiles.join(u',');
        if (!jars.isEmpty())
            words << "-libjars" << jars.join(u',');
    }
    const QString given = job.properties()[setting::javaArguments];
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

void writeMavenProject(const Job& job, const ExportedProject& project)
{
    const QString main = writeSources(job, project.folder);
    if (main.isEmpty())
        refuse(Tr::tr("Only Java source code with a main method can be exported."));
    const QString name = main.section(u'.', -1).remove(QRegularExpression(R"(\W)")).toLower();
    const QString home = name.isEmpty() ? "job" : name;
    const auto fromTemplate = [&](const QString& file, const auto&... values) {
        writeNew(project.folder.filePath(file),
                 fill(readWhole(":/export/" + file), values...).toUtf8());
    };
    fromTemplate("pom.xml", home, libraryDependencies(project.libraries));
    fromTemplate("README.md", home,
                 hadoopCommand(job, main, home, project.cacheFiles, project.libraries));
}

} // namespace engine
