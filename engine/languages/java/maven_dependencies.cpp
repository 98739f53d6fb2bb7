#include "engine/languages/java/maven_dependencies.h"

#include "engine/languages/java/java_tools.h"
#include "engine/system/scratch_folder.h"
#include "engine/system/text.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace engine {
namespace {

/// The text of each element within an element, by name.
using Fields = QMap<QString, QString>;

/// What a pom.xml, and its parents on disk, say of the project's libraries.
class Pom {
public:
    explicit Pom(QString path)
    {
        constexpr int mostParents = 8;
        for (int parents = 0; parents < mostParents && QFileInfo(path).isFile(); ++parents) {
            const Fields parent = read(path);
            const QFileInfo next(
                QFileInfo(path).dir().filePath(parent.value("relativePath", "..")));
            path = parent.isEmpty()
                ? QString()
                : (next.isDir() ? next.filePath() + "/pom.xml" : next.filePath());
            // A parent from a repository, such as Spring's, gives only its versions.
            if (!parent.isEmpty() && !QFileInfo(path).isFile()) {
                m_managed << parent;
                m_managed.back().insert({{"scope", "import"}, {"type", "pom"}});
            }
        }
    }

    [[nodiscard]] QStringList names() const
    {
        QStringList names;
        for (const Fields& dependency : wanted())
            names << valueOf(dependency, "groupId") + u':' + valueOf(dependency, "artifactId");
        return names;
    }

    /// A pom.xml with nothing but the dependencies.
    [[nodiscard]] QByteArray plain() const
    {
        return fill("<project><modelVersion>4.0.0</modelVersion><groupId>job</"
                    "groupId><artifactId>job</artifactId><version>1</version>"
                    "<dependencyManagement>%1</dependencyManagement>%2</project>",
                    listOf(m_managed), listOf(wanted()))
            .toUtf8();
    }

private:
    /// Returns the fields of its parent.
    Fields read(const QString& path)
    {
        QXmlStreamReader xml(readStart(path, limits::jobBytes));
        Fields parent;
        for (QStringList open; !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::EndElement)
                open.removeLast();
            if (!xml.isStartElement())
                continue;
            const QString place = (open.mid(1) << xml.name().toString()).join(u'/');
            if (place == "parent")
                parent = fieldsOf(xml);
            else if (place == "properties")
                addProperties(fieldsOf(xml));
            else if (place == "dependencies/dependency")
                m_dependencies << fieldsOf(xml);
            else if (place == "dependencyManagement/dependencies/dependency")
                m_managed << fieldsOf(xml);
            else
                open << xml.name().toString();
        }
        return parent;
    }

    /// A child is read before its parent, and its properties win.
    void addProperties(Fields more)
    {
        more.insert(m_properties);
        m_properties = more;
    }

    static Fields fieldsOf(QXmlStreamReader& xml)
    {
        Fields fields;
        while (xml.readNextStartElement()) {
            const QString name = xml.name().toString();
            fields[name] = xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
        }
        return fields;
    }

    [[nodiscard]] QString valueOf(const Fields& fields, const QString& name) const
    {
        static const QRegularExpression property(R"(\$\{([^}]*)\})");
        QString value = fields[name];
        for (int depth = 0; depth < 8; ++depth) {
            const QRegularExpressionMatch match = property.match(value);
            if (match.hasMatch())
                value.replace(match.capturedStart(), match.capturedLength(),
                              m_properties[match.captured(1)]);
        }
        return value.remove(u'$');
    }

    /// The project's other modules are left out too, since their source is at hand.
    [[nodiscard]] QList<Fields> wanted() const
    {
        static const QRegularExpression atHand(
            R"(^(|org\.apache\.hadoop|org\.apache\.logging\.log4j|log4j|org\.slf4j|junit|jdk\.tools|org\.projectlombok)$)");
        QList<Fields> wanted = m_dependencies;
        wanted.removeIf([this](const Fields& each) {
            return valueOf(each, "groupId").contains(atHand)
                || each["version"].contains("${project.") || each["scope"] == "test"
                || each["scope"] == "system";
        });
        return wanted;
    }

    [[nodiscard]] QString listOf(const QList<Fields>& dependencies) const
    {
        QString text;
        for (const Fields& dependency : dependencies) {
            if (dependency["scope"] == "system" || valueOf(dependency, "groupId").isEmpty())
                continue;
            text += "<dependency>";
            for (const QString name :
                 {"groupId", "artifactId", "version", "classifier", "type", "scope"}) {
                if (const QString value = valueOf(dependency, name); !value.isEmpty())
                    text += fill("<%1>%2</%1>", name, value.toHtmlEscaped());
            }
            text += "<exclusions><exclusion><groupId>org.apache.hadoop</groupId><artifactId>*</"
                    "artifactId></exclusion></exclusions></dependency>";
        }
        return "<dependencies>" + text + "</dependencies>";
    }

    Fields m_properties;
    QList<Fields> m_dependencies;
    QList<Fields> m_managed;
};

} // namespace

std::vector<Source> fetchDependencies(const QString& pomPath, const FetchQuestion& ask)
{
    const Pom pom(pomPath);
    if (pom.names().isEmpty())
        return {};
    const ScratchFolder scratch;
    writeNew(scratch.filePath("pom.xml"), pom.plain());
    QProcess maven;
    maven.setProgram(QStandardPaths::findExecutable("mvn"));
    maven.setArguments({"--batch-mode", "--quiet",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                        "-Dmdep.outputFile=jars.txt", "-DoutputEncoding=UTF-8"});
    maven.setWorkingDirectory(scratch.path());
    maven.setProcessChannelMode(QProcess::MergedChannels);
    if (const auto tools = JavaTools::find(); tools && !qEnvironmentVariableIsSet("JAVA_HOME")) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("JAVA_HOME", tools->jdkFolder);
        maven.setProcessEnvironment(environment);
    }
    if (!ask(pom.names(), maven))
        return {};
    if (maven.program().isEmpty())
        fail(Tr::tr("Maven was not found"),
             Tr::tr("Install it, or put the libraries' jars in a folder called lib beside the "
                    "pom.xml."));
    if (maven.exitStatus() != QProcess::NormalExit || maven.exitCode() != 0)
        fail(Tr::tr("Maven could not fetch the libraries"),
             shortened(QString::fromLocal8Bit(maven.readAll()).section("[ERROR]", 1, 1).trimmed(),
                       600));
    std::vector<Source> jars;
    for (const QString& path :
         QString::fromUtf8(readWhole(scratch.filePath("jars.txt"))).split(QDir::listSeparator())) {
        if (const QFileInfo jar(path); jar.suffix() == "jar")
            jars.push_back({.name = jar.fileName(), .path = jar.absoluteFilePath()});
    }
    return jars;
}

} // namespace engine
