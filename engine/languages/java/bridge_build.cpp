#include "engine/languages/java/bridge_build.h"

#include "engine/system/files.h"
#include "engine/system/scratch_folder.h"
#include "engine/system/text.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace engine {
namespace {

void compile(const JavaTools& tools, const QDir& folder, const QStringList& arguments)
{
    QProcess javac;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("CLASSPATH", tools.jars.join(QDir::listSeparator()));
    javac.setProcessEnvironment(environment);
    javac.setWorkingDirectory(folder.path());
    javac.start(tools.compiler,
                QStringList{"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-nowarn",
                            "-proc:none", "-encoding", "UTF-8"}
                    + arguments);
    if (!javac.waitForFinished(-1) || javac.exitStatus() != QProcess::NormalExit
        || javac.exitCode() != 0) {
        throw FailureError({Tr::tr("This JDK and these Hadoop jars do not work together"),
                            shortened(QString::fromLocal8Bit(javac.readAllStandardError()), 600),
                            Failure::Kind::Tools});
    }
}

bool needsStandIns(const JavaTools& tools)
{
    const QSettings release(tools.jdkFolder + "/release", QSettings::IniFormat);
    const int version = release.value("JAVA_VERSION").toString().section(u'.', 0, 0).toInt();
    return version == 21 || version == 25;
}

} // namespace

QString builtBridge(const JavaTools& tools, const QString& spareFolder)
{
    const QString resources = ":/bridge";
    const QStringList names = filesUnder(resources);
    QCryptographicHash identity(QCryptographicHash::Sha1);
    // It leaves out where the files are, so that a package can carry the bridge ready-made.
    for (const QString& path : QStringList{tools.virtualMachine} + tools.jars)
        identity.addData(
            fill("%1 %2\n", QFileInfo(path).fileName(), QFileInfo(path).size()).toUtf8());
    for (const QString& name : names)
        identity.addData(readWhole(resources + u'/' + name));

    const QString folderName = "/bridge-" + identity.result().toHex().left(16);
    if (QFile::exists(carriedFolder() + folderName))
        return carriedFolder() + folderName;

    QString cache
        = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/shufflescope";
    if (!QDir().mkpath(cache) || !QFileInfo(cache).isWritable())
        cache = spareFolder;
    QString folder = cache + folderName;
    if (QFile::exists(folder))
        return folder;

    ScratchFolder::clearAbandoned(cache);
    const ScratchFolder scratch(cache);
    const QDir build(scratch.filePath("bridge"));
    for (const QString& name : names)
        writeNew(build.filePath(name), readWhole(resources + u'/' + name));
    compile(tools, build, names.filter(QRegularExpression(R"(^(?!stand_ins/).*\.java$)")));
    if (needsStandIns(tools))
        compile(tools, build,
                QStringList{"--patch-module", "java.base=stand_ins", "-d", standInsFolder}
                    + names.filter("stand_ins/"));
    // If that fails, another worker got there first.
    std::ignore = renameFolder(build.path(), folder);
    return folder;
}

} // namespace engine
