#include "engine/languages/python/python_project.h"

#include "engine/languages/python/python_mistakes.h"
#include "engine/languages/python/python_text.h"
#include "engine/stages/input/glob.h"
#include "engine/stages/input/text_file.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

#include <QStandardPaths>

namespace engine {

namespace {

bool hasScriptSuffix(const QString& name)
{
    return scriptSuffixes().contains(u'.' + QFileInfo(name).suffix());
}

QString startOfFile(const QString& path)
{
    return catchFailure(
               [&] { return decodeStart(readStart(path, limits::jobBytes), {}).remove(u'\r'); })
        .value_or(QString());
}

/// Without `file:` or `hdfs://host`.
QString plainPath(QString path)
{
    static const QRegularExpression scheme("^(file|hdfs):(//[^/]*)?");
    return path.remove(scheme);
}

/// Collects the files of a job.
class ProjectReader {
public:
    /// With `isBounded`, only files inside the folder are taken.
    ProjectReader(const QString& folder, bool isBounded, const LoadChoices& choices)
        : m_folder(folder), m_isBounded(isBounded), m_choices(choices)
    {
    }

    /// Where a path of the command leads here, or nothing. One of another machine is looked for by
    /// its name.
    [[nodiscard]] QString find(const QString& path) const
    {
        for (const QString& each : {plainPath(path), m_isBounded ? shippedName(path) : QString()}) {
            const QFileInfo file(m_folder, each);
            if (!each.isEmpty() && file.exists()
                && (!m_isBounded
                    || file.canonicalFilePath().startsWith(m_folder.canonicalPath() + u'/')))
                return file.absoluteFilePath();
        }
        return {};
    }

    void add(const QString& path, const QString& name)
    {
        Program& program = m_job.program;
        if (path.isEmpty() || fileNamed(program, name) != nullptr
            || std::ranges::count(program.libraries, name, &Source::name) > 0)
            return;
        if (std::ssize(program.files) + std::ssize(program.libraries) >= limits::shippedFiles)
            refuse(fill(Tr::tr("A job may ship at most %1 files"), limits::shippedFiles));
        if (QFileInfo(path).isDir()) {
            for (const QString& inner : filesUnder(path))
                add(inner.endsWith(".pyc") ? QString() : find(path + u'/' + inner),
                    name + u'/' + inner);
        } else if (hasScriptSuffix(name) && !name.contains(u'/')) {
            addScript(path, name);
        } else if (const QString own = shippedName(path);
                   own.startsWith(u'_') || own.startsWith(u'.')) {
            program.libraries.push_back({.name = name,
                                         .content = readWhole(path),
                                         .asSaved = true}); // Hadoop's lists skip it.
        } else {
            program.libraries.push_back({.name = name, .path = path});
        }
    }

    /// Adds the files that the command ships, and those that it only names.
    void addFilesOf(const StreamingCommand& command)
    {
        for (const auto& [role, text] : command.commands) {
            for (const QString& word : wordsOfTask(text)) {
                const auto shipped
                    = std::ranges::find(command.files, shippedName(word), shippedName);
                const bool isProgram = isPython(word)
                    || (QDir::isAbsolutePath(word)
                        && !QStandardPaths::findExecutable(shippedName(word)).isEmpty());
                if (shipped != command.files.end())
                    add(find(shipped->section(u'#', 0, 0)), shippedName(word));
                else if (!isProgram && QFileInfo(find(word)).isFile())
                    add(find(word), shippedName(word));
            }
        }
        for (const QString& file : command.files) {
            const QString path = find(file.section(u'#', 0, 0));
            if (path.isEmpty() && !m_isBounded)
                refuse(fill("File: %1 does not exist.", file));
            add(path, shippedName(file));
        }
    }

    void addInput(const QString& path)
    {
        for (const QString& match : expandGlob(m_folder.filePath(plainPath(path)))) {
            if (const QString found = m_isBounded ? find(match) : match; !found.isEmpty())
                m_job.inputs.push_back({.path = found});
        }
    }

    /// `path` is where an edited text would be saved.
    void addText(const QString& path, const QString& name, const QString& text,
                 const QString& encoding = "UTF-8")
    {
        m_choices.noteSource(path, encoding);
        m_job.program.files.push_back({name, text.endsWith(u'\n') ? text : text + u'\n', true});
    }

    [[nodiscard]] Job& job() { return m_job; }

private:
    void addScript(const QString& path, const QString& name)
    {
        const QByteArray head = readStart(path, 64 * kilobyte);
        QString encoding = declaredEncoding(QString::fromLatin1(head));
        if (!readsAs(head, encoding, false))
            encoding = m_choices.askEncoding(name, head).value_or(encoding);
        const Result<QString> text = readTextFile(path, encoding.isEmpty() ? "UTF-8" : encoding);
        if (!text)
            throw FailureError(text.error());
        addText(path, name, *text, encoding);
        if (head.startsWith("#!") && head.left(head.indexOf('\n')).endsWith('\r'))
            m_job.defaults[crlfSetting] += name + u'/';

        const QDir beside = QFileInfo(path).dir();
        for (const QString& module : name.endsWith(".py") ? importsOf(*text) : QStringList()) {
            const QString top = module.section(u'.', 0, 0);
            add(find(beside.filePath(top + ".py")), top + ".py");
            if (beside.exists(top + "/__init__.py"))
                add(find(beside.filePath(top)), top);
        }
        static const QRegularExpression listed(R"(\b(?:FILES|DIRS)\s*=\s*\[([^\]]*))");
        for (const QString& file : wordsOfTask(listed.match(usesMrJob(*text) ? *text : QString())
                                                   .captured(1)
                                                   .simplified()
                                                   .replace(u',', u' ')))
            add(find(beside.filePath(file.section(u'#', 0, 0))), shippedName(file));
    }

    QDir m_folder;
    bool m_isBounded;
    const LoadChoices& m_choices;
    Job m_job;
};

/// The scripts that a shell script runs as a job of mrjob, or with Streaming's commands.
QStringList scriptsRunBy(const QString& shellScript, const ProjectReader& reader)
{
    const QString text = startOfFile(shellScript);
    const bool streams = !streamingCommandsIn(text).empty();
    QStringList scripts;
    for (const ShellCommand& command : shellCommandsIn(text)) {
        for (const QString& word : wordsOfTask(textsOf(command).join(u' '))) {
            const QString path = word.endsWith(".py") ? reader.find(word) : QString();
            if (!path.isEmpty() && (streams || usesMrJob(startOfFile(path))))
                scripts << path;
        }
    }
    return scripts.isEmpty() && streams ? QStringList{shellScript} : scripts;
}

/// The script, and those whose names differ from its only in the role: `wc_map.py`, `wc_reduce.py`.
QStringList withPartners(const QFileInfo& script, const QStringList& all)
{
    static const QRegularExpression role("map(per)?|combiner?|red(ucer?)?",
                                         QRegularExpression::CaseInsensitiveOption);
    QStringList partners;
    std::ranges::copy_if(all, std::back_inserter(partners), [&](const QString& path) {
        return shippedName(path).remove(role) == script.fileName().remove(role)
            && !usesMrJob(startOfFile(path));
    });
    return roleOfName(script.fileName()) && partners.contains(script.absoluteFilePath())
        ? partners
        : QStringList{script.absoluteFilePath()};
}

QStringList filesLike(const QDir& folder, const QString& pattern, const ProjectReader& reader)
{
    QStringList paths;
    for (const QString& name : folder.entryList({pattern}, QDir::Files, QDir::Name))
        paths << reader.find(name);
    paths.removeAll(QString());
    return paths;
}

/// The shell script or the Python script that stands for the folder's job.
QString chosenIn(const QDir& folder, const ProjectReader& reader, const LoadChoices& choices)
{
    QStringList jobs;
    for (const QString& path : filesLike(folder, "*.sh", reader)) {
        if (!scriptsRunBy(path, reader).isEmpty())
            jobs << shippedName(path);
    }
    const QStringList scripts = filesLike(folder, "*.py", reader);
    for (const QString& path : jobs.isEmpty() ? scripts : QStringList()) {
        if (roleOfName(shippedName(path)) == Role::Mapper || usesMrJob(startOfFile(path))
            || scripts.size() == 1)
            jobs << shippedName(path);
    }
    if (jobs.isEmpty())
        refuse(Tr::tr("It is not clear which script is the mapper"),
               Tr::tr("Call the scripts mapper.py and reducer.py, or put the job's Streaming "
                      "command into a .sh file beside them."));
    const auto name = jobs.size() == 1 || jobs.contains(choices.main)
        ? std::optional(jobs.size() == 1 ? jobs.front() : choices.main)
        : choices.askDriver(jobs);
    if (!name)
        refuse(fill(Tr::tr("The folder has several jobs: %1"), jobs.join(", ")),
               Tr::tr("Name one of these files in place of the folder."));
    return folder.absoluteFilePath(*name);
}

void readShellScript(const QString& path, ProjectReader& reader)
{
    const QString text = startOfFile(path);
    std::vector<StreamingCommand> earlier;
    for (const ShellCommand& words : streamingCommandsIn(text)) {
        // A command with a mistake still opens, so that it can be mended.
        const auto command = catchFailure([&] {
                                 return StreamingCommand::parse(textsOf(words));
                             }).value_or(StreamingCommand());
        reader.addFilesOf(command);
        for (const QString& input : earlier.empty() ? command.inputs : QStringList())
            reader.addInput(input);
        earlier.push_back(command);
    }
    for (const QString& script : scriptsRunBy(path, reader))
        reader.add(script, shippedName(script));
    reader.add(path, shippedName(path));

    const auto file = CommandFile::of(reader.job().program);
    const QStringList words
        = file && file->runsMrJob ? textsOf(file->commands.front()) : QStringList();
    for (qsizetype index = 1; index < words.size(); ++index) {
        const bool isOfOption = words[index].startsWith("--")
            || (words[index - 1].startsWith("--") && !words[index - 1].contains(u'='));
        const QString named = words[index].section(u'=', -1);
        if (isOfOption && QFileInfo(reader.find(named)).isFile())
            reader.add(reader.find(named), shippedName(named));
        else if (!isOfOption)
            reader.addInput(words[index]);
    }
}

} // namespace

bool isStreamingJob(const QString& path)
{
    const QFileInfo entry(path);
    if (!entry.isDir())
        return entry.suffix().toLower() == "py" || entry.suffix() == "sh";
    return std::ranges::any_of(
        QDir(path).entryInfoList({"*.py", "*.sh"}, QDir::Files), [](const QFileInfo& file) {
            return file.suffix() == "py"
                || !streamingCommandsIn(startOfFile(file.filePath())).empty();
        });
}

Job readStreamingJob(const QString& path, const LoadChoices& choices)
{
    const QDir folder = QFileInfo(path).isDir() ? QDir(path) : QFileInfo(path).absoluteDir();
    ProjectReader reader(folder.absolutePath(), true, choices);
    const QFileInfo chosen(QFileInfo(path).isDir() ? chosenIn(folder, reader, choices) : path);
    if (!chosen.isFile())
        refuse(fill(Tr::tr("Cannot read %1: there is no such readable file"), path));
    if (chosen.suffix() == "sh") {
        readShellScript(chosen.absoluteFilePath(), reader);
        if (!CommandFile::of(reader.job().program))
            refuse(fill(Tr::tr("%1 has no Streaming command"), path));
        return reader.job();
    }

    const QStringList scripts = choices.companions.isEmpty()
        ? withPartners(chosen, filesLike(folder, "*.py", reader))
        : QStringList{chosen.absoluteFilePath()} + choices.companions;
    for (const Role role : {Role::Mapper, Role::Combiner, Role::Reducer}) {
        for (const QString& script : scripts) {
            if (roleOfName(shippedName(script))
                    .value_or(script == scripts.front() ? Role::Mapper : Role::Reducer)
                == role)
                reader.add(script, shippedName(script));
        }
    }
    Program& program = reader.job().program;
    // One file may hold a whole job, with a heading above each part.
    if (program.files.front().text.startsWith(Program::headingMark)) {
        program.files = filesOfListing(program.files.front().text, scriptSuffixes());
    } else if (!CommandFile::of(program) && !usesMrJob(program.files.front().text)) {
        const CodeFile command = withCommandFile(program).files.back();
        reader.addText(folder.absoluteFilePath(command.name), command.name, command.text);
    }
    return reader.job();
}

CommandJob readStreamingCommand(const QStringList& arguments)
{
    const StreamingCommand command = StreamingCommand::parse(arguments);
    if (command.inputs.isEmpty() || command.output.isEmpty())
        refuse(command.inputs.isEmpty() ? "Required argument: -input <name>"
                                        : "Required argument: -output <name>");
    const LoadChoices choices;
    ProjectReader reader(QDir::currentPath(), false, choices);
    reader.addFilesOf(command);
    for (const QString& input : command.inputs)
        reader.addInput(input);

    // As with `run`, this gives the size of the input's blocks.
    Job& job = reader.job();
    StreamingCommand rest = command;
    if (auto blocks = rest.settings.extract(setting::blockSize))
        job.overrides.insert(std::move(blocks));
    QStringList words{"mapred", "streaming"};
    std::ranges::transform(arguments, std::back_inserter(words), forShell);
    job.program.files.insert(
        job.program.files.begin(),
        {".command.sh", (job.overrides.empty() ? words.join(u' ') : rest.text()) + u'\n', true});
    return {job, plainPath(command.output)};
}

} // namespace engine
