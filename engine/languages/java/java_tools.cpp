#include "engine/languages/java/java_tools.h"

#include "engine/system/files.h"
#include "engine/system/settings_file.h"
#include "engine/system/text.h"

#include <QDir>
#include <QDirIterator>
#include <QLibrary>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QVersionNumber>

namespace engine {
namespace {

SettingsFile toolSettings()
{
    return SettingsFile(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
                        + "/shufflescope/java.ini");
}

/// Looking takes some milliseconds, and the window asks at every page.
std::optional<JavaTools>& foundTools()
{
    static std::optional<JavaTools> tools;
    return tools;
}

QString keyOf(JavaTools::Part part)
{
    return part == JavaTools::Part::Jdk ? "jdk" : "hadoop";
}

QString chosenFolder(JavaTools::Part part)
{
    return toolSettings().value(keyOf(part)).toString();
}

QString carriedJdk()
{
    return carriedFolder() + "/jdk";
}

std::optional<JavaTools> jdkIn(const QString& home)
{
    const QString compiler = QStandardPaths::findExecutable("javac", {home + "/bin"});
    if (home.isEmpty() || compiler.isEmpty())
        return std::nullopt;
    const QDir real(QFileInfo(QFileInfo(compiler).canonicalFilePath()).path() + "/..");
    for (const char* folder : {"lib/server", "bin/server", "jre/lib/amd64/server",
                               "jre/lib/aarch64/server", "jre/lib/server", "jre/bin/server"}) {
        for (const QFileInfo& file : QDir(real.filePath(folder)).entryInfoList({"*jvm.*"})) {
            if (QLibrary::isLibrary(file.fileName()))
                return JavaTools{real.canonicalPath(), compiler, file.absoluteFilePath()};
        }
    }
    return std::nullopt;
}

/// Hadoop's settings files are left out, since they name a cluster.
QStringList jarsAt(QString entry)
{
    if (entry.endsWith(".jar", Qt::CaseInsensitive) && QFile::exists(entry))
        return {QFileInfo(entry).absoluteFilePath()};
    entry.remove(QRegularExpression(R"(\*(\.jar)?$)"));
    QStringList jars;
    for (const QFileInfo& file : QDir(entry).entryInfoList({"*.jar"}, QDir::Files, QDir::Name)) {
        if (!entry.isEmpty() && !file.fileName().contains(QRegularExpression("-tests|minicluster")))
            jars << file.absoluteFilePath();
    }
    return jars;
}

bool hasHadoop(const QStringList& jars)
{
    const auto has = [&](const char* name) { return !jars.filter(name).isEmpty(); };
    return (has("hadoop-client-api") && has("hadoop-client-runtime") && has("slf4j-api"))
        || (has("hadoop-mapreduce-client-core") && has("hadoop-common"));
}

/// An unpacked Hadoop, or just a folder of its jars.
QStringList jarsOfInstallation(const QString& home)
{
    QStringList jars = jarsAt(home);
    for (const char* part : {"common", "mapreduce", "hdfs", "yarn"}) {
        for (const char* inner : {"", "/lib"})
            jars += home.isEmpty() ? QStringList() : jarsAt(home + "/share/hadoop/" + part + inner);
    }
    return jars;
}

/// The newest in the local Maven repository, unless it has the version that is wanted.
QStringList jarInMaven(const QString& artifact, const QString& wanted = {})
{
    const QDir folder(QDir::homePath() + "/.m2/repository/" + artifact);
    QStringList versions = folder.entryList({"[0-9]*"}, QDir::Dirs);
    std::ranges::sort(versions, std::greater(), [&](const QString& version) {
        return std::pair(version == wanted, QVersionNumber::fromString(version));
    });
    for (const QString& version : versions) {
        if (const QString jar = folder.filePath(fill("%1/%2-%1.jar", version, folder.dirName()));
            QFile::exists(jar))
            return {jar};
    }
    return {};
}

QStringList jarsOfMaven()
{
    const QStringList runtime = jarInMaven("org/apache/hadoop/hadoop-client-runtime", "3.4.2");
    return jarInMaven("org/apache/hadoop/hadoop-client-api", runtime.value(0).section(u'/', -2, -2))
        + runtime + jarInMaven("org/slf4j/slf4j-api");
}

/// Earlier Hadoops brought these along, and tutorials still import them.
QStringList tutorialLibraries()
{
    QStringList jars = jarsAt(carriedFolder() + "/libraries");
    if (!jars.isEmpty())
        return jars;
    for (const QString name :
         {"commons-lang", "commons-beanutils", "commons-collections", "commons-logging"}) {
        const QString ofDebian
            = "/usr/share/java/" + name + (name.endsWith("collections") ? "3.jar" : ".jar");
        jars += QFile::exists(ofDebian) ? QStringList{ofDebian} : jarInMaven(name + u'/' + name);
    }
    return jars;
}

QStringList findHadoop()
{
    // Often that variable only adds libraries to an installation.
    QStringList named;
    for (const QString& entry :
         qEnvironmentVariable("HADOOP_CLASSPATH").split(QDir::listSeparator()))
        named += jarsAt(entry);
    const QStringList carried = jarsAt(carriedFolder() + "/hadoop");
    // A package with a JDK of its own is complete, and an old Hadoop might not work with that JDK.
    const QStringList ofCarriedJdk = QFile::exists(carriedJdk()) ? carried : QStringList();
    const QString fetched = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
        + "/shufflescope/hadoop-3.4.2";
    // Maven's repository comes last, because it gives only Hadoop itself and no logging library.
    for (const QStringList& jars :
         {jarsOfInstallation(chosenFolder(JavaTools::Part::Hadoop)), ofCarriedJdk, named,
          jarsOfInstallation(qEnvironmentVariable("HADOOP_HOME")), carried, jarsAt(fetched),
          jarsOfMaven()}) {
        if (hasHadoop(jars)) {
            QStringList all = jars + named + tutorialLibraries();
            all.removeDuplicates();
            return all;
        }
    }
    return {};
}

} // namespace

Result<JavaTools> JavaTools::find()
{
    if (const auto& known = foundTools(); known && QFile::exists(known->virtualMachine))
        return *known;
    const auto missing = [](const QString& message, const QString& advice) {
        return std::unexpected(
            Failure{.message = message, .advice = advice, .kind = Failure::Kind::Tools});
    };
    std::optional<JavaTools> tools;
    for (const QString& home :
         {chosenFolder(Part::Jdk), carriedJdk(), qEnvironmentVariable("JAVA_HOME"),
          QStandardPaths::findExecutable("javac").section(u'/', 0, -3)})
        tools = tools ? tools : jdkIn(home);
    if (!tools) {
        return missing(Tr::tr("Java jobs need a JDK, and none was found"),
                       Tr::tr("Install one (on Debian: apt install default-jdk-headless), or set "
                              "JAVA_HOME to its folder."));
    }
    tools->jars = findHadoop();
    if (tools->jars.isEmpty()) {
        return missing(
            Tr::tr("Java jobs need Hadoop's jars, and none were found"),
            fill(Tr::tr("Unpack Apache Hadoop and set HADOOP_HOME to its folder, name the jars in "
                        "HADOOP_CLASSPATH, or let Maven fetch them: %1"),
                 "mvn dependency:get -Dartifact=org.apache.hadoop:hadoop-client-runtime:3.4.2"));
    }
#ifdef SHUFFLESCOPE_HAS_JNI
    return foundTools().emplace(*tools);
#else
    return missing(Tr::tr("This copy of ShuffleScope was built without a JDK"),
                   Tr::tr("Build it again, now that there is one."));
#endif
}

Result<void> JavaTools::choose(Part part, const QString& folder)
{
    foundTools().reset();
    SettingsFile settings = toolSettings();
    settings.set(keyOf(part), folder);
    return catchFailure([&] { settings.save(); });
}

} // namespace engine
