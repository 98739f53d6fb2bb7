#include "engine/languages/java/java_project.h"

#include "engine/languages/java/java_mistakes.h"
#include "engine/languages/java/java_outline.h"
#include "engine/languages/java/java_settings.h"
#include "engine/languages/java/maven_dependencies.h"
#include "engine/stages/input/text_file.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

#include <QDir>
#include <QRegularExpression>

namespace engine {
namespace {

struct ProjectFile {
    QString path;
    JavaOutline outline;
};

/// Tests, built files and links to folders are passed over.
void findFiles(const QDir& folder, const QStringList& names, int depthLeft, QStringList& paths)
{
    for (const QFileInfo& file : folder.entryInfoList(names, QDir::Files, QDir::Name)) {
        if (!file.fileName().endsWith("-info.java"))
            paths << file.absoluteFilePath();
    }
    if (paths.size() > limits::javaFiles)
        refuse(fill(Tr::tr("The folder has more than %1 Java files"), limits::javaFiles));
    const auto folders = QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& inner :
         depthLeft > 0 ? folder.entryInfoList(folders, QDir::Name) : QFileInfoList()) {
        const bool isAside = (inner.fileName() == "test" && folder.exists("main"))
            || (inner.fileName() == "target" && folder.exists("pom.xml"));
        if (!isAside)
            findFiles(inner.filePath(), names, depthLeft - 1, paths);
    }
}

constexpr int anyDepth = 24;

QStringList filesIn(const QString& folder, int depth, const QStringList& names = {"*.java"})
{
    QStringList paths;
    findFiles(folder, names, depth, paths);
    return paths;
}

/// How many folders, from the root down, two files are both in.
qsizetype closeness(const QString& a, const QString& b)
{
    return QStringView(a.begin(), std::ranges::mismatch(a, b).in1).count(u'/');
}

/// The folder of the nearest pom.xml at or above this folder.
std::optional<QDir> mavenProjectOf(QDir folder, int levels)
{
    for (; !folder.exists("pom.xml"); --levels) {
        if (levels == 0 || !folder.cdUp())
            return std::nullopt;
    }
    return folder;
}

/// Reads files that are UTF-8, and asks once about those that are not.
class SourceReader {
public:
    explicit SourceReader(const LoadChoices& choices) : m_choices(choices) {}

    Result<QString> read(const QString& path)
    {
        Result<QString> text = readTextFile(path);
        if (text || QFileInfo(path).size() > limits::jobBytes)
            return text;
        if (!m_encoding)
            m_encoding
                = m_choices
                      .askEncoding(QFileInfo(path).fileName(), readStart(path, limits::jobBytes))
                      .value_or(QString());
        text.error().advice
            = Tr::tr("Save the file as UTF-8, or name its encoding, such as --encoding GBK.");
        return m_encoding->isEmpty() ? text : readTextFile(path, *m_encoding);
    }

    /// Reads a file that is part of the job. Throws a FailureError if that fails.
    QString take(const QString& path)
    {
        const Result<QString> text = read(path);
        if (!text)
            throw FailureError(text.error());
        m_choices.noteSource(path, readTextFile(path) ? "UTF-8" : m_encoding.value_or(QString()));
        return *text;
    }

    /// The job may not use this file, so its encoding is asked for only if its names need it.
    ProjectFile outline(const QString& path)
    {
        const Result<QString> plain = readTextFile(path);
        QString text = plain ? *plain : QString::fromUtf8(readStart(path, limits::jobBytes));
        if (!plain && JavaOutline(text).bare.contains(QChar::ReplacementCharacter))
            text = read(path).value_or(text.replace(QChar::ReplacementCharacter, u'_'));
        return {path, JavaOutline(text)};
    }

private:
    const LoadChoices& m_choices;
    std::optional<QString> m_encoding;
};

bool isNamed(const JavaOutline& outline, QString wanted)
{
    const QString owner = wanted.replace(u'$', u'.').section(u'.', 0, -2);
    const QString inTop = outline.package + u'.' + outline.topClasses.value(0);
    return outline.allClasses.contains(wanted.section(u'.', -1))
        && (owner.isEmpty() || (u'.' + outline.package).endsWith(u'.' + owner)
            || (u'.' + inTop).endsWith(u'.' + owner));
}

/// A driver is known by its class, or by its file's path if several modules have that class.
const ProjectFile& chooseDriver(const std::vector<ProjectFile>& files, const QDir& folder,
                                QString& main, const DriverQuestion& ask)
{
    static const QRegularExpression submits(R"(\b(Job|JobConf|JobControl|ToolRunner)\b)");
    QHash<QString, int> namesakes;
    for (const ProjectFile& file : files)
        ++namesakes[file.outline.mainClass];
    using Drivers = QMap<QString, const ProjectFile*>;
    Drivers all;
    Drivers exact;
    Drivers likely;
    for (const ProjectFile& file : files) {
        const QString& own = file.outline.mainClass;
        if (own.isEmpty())
            continue;
        const QString path = folder.relativeFilePath(file.path);
        const QString name = namesakes[own] > 1 ? path : own;
        all[name] = &file;
        if (main == own || QDir::fromNativeSeparators(main) == path)
            exact[name] = &file;
        if (main.isEmpty() ? file.outline.bare.contains(submits) : isNamed(file.outline, main))
            likely[name] = &file;
    }
    if (!exact.isEmpty() || (likely.isEmpty() && main.isEmpty()))
        likely = exact.isEmpty() ? all : exact;
    if (likely.size() == 1) {
        main = exact.isEmpty() ? main : likely.first()->outline.mainClass;
        return *likely.first();
    }
    const QStringList names = (likely.isEmpty() ? all : likely).keys();
    const auto chosen = names.isEmpty() ? std::nullopt : ask(names);
    if (!chosen)
        throw FailureError(javaMistake(names.isEmpty() ? "no main" : "which main", names));
    main = all[*chosen]->outline.mainClass;
    return *all[*chosen];
}

bool mentions(const JavaOutline& user, const QString& package, const QString& name)
{
    if (!user.bare.contains(name) || user.allClasses.contains(name))
        return false;
    const QRegularExpression word(
        fill(R"((?<![\w$])%1(?![\w$]))", QRegularExpression::escape(name)),
        QRegularExpression::UseUnicodePropertiesOption);
    return user.bare.contains(word)
        && (package == user.package || user.bare.contains(package + u'.' + name)
            || user.bare.contains(package + ".*"));
}

/// The driver first. Of two files that declare one class, the one nearer to the driver is taken, so
/// that it gets its own module's. If they are as near, the one named after the class is.
std::vector<const ProjectFile*> filesUsedBy(const ProjectFile& driver,
                                            const std::vector<ProjectFile>& files, bool byNameOnly)
{
    std::map<std::pair<QString, QString>, const ProjectFile*> homes;
    for (const ProjectFile& file : files) {
        for (const QString& name : file.outline.topClasses) {
            const auto rank = [&](const ProjectFile& each) {
                return std::pair(closeness(each.path, driver.path),
                                 QFileInfo(each.path).completeBaseName() == name);
            };
            if (byNameOnly && !rank(file).second)
                continue;
            const ProjectFile*& home = homes[{file.outline.package, name}];
            if (home == nullptr || rank(file) > rank(*home))
                home = &file;
        }
    }
    std::vector<const ProjectFile*> used;
    const auto take = [&](const ProjectFile* file) {
        used.push_back(file);
        for (const QString& name : file->outline.topClasses)
            homes.erase({file->outline.package, name});
    };
    take(&driver);
    for (size_t next = 0; next < used.size();) {
        const JavaOutline& user = used[next++]->outline;
        for (const auto& [name, file] : std::map(homes)) {
            if (homes.contains(name) && mentions(user, name.first, name.second))
                take(file);
        }
    }
    return used;
}

/// The folder that a file's package starts from.
QDir sourceRootOf(const ProjectFile& file)
{
    const QString folder = QFileInfo(file.path).path();
    const QString ofPackage = u'/' + QString(file.outline.package).replace(u'.', u'/');
    return folder.endsWith(ofPackage) ? folder.chopped(ofPackage.size()) : folder;
}

/// The file, those beside it, and those of the packages that they name, as the compiler finds them.
std::vector<ProjectFile> filesAround(const QString& path, SourceReader& reader)
{
    static const QRegularExpression qualified(R"((?<![\w.])(\w+(?:\.\w+)*?)\.[A-Z*])",
                                              QRegularExpression::UseUnicodePropertiesOption);
    std::vector files{reader.outline(path)};
    const QDir root = sourceRootOf(files.front());
    QSet<QString> seen;
    const auto addFolder = [&](const QString& folder) {
        if (seen.contains(folder) || QFileInfo(folder).isSymLink())
            return;
        seen << folder;
        for (const QString& each : filesIn(folder, 0))
            files.push_back(reader.outline(each));
    };
    addFolder(QFileInfo(path).path());
    for (size_t known = 0; std::exchange(known, files.size()) < files.size();) {
        QStringList packages;
        for (const ProjectFile* file : filesUsedBy(files.front(), files, true)) {
            for (const QRegularExpressionMatch& name : qualified.globalMatch(file->outline.bare))
                packages << name.captured(1).replace(u'.', u'/');
        }
        for (const QString& package : packages)
            addFolder(root.filePath(package));
    }
    return files;
}

/// The XML and properties files that the code names. Of two of one name, the nearer is taken.
QStringList resourcesNamedIn(const Program& program, const QString& driver, const QString& folder,
                             int depth)
{
    static const QRegularExpression literal(R"(([^\x22/\\:*?[\n]+\.(xml|properties))\x22)");
    QStringList names;
    for (const QRegularExpressionMatch& match : literal.globalMatch(program.listing()))
        names << match.captured(1);
    names.removeDuplicates();
    QStringList paths = names.isEmpty() ? QStringList() : filesIn(folder, depth, names);
    std::ranges::stable_sort(paths, std::greater(),
                             [&](const QString& path) { return closeness(path, driver); });
    paths.removeIf([&](const QString& path) {
        return QFileInfo(path).isSymLink() || !names.removeOne(QFileInfo(path).fileName());
    });
    return paths;
}

void addFiles(Program& program, const QStringList& paths, SourceReader& reader)
{
    for (const QString& path : paths)
        program.files.push_back({QFileInfo(path).fileName(), reader.take(path)});
    for (CodeFile& file : program.files) {
        file.hasHeading = program.files.size() > 1;
        if (file.hasHeading && !file.text.endsWith(u'\n'))
            file.text += u'\n';
    }
    if (program.listing().size() > limits::jobBytes)
        refuse(fill(Tr::tr("The job's files are larger than %1 MB in all"),
                    limits::jobBytes / megabyte));
}

std::vector<Source> jarsIn(const QDir& folder)
{
    std::vector<Source> jars;
    for (const QFileInfo& jar : folder.entryInfoList({"*.jar"}, QDir::Files)) {
        // The job may read its libraries, so a link that is only named like a jar does not count.
        if (!jar.fileName().startsWith("hadoop-")
            && jar.canonicalFilePath().endsWith(".jar", Qt::CaseInsensitive))
            jars.push_back({.name = jar.fileName(), .path = jar.absoluteFilePath()});
    }
    return jars;
}

Job readSources(const QFileInfo& chosen, const LoadChoices& choices)
{
    QString main = choices.main;
    const bool isOneFile = chosen.suffix().toLower() == "java";
    const QDir folder(
        QDir::cleanPath(chosen.isDir() ? chosen.absoluteFilePath() : chosen.absolutePath()));
    SourceReader reader(choices);
    std::vector<ProjectFile> files;
    if (isOneFile)
        files = filesAround(folder.filePath(chosen.fileName()), reader);
    for (const QString& path : isOneFile ? QStringList() : filesIn(folder.path(), anyDepth))
        files.push_back(reader.outline(path));

    // Around a single file, the compiler too would look only for files named after a class.
    const ProjectFile& driver
        = isOneFile ? files.front() : chooseDriver(files, folder, main, choices.askDriver);
    QStringList paths;
    for (const ProjectFile* file : filesUsedBy(driver, files, isOneFile))
        paths << file->path;
    Job job;
    addFiles(job.program, paths, reader);
    if (main.isEmpty() && paths.size() > 1)
        main = driver.outline.mainClass;
    if (!main.isEmpty())
        job.defaults[setting::javaMain] = main;

    constexpr int belowProject = 3; // src/main/java
    const QDir sourceRoot = sourceRootOf(driver);
    const std::optional<QDir> project = mavenProjectOf(sourceRoot, belowProject);
    const QDir whole = isOneFile ? project.value_or(sourceRoot) : folder;
    addFiles(job.program,
             resourcesNamedIn(job.program, driver.path, whole.path(),
                              isOneFile && !project ? 1 : anyDepth),
             reader);
    if (!isOneFile)
        job.program.libraries = jarsIn(folder.filePath("lib"));
    if (project)
        std::ranges::move(fetchDependencies(project->filePath("pom.xml"), choices.fetch),
                          std::back_inserter(job.program.libraries));
    return job;
}

} // namespace

QStringList resourceSuffixes()
{
    return {".xml", ".properties"};
}

bool isResource(const QString& name)
{
    return resourceSuffixes().contains(u'.' + QFileInfo(name).suffix());
}

bool isJavaJob(const QString& path)
{
    const QFileInfo entry(path);
    if (entry.isDir())
        return catchFailure([&] { return !filesIn(path, anyDepth).isEmpty(); }).value_or(true);
    return QStringList{"java", "jar"}.contains(entry.suffix().toLower())
        || entry.fileName() == "pom.xml";
}

Result<Job> readJavaJob(const QString& path, const LoadChoices& choices)
{
    return catchFailure([&] {
        const QFileInfo chosen(path);
        if (!chosen.isReadable())
            refuse(fill(Tr::tr("Cannot read %1: there is no such readable file"), path));
        if (chosen.isDir() || chosen.suffix().toLower() != "jar")
            return readSources(chosen, choices);
        Job job{{.libraries = {{.name = chosen.fileName(), .path = chosen.absoluteFilePath()}}}};
        if (!choices.main.isEmpty())
            job.defaults[setting::javaMain] = choices.main;
        return job;
    });
}

} // namespace engine
