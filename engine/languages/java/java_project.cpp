#include "engine/languages/java/java_project.h"

#include "engine/languages/java/java_mistakes.h"
#include "engine/languages/java/java_outline.h"
#include "engine/languages/java/java_settings.h"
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
void findJavaFiles(const QDir& folder, int depthLeft, QStringList& paths)
{
    for (const QFileInfo& file : folder.entryInfoList({"*.java"}, QDir::Files, QDir::Name)) {
        if (!file.fileName().endsWith("-info.java"))
            paths << file.filePath();
    }
    if (paths.size() > limits::javaFiles)
        refuse(fill(Tr::tr("The folder has more than %1 Java files"), limits::javaFiles));
    const auto folders = QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& inner : folder.entryInfoList(folders, QDir::Name)) {
        const bool isAside = (inner.fileName() == "test" && folder.exists("main"))
            || (inner.fileName() == "target" && folder.exists("pom.xml"));
        if (depthLeft > 0 && !isAside)
            findJavaFiles(inner.filePath(), depthLeft - 1, paths);
    }
}

QStringList javaFilesIn(const QString& folder, int depth = 24)
{
    QStringList paths;
    findJavaFiles(folder, depth, paths);
    return paths;
}

/// Reads files that are UTF-8, and asks once about those that are not.
class SourceReader {
public:
    explicit SourceReader(const EncodingQuestion& ask) : m_ask(ask) {}

    Result<QString> read(const QString& path)
    {
        Result<QString> text = readTextFile(path);
        if (text || QFileInfo(path).size() > limits::jobBytes)
            return text;
        if (!m_encoding)
            m_encoding = m_ask(QFileInfo(path).fileName(), readStart(path, limits::jobBytes))
                             .value_or(QString());
        text.error().advice
            = Tr::tr("Save the file as UTF-8, or name its encoding, such as --encoding GBK.");
        return m_encoding->isEmpty() ? text : readTextFile(path, *m_encoding);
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
    const EncodingQuestion& m_ask;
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

const ProjectFile& chooseDriver(const std::vector<ProjectFile>& files, QString& main,
                                const DriverQuestion& ask)
{
    static const QRegularExpression submits(R"(\b(Job|JobConf|JobControl|ToolRunner)\b)");
    std::map<QString, const ProjectFile*> all;
    std::map<QString, const ProjectFile*> likely;
    for (const ProjectFile& file : files) {
        if (file.outline.mainClass.isEmpty())
            continue;
        all.emplace(file.outline.mainClass, &file);
        if (main.isEmpty() ? file.outline.bare.contains(submits) : isNamed(file.outline, main))
            likely.emplace(file.outline.mainClass, &file);
    }
    if (likely.empty() && main.isEmpty())
        likely = all;
    if (likely.size() == 1)
        return *likely.begin()->second;
    const QStringList names
        = QMap<QString, const ProjectFile*>(likely.empty() ? all : likely).keys();
    const auto chosen = names.isEmpty() ? std::nullopt : ask(names);
    if (!chosen)
        throw FailureError(javaMistake(names.isEmpty() ? "no main" : "which main", names));
    main = *chosen;
    return *all.at(main);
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

/// The driver first. Of two files that declare one class, the one named after it is taken.
std::vector<const ProjectFile*> filesUsedBy(const ProjectFile& driver,
                                            const std::vector<ProjectFile>& files, bool byNameOnly)
{
    std::map<std::pair<QString, QString>, const ProjectFile*> homes;
    for (const ProjectFile& file : files) {
        for (const QString& name : file.outline.topClasses) {
            if (QFileInfo(file.path).completeBaseName() == name)
                homes[{file.outline.package, name}] = &file;
            else if (!byNameOnly)
                homes.emplace(std::pair(file.outline.package, name), &file);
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

Program readProgram(const std::vector<const ProjectFile*>& files, SourceReader& reader)
{
    Program program;
    for (const ProjectFile* file : files) {
        const Result<QString> text = reader.read(file->path);
        if (!text)
            throw FailureError(text.error());
        const bool isListed = files.size() > 1;
        program.files.push_back({QFileInfo(file->path).fileName(),
                                 *text + (isListed && !text->endsWith(u'\n') ? "\n" : ""),
                                 isListed});
    }
    if (program.listing().size() > limits::jobBytes)
        refuse(fill(Tr::tr("The job's files are larger than %1 MB in all"),
                    limits::jobBytes / megabyte));
    return program;
}

Job readSources(const QFileInfo& chosen, const LoadChoices& choices)
{
    QString main = choices.main;
    // Beside a single file, the compiler too would look only for files named after a class.
    const bool isOneFile = chosen.suffix().toLower() == "java";
    const QDir folder(chosen.isDir() ? chosen.filePath() : chosen.path());
    SourceReader reader(choices.askEncoding);
    std::vector<ProjectFile> files;
    if (isOneFile)
        files.push_back(reader.outline(chosen.filePath()));
    for (const QString& path : javaFilesIn(folder.path(), isOneFile ? 0 : 24))
        files.push_back(reader.outline(path));

    const ProjectFile& driver
        = isOneFile ? files.front() : chooseDriver(files, main, choices.askDriver);
    Job job{readProgram(filesUsedBy(driver, files, isOneFile), reader)};
    if (main.isEmpty() && job.program.files.size() > 1)
        main = driver.outline.mainClass;
    if (!main.isEmpty())
        job.defaults[setting::javaMain] = main;
    for (const QFileInfo& jar :
         QDir(folder.filePath("lib")).entryInfoList({"*.jar"}, QDir::Files)) {
        // The job may read its libraries, so a link that is only named like a jar does not count.
        if (!isOneFile && !jar.fileName().startsWith("hadoop-")
            && jar.canonicalFilePath().endsWith(".jar", Qt::CaseInsensitive))
            job.program.libraries.push_back(
                {.name = jar.fileName(), .path = jar.absoluteFilePath()});
    }
    return job;
}

} // namespace

bool isJavaJob(const QString& path)
{
    const QFileInfo entry(path);
    if (entry.isDir())
        return catchFailure([&] { return !javaFilesIn(path).isEmpty(); }).value_or(true);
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
