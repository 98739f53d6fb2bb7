#include "engine/languages/java/job_folder.h"

#include "engine/languages/java/java_settings.h"
#include "engine/stages/input/file_gatherer.h"
#include "engine/system/file_names.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

#include <QDir>
#include <QProcess>
#include <QXmlStreamWriter>

namespace engine {
namespace {

bool isFolder(const Source& source)
{
    return source.isOnDisk() && QFileInfo(source.path).isDir();
}

/// Where each source goes within its folder. A lone folder is that folder itself, and a second
/// source of one name gets a numbered folder.
QStringList placesOf(const std::vector<Source>& sources)
{
    if (sources.size() == 1 && isFolder(sources.front()))
        return {""};
    QStringList places;
    QSet<QString> taken;
    for (const Source& source : sources) {
        const QString name = allowedFileName(
            QFileInfo(source.isOnDisk() ? QDir(source.path).absolutePath() : source.name)
                .fileName());
        if (!taken.contains(name) && !name.isEmpty() && name != "..")
            places << u'/' + name;
        else
            places << fill("/%1-%2", places.size(), isFolder(source) ? name : "/" + name);
        taken << name;
    }
    return places;
}

/// What the driver is given for the inputs. A lone folder is /input too, but keeps its name here.
QStringList inputPathsOf(const std::vector<Source>& inputs)
{
    QStringList paths = placesOf(inputs);
    for (QString& path : paths)
        path = path.isEmpty() ? "/chosen/" + QDir(inputs.front().path).dirName() : "/input" + path;
    return paths;
}

void moveFiles(const QString& from, const QString& to)
{
    for (const QString& name : filesUnder(from))
        moveFile(from + u'/' + name, to + u'/' + name);
}

QString settingOf(const Request& request, const QString& name)
{
    return request.job.properties()[name];
}

} // namespace

JobFolder::JobFolder(const Request& request, const QString& folder)
    : m_request(request), m_folder(folder), m_root(folder + "/files")
{
    place(request.job.inputs, m_root + "/input", request.job.excerpt);
    if (const QString named = m_root + inputPathsOf(request.job.inputs).value(0);
        !QFile::exists(named))
        mirror(m_root + "/input", named);
    place(request.job.cacheFiles, m_root + "/cache", {});
    for (const Source& jar : request.job.program.libraries) {
        m_jars << (jar.isOnDisk() ? jar.path : fill("%1/%2.jar", folder, m_jars.size()));
        if (!jar.isOnDisk())
            writeNew(m_jars.back(), jar.content);
        else if (!QFile::exists(jar.path))
            refuse(fill(Tr::tr("Cannot read %1: there is no such readable file"), jar.path));
    }
    writeSettings();
}

void JobFolder::place(const std::vector<Source>& sources, const QString& folder,
                      const std::optional<Excerpt>& excerpt)
{
    constexpr qint64 mostCopiedBytes = 16 * megabyte;
    const QString copies = m_folder + "/copies-" + QFileInfo(folder).fileName();
    makeFolder(folder);
    FileGatherer gatherer({.scratchFolder = copies,
                           .keptFolder = m_request.keptFolder,
                           .encoding = settingOf(m_request, setting::encoding),
                           .excerpt = excerpt});
    const QStringList places = placesOf(sources);
    qint64 total = 0;
    for (qsizetype index = 0; const Source& source : sources) {
        const QString place = folder + places[index++];
        if (isFolder(source))
            makeFolder(place);
        for (const InputFile& file : gatherer.filesOf(source)) {
            const QString target = isFolder(source) ? place + u'/'
                    + QDir(source.path).relativeFilePath(QFileInfo(file.path).absoluteFilePath())
                                                    : place;
            const QString original
                = QFileInfo(gatherer.asText(source, file).path).absoluteFilePath();
            total += file.size;
            (total <= mostCopiedBytes ? copyFile : mirror)(original, target);
        }
    }
}

/// Every Configuration that the job makes starts with these, so that its code can read them.
void JobFolder::writeSettings() const
{
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.writeStartElement("configuration");
    // Hadoop's local runner, too, asks the old API's formats for one split where a cluster asks for
    // two.
    for (const auto& [name, value] : m_request.job.properties({{"mapreduce.job.maps", "1"}})) {
        xml.writeStartElement("property");
        xml.writeTextElement("name", name);
        xml.writeTextElement("value", value);
        xml.writeEndElement();
    }
    xml.writeEndElement();
    writeNew(m_folder + "/resources/shufflescope-site.xml", text);
}

std::vector<QStringList> JobFolder::argumentsFor(const Request& request)
{
    if (const QString given = settingOf(request, setting::javaArguments); !given.isEmpty())
        return {QProcess::splitCommand(given)};
    const std::vector<Source>& inputs = request.job.inputs;
    const QStringList each = inputPathsOf(inputs) << "/output";
    const QStringList together{"/input", "/output"};
    if (inputs.size() < 2)
        return {inputs.empty() ? together : each};
    // The command line's inputs have no names, and are arguments already.
    if (inputs.front().name.isEmpty())
        return {each, together};
    return {together, each};
}

QVariantMap JobFolder::startMessage(const QStringList& arguments) const
{
    // Real paths, so that a driver which deletes its output with java.io stays in here too.
    QStringList real;
    for (const QString& argument : arguments)
        real << (argument.startsWith(u'/') ? m_root + argument : argument);
    QVariantMap overrides;
    for (const auto& [name, value] : m_request.job.overrides)
        overrides[name] = value;
    const Program& program = m_request.job.program;
    QVariantList sources;
    for (const int before : program.linesBeforeFiles()) {
        const CodeFile& file = program.files[sources.size()];
        sources << QVariantMap{{"name", file.name}, {"text", file.text}, {"linesBefore", before}};
    }
    return {{"root", m_root},
            {"resources", m_folder + "/resources"},
            {"sources", sources},
            {"jars", m_jars},
            {"arguments", real},
            {"inputs", inputPathsOf(m_request.job.inputs)},
            {"overrides", overrides},
            {"main", settingOf(m_request, setting::javaMain)},
            {"traced", m_request.traced},
            {"logLines", limits::logLines + 1},
            {"locale", m_request.locale}};
}

QString JobFolder::publish(const QStringList& outputs) const
{
    // A driver may put its jobs' folders inside its output, or rename the last one to that.
    const QString named = m_root + "/output";
    const bool isInside = outputs.back().startsWith(named + u'/');
    const bool isThere = QFile::exists(outputs.back());
    const QString from = isInside || !isThere ? named : outputs.back();
    moveFiles(from, m_request.outputFolder);
    // With hard-coded paths, the results of jobs that are not a chain would otherwise be lost.
    for (const QString& other : from == named ? QStringList() : outputs)
        moveFiles(other,
                  m_request.outputFolder + u'/'
                      + QDir(m_root).relativeFilePath(other).replace(u'/', u'-'));
    return isInside && isThere ? QDir(named).relativeFilePath(outputs.back()) : QString();
}

} // namespace engine
