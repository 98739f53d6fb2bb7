#include "engine/languages/python/python_tools.h"

#include "engine/system/files.h"
#include "engine/system/settings_file.h"
#include "engine/system/text.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace engine {

namespace {

SettingsFile pythonSettings()
{
    return SettingsFile(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
                        + "/shufflescope/python.ini");
}

std::unexpected<Failure> lackOfPython(const QString& message)
{
    return std::unexpected(Failure{
        .message = message,
        .advice = Tr::tr("Install Python 3.11 or later (on Debian: apt install python3), or "
                         "put its folder on the PATH."),
        .kind = Failure::Kind::Tools});
}

/// No folders means those of the PATH.
QString pythonIn(const QStringList& folders)
{
    const QString three = QStandardPaths::findExecutable("python3", folders);
    return three.isEmpty() ? QStandardPaths::findExecutable("python", folders) : three;
}

Result<PythonTools> askPython(const QString& program)
{
    // It runs unconfined, so it imports nothing that a file in the current folder could stand for.
    constexpr auto question
        = "import sys; assert sys.hexversion >= 0x30b0000; "
          "print(sys.executable, sys.prefix, sys.base_prefix, *sys.path[1:], sep='\\n')";
    if (program.startsWith(carriedFolder() + u'/'))
        return PythonTools{program, {QFileInfo(program).path()}};
    QProcess python;
    python.start(program, {"-X", "utf8", "-c", question});
    python.waitForFinished();
    const QStringList lines
        = QString(python.readAll()).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    if (lines.size() < 3)
        return lackOfPython(fill(Tr::tr("%1 is not Python 3.11 or later"), program));
    // A virtual environment may be made in the folder of a project, so a prefix is not opened
    // whole.
    PythonTools tools{lines.front(), lines.mid(3)};
    for (const QString& prefix : lines.mid(1, 2)) {
        for (const char* part : {"/bin", "/lib", "/pyvenv.cfg"})
            tools.readable << prefix + part;
    }
    // Debian's Python has links to /etc among its libraries.
    for (const QString& folder : lines.mid(3)) {
        for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.py"}, QDir::Files)) {
            if (entry.isSymLink())
                tools.readable << entry.filePath();
        }
    }
    return tools;
}

} // namespace

Result<QString> PythonTools::find()
{
    const QString chosen = pythonSettings().value("folder").toString();
    for (const QString& found :
         {chosen.isEmpty() ? QString() : pythonIn({chosen, chosen + "/bin", chosen + "/Scripts"}),
          pythonIn({carriedFolder() + "/python"}), pythonIn({})}) {
        if (!found.isEmpty())
            return found;
    }
    return lackOfPython(Tr::tr("Python jobs need Python, and none was found"));
}

const Result<PythonTools>& PythonTools::inUse()
{
    static const Result<PythonTools> tools = find().and_then(askPython);
    return tools;
}

Result<void> PythonTools::choose(const QString& folder)
{
    SettingsFile settings = pythonSettings();
    settings.set("folder", folder);
    return catchFailure([&] { settings.save(); });
}

} // namespace engine
