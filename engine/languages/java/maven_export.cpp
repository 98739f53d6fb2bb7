#include "engine/languages/java/maven_export.h"

#include "engine/languages/java/exported_settings.h"
#include "engine/languages/java/java_outline.h"
#include "engine/languages/java/java_project.h"
#include "engine/languages/java/java_settings.h"
#include "engine/languages/java/java_tools.h"
#include "engine/languages/java/job_folder.h"
#include "engine/stages/input/source_layout.h"
#include "engine/system/file_names.h"
#include "engine/system/scratch_folder.h"
#include "engine/system/text.h"

#include "engine/languages/common/shell_words.h"
#include <QRegularExpression>

namespace engine {
namespace {

/// An export needs no JDK, so all that it knows of the code comes from its text.
class MavenProject {
public:
    MavenProject(const Job& job, const QDir& folder) : m_job(job), m_folder(folder), m_settings(job)
    {
    }

    void write()
    {
        const QString main = writeSources();
        if (main.isEmpty())
            refuse(Tr::tr("Only Java source code with a main method can be exported."));
        const QString name = main.section(u'.', -1).remove(QRegularExpression(R"(\W)")).toLower();
        const QString home = name.isEmpty() ? "job" : name;
        writeData();
        fromTemplate("pom.xml", "pom.xml", home, javaRelease(), dependencies());
        const QString blocks = m_settings.blockSize
            ? fill("-D %1=%2 ", setting::blockSize, *m_settings.blockSize)
            : QString();
        fromTemplate("README.md", "README.md", home, blocks, command(main, home), javaRelease());
    }

private:
    [[nodiscard]] qsizetype count(const QString& pattern) const
    {
        return m_code.count(QRegularExpression(pattern));
    }
    [[nodiscard]] bool has(const QString& pattern) const { return count(pattern) > 0; }

    void fromTemplate(const QString& name, const QString& path, const auto&... values) const
    {
        writeNew(m_folder.filePath(path), fill(readWhole(":/export/" + name), values...).toUtf8());
    }

    static QString sourcePath(QString package, const QString& className)
    {
        return fill("src/main/java/%1/%2.java", package.replace(u'.', u'/'), className);
    }

    /// Returns the class whose `main` is to run.
    QString writeSources()
    {
        QString main;
        for (const CodeFile& file :
             filesOfListing(m_settings.listing, resourceSuffixes() << ".java")) {
            if (isResource(file.name)) {
                writeNew(m_folder.filePath("src/main/resources/" + allowedFileName(file.name)),
                         file.text.toUtf8());
            } else if (!file.text.trimmed().isEmpty()) {
                const JavaOutline outline(file.text);
                writeNew(m_folder.filePath(
                             sourcePath(outline.package, outline.topClasses.value(0, "Job"))),
                         file.text.toUtf8());
                main = main.isEmpty() ? outline.mainClass : main;
                m_code += outline.bare;
            }
        }
        const QString chosen = m_job.properties()[setting::javaMain];
        return chosen.isEmpty() || (u'.' + main).endsWith(u'.' + chosen) ? main : chosen;
    }

    /// Hadoop reads only UTF-8, unless the job decodes its files itself.
    void writeData() const
    {
        using Form = FileGatherer::Form;
        static const QRegularExpression charset(
            R"(\x22(?i:Big5|CP\d|EUC|GB|ISO|KOI|Shift|UTF-?16|windows-)[\w-]*\x22)");
        const auto formIf = [&](const QString& decodes) {
            return m_settings.listing.contains(charset) && has(decodes) ? Form::Saved : Form::Text;
        };
        const ScratchFolder scratch;
        FileGatherer gatherer(
            {scratch.path(), scratch.path(), m_job.properties()[setting::encoding]});
        const bool hasArguments = !m_job.properties()[setting::javaArguments].isEmpty();
        SourceLayout(m_job.inputs)
            .place(gatherer, m_folder.filePath("input"),
                   {formIf(R"(\.(get|copy)Bytes\(\))"), hasArguments});
        SourceLayout(m_job.cacheFiles)
            .place(gatherer, m_folder.filePath("cache"),
                   {formIf(R"(InputStreamReader|Scanner)"), true});

        std::vector<Source> jars = m_job.program.libraries;
        // Hadoop 3.4.2 no longer has this library, though tutorials import it.
        const Result<JavaTools> tools = JavaTools::find();
        for (const QString& jar :
             tools&& has(R"(\bcommons\.lang\.)") ? tools->jars : QStringList()) {
            if (jar.contains(QRegularExpression(R"(/commons-lang(-[\d.]+)?\.jar$)")))
                jars.push_back({.path = jar});
        }
        SourceLayout(jars).place(gatherer, m_folder.filePath("lib"), {Form::Raw});
    }

    /// The oldest that has the code's syntax, since a cluster's Java is often old.
    [[nodiscard]] int javaRelease() const
    {
        if (has(R"(\bcase\s+[A-Z][\w.<>]*(\s+\w+\s*(->|:|when\b)|\s*\())"))
            return 21;
        if (has(R"(\brecord\s+\w+\s*[(<]|\bsealed\s|\b(case\s[^:;]*|default\s*)->|\binstanceof\s+[\w.<>]+\s+\w)")
            || m_settings.listing.contains(QString(3, u'"')))
            return 17;
        return has(R"(\bvar\s+\w)") ? 11 : 8;
    }

    [[nodiscard]] QString dependencies() const
    {
        QString text;
        const auto add = [&](const QString& group, const QString& name, const QString& version,
                             const QString& scope) {
            text += fill("    <dependency>\n      <groupId>%1</groupId>\n"
                         "      <artifactId>%2</artifactId>\n      <version>%3</version>\n"
                         "      %4\n    </dependency>\n",
                         group, name, version, scope);
        };
        if (has(R"(\blombok\.)"))
            add("org.projectlombok", "lombok", "1.18.42", "<scope>provided</scope>");
        for (int number = 0; const QString& jar : filesUnder(m_folder.filePath("lib")))
            add("lib", fill("lib-%1", number++), "1",
                fill("<scope>system</scope>\n      "
                     "<systemPath>${project.basedir}/lib/%1</systemPath>",
                     jar.toHtmlEscaped()));
        return text;
    }

    /// Whether the options of `hadoop jar` reach all of the driver's jobs.
    [[nodiscard]] bool takesOptions() const
    {
        const qsizetype configurations = count(R"(new\s+Configuration\s*\(\s*\))");
        if (has(R"(Job\.getInstance\(\s*\)|new\s+Job(Conf)?\(\s*(\w+\.class)?\s*\))"))
            return false;
        if (has(R"(\bToolRunner\s*\.)"))
            return configurations == count(R"(ToolRunner\s*\.run\(\s*new\s+Configuration\b)");
        return has(R"(new\s+GenericOptionsParser\s*\(\s*\w+\s*,)") && configurations == 1;
    }

    /// The first of the lists that ShuffleScope tries which has all the arguments that `main`
    /// reads.
    [[nodiscard]] QStringList arguments() const
    {
        const std::vector<QStringList> lists = JobFolder::argumentsFor(m_job);
        if (!m_job.properties()[setting::javaArguments].isEmpty())
            return lists.front();
        const auto fits = [this](const QStringList& list) {
            return !has(fill(R"([aA]rg\w*\[%1\])", list.size()))
                && (list.size() == 2 || has(R"([aA]rg\w*\[[^01]|[aA]rg\w*\.length)"));
        };
        const auto found = std::ranges::find_if(lists, fits);
        QStringList chosen = found == lists.end() ? lists.back() : *found;
        if (chosen.size() == 2 && !SourceLayout(m_job.inputs).isLoneFolder())
            chosen.front() = "/input";
        return chosen.replaceInStrings(QRegularExpression("^/chosen/"), "/input/");
    }

    [[nodiscard]] QString command(const QString& main, const QString& home) const
    {
        Properties settings = m_settings.options;
        if (!takesOptions() && settings[setting::reducers] == "1")
            settings.erase(setting::reducers);
        if (arguments().contains("/input")
            && filesUnder(m_folder.filePath("input")).join(u' ').contains(u'/'))
            settings.emplace("mapreduce.input.fileinputformat.input.dir.recursive", "true");
        if (has(R"(\bJobClient\s*\.)")) // A cluster would ask the old API's formats for two splits.
            settings.emplace("mapreduce.job.maps", "1");
        // In local mode, a driver gets by without naming its jar.
        if (!has(R"(\.setJar(ByClass)?\(|new\s+JobConf\([^;]*[cC]lass\b)"))
            settings["mapreduce.job.jar"] = "target/job.jar";
        QStringList options;
        for (const auto& [name, value] : settings)
            options << "-D" << name + u'=' + value;
        if (const QStringList cached = filesUnder(m_folder.filePath("cache")); !cached.isEmpty())
            options << "-files"
                    << "cache/" + cached.join(",cache/");

        QStringList words{"hadoop", "jar", "target/job.jar", main};
        if (!options.isEmpty() && !takesOptions()) {
            const QString package = main.section(u'.', 0, -2);
            const QString prefix = package.isEmpty() ? package : package + u'.';
            fromTemplate("RunWithOptions.java", sourcePath(package, "RunWithOptions"),
                         package.isEmpty() ? package : fill("package %1;\n\n", package),
                         main.section(u'.', -1).replace(u'$', u'.'));
            words.back() = prefix + "RunWithOptions";
        }
        words += options;
        for (const QString& argument : arguments())
            words << (argument.startsWith(u'/') ? home + argument : argument);
        std::ranges::transform(words, words.begin(), forShell);
        return words.join(u' ');
    }

    const Job& m_job;
    QDir m_folder;
    ExportedSettings m_settings;
    QString m_code; ///< All the Java, with its comments and strings blanked.
};

} // namespace

void writeMavenProject(const Job& job, const QDir& project)
{
    MavenProject(job, project).write();
}

} // namespace engine
