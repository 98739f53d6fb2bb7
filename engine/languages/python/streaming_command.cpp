#include "engine/languages/python/streaming_command.h"

#include "engine/languages/python/python_text.h"
#include "engine/model/failure.h"
#include "engine/model/setting_names.h"
#include "engine/system/text.h"

#include <QDir>
#include <QRegularExpression>

namespace engine {

namespace {

constexpr std::array taskRoles{Role::Mapper, Role::Combiner, Role::Reducer};

class CommandReader {
public:
    explicit CommandReader(QStringList arguments) : m_rest(std::move(arguments)) {}

    StreamingCommand read()
    {
        while (!m_rest.isEmpty()) {
            m_option = m_rest.takeFirst();
            if (m_option.startsWith("--"))
                m_option.remove(0, 1);
            if (m_option.startsWith("-D") && m_option.size() > 2)
                m_rest.prepend(std::exchange(m_option, "-D").sliced(2));
            if (!readGenericOption()) {
                readOwnOption();
                m_hasOwnOption = true;
            } else if (m_hasOwnOption && m_command.misplaced.isEmpty()) {
                m_command.misplaced = m_option;
            }
        }
        if (m_reducers)
            m_command.settings[setting::reducers] = *m_reducers;
        return m_command;
    }

private:
    QString value()
    {
        if (m_rest.isEmpty())
            refuse(fill("Missing argument for option: %1", m_option.sliced(1)));
        return m_rest.takeFirst();
    }

    QStringList values()
    {
        QStringList all{value()};
        while (!m_rest.isEmpty() && !m_rest.front().startsWith(u'-'))
            all << m_rest.takeFirst();
        return all.join(u',').split(u',', Qt::SkipEmptyParts);
    }

    void readSetting()
    {
        const QString definition = value();
        const qsizetype equals = definition.indexOf(u'=');
        if (equals < 1)
            refuse(fill(Tr::tr("%1 needs name=value, but got %2"), m_option, definition));
        m_command.settings
            = overlay(m_command.settings,
                      {{definition.first(equals).trimmed(), definition.sliced(equals + 1)}});
    }

    bool readGenericOption()
    {
        if (m_option == "-D")
            readSetting();
        else if (m_option == "-files")
            m_command.files += value().split(u',', Qt::SkipEmptyParts);
        else if (m_option == "-fs" || m_option == "-jt") // These name a cluster.
            value();
        else
            return false;
        return true;
    }

    void readOwnOption()
    {
        const std::map<QString, QString*> texts{{"-output", &m_command.output},
                                                {"-partitioner", &m_command.partitioner},
                                                {"-inputformat", &m_command.inputFormat},
                                                {"-outputformat", &m_command.outputFormat}};
        const auto* role = std::ranges::find(taskRoles, m_option, optionOf);
        if (role != taskRoles.end())
            m_command.commands.emplace(*role, value());
        else if (texts.contains(m_option))
            *texts.at(m_option) = value();
        else if (m_option == "-input")
            m_command.inputs += values();
        else if (m_option == "-file" || m_option == "-cacheFile")
            m_command.files += values();
        else if (m_option == "-cmdenv") // Hadoop cuts a value at its first space.
            m_command.environment += value().split(u' ').filter("=");
        else if (m_option == "-jobconf")
            readSetting();
        else if (m_option == "-numReduceTasks")
            m_reducers = value();
        else if (m_option == "-lazyOutput")
            m_command.writesLazily = true;
        else
            passOver();
    }

    /// Some options change nothing in the result.
    void passOver()
    {
        static const QStringList unsupported{"-archives",    "-cacheArchive", "-conf",
                                             "-inputreader", "-io",           "-libjars"};
        if (m_option == "-mapdebug" || m_option == "-reducedebug"
            || (m_option == "-io" && m_rest.value(0) == "text"))
            value();
        else if (unsupported.contains(m_option))
            refuse(fill(Tr::tr("ShuffleScope does not support the option %1"), m_option));
        else if (!m_option.startsWith(u'-'))
            refuse(fill("Found 1 unexpected arguments on the command line [%1]", m_option),
                   Tr::tr("An option starts with a plain hyphen, and a command of several words "
                          "needs plain quotes around it."));
        else if (m_option != "-verbose" && m_option != "-background" && m_option != "-debug")
            refuse(fill("Unrecognized option: %1", m_option));
    }

    QStringList m_rest;
    QString m_option;
    bool m_hasOwnOption = false;
    std::optional<QString> m_reducers;
    StreamingCommand m_command;
};

/// From the script's name on.
std::optional<ShellCommand> mrJobCommandIn(const QString& script, const Program& program)
{
    for (const ShellCommand& command : shellCommandsIn(script)) {
        const auto word = std::ranges::find_if(command, [&](const ShellWord& each) {
            const CodeFile* file = fileNamed(program, shippedName(each.text));
            return file != nullptr && usesMrJob(file->text);
        });
        if (word != command.end() && (word == command.begin() || isPython(command.front().text)))
            return ShellCommand(word, command.end());
    }
    return std::nullopt;
}

QString usualCommandFor(const Program& program)
{
    StreamingCommand command{.inputs = {"input"}, .output = "output"};
    QStringList others;
    for (const CodeFile& file : program.files) {
        if (usesMrJob(file.text))
            return fill("python3 %1 -r hadoop input\n", forShell(file.name));
        command.files << file.name;
        const QString name = file.name.contains(u' ') ? u'"' + file.name + u'"' : file.name;
        const QString task = file.name.endsWith(".py") ? "python3 " + name : name;
        if (const auto role = roleOfName(file.name))
            command.commands.emplace(*role, task);
        else if (readsStandardInput(file.text) || program.files.size() == 1)
            others << task;
    }
    for (const Role role : {Role::Mapper, Role::Reducer}) {
        if (!command.commands.contains(role) && !others.isEmpty())
            command.commands[role] = others.takeFirst();
    }
    command.commands.emplace(Role::Mapper, "cat");
    return command.text();
}

} // namespace

QString optionOf(Role role)
{
    if (role == Role::Partitioner)
        return "-partitioner";
    if (role == Role::Mapper)
        return "-mapper";
    return role == Role::Combiner ? "-combiner" : "-reducer";
}

StreamingCommand StreamingCommand::parse(const QStringList& arguments)
{
    return CommandReader(arguments).read();
}

QString StreamingCommand::text() const
{
    QStringList lines{"mapred streaming"};
    const auto add = [&](const QString& option, const QString& value) {
        if (!value.isEmpty())
            lines << option + u' ' + forShell(value);
    };
    for (const auto& [name, value] : settings)
        add("-D", name + u'=' + value);
    add("-files", files.join(u','));
    for (const auto& [role, command] : commands)
        add(optionOf(role), command);
    add("-partitioner", partitioner);
    add("-inputformat", inputFormat);
    add("-outputformat", outputFormat);
    for (const QString& variable : environment)
        add("-cmdenv", variable);
    if (writesLazily)
        lines << "-lazyOutput";
    for (const QString& input : inputs)
        add("-input", input);
    add("-output", output);
    return lines.join(" \\\n  ") + u'\n';
}

bool StreamingCommand::writes(const QString& input) const
{
    return (QDir::cleanPath(input) + u'/').startsWith(QDir::cleanPath(output) + u'/');
}

bool StreamingCommand::ships(const QString& name) const
{
    return std::ranges::count(files, name, shippedName) > 0;
}

QStringList wordsOfTask(const QString& command)
{
    static const QRegularExpression word(R"re((?|'([^']*)'?|"([^"]*)"?|([^ '"]+)))re");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(command))
        words << match.captured(1);
    words.removeAll(QString());
    return words;
}

QString shippedName(const QString& path)
{
    static const QRegularExpression lastPart(R"(([^/\\#]*)[/\\]*$)");
    return lastPart.match(path).captured(1);
}

std::vector<ShellCommand> streamingCommandsIn(const QString& script)
{
    static const QRegularExpression starter(R"(streaming|^\$|(^|/)(hadoop|yarn)\b)");
    static const QRegularExpression option("(?s)-(?!-config$).*");
    std::vector<ShellCommand> found;
    for (const ShellCommand& command : shellCommandsIn(script)) {
        const QStringList words = textsOf(command);
        const qsizetype start = words.indexOf(option);
        if (start > 0 && words.front() != "echo" && !words.first(start).filter(starter).isEmpty()
            && (words.contains("-mapper") || words.contains("-input")))
            found.emplace_back(command.begin() + start, command.end());
    }
    return found;
}

std::optional<CommandFile> CommandFile::of(const Program& program)
{
    for (int index = 0; index < std::ssize(program.files); ++index) {
        const CodeFile& file = program.files[index];
        if (!file.name.endsWith(".sh"))
            continue;
        if (auto commands = streamingCommandsIn(file.text); !commands.empty())
            return CommandFile{index, std::move(commands)};
        if (const auto command = mrJobCommandIn(file.text, program))
            return CommandFile{index, {*command}, true};
    }
    return std::nullopt;
}

Program withCommandFile(Program program)
{
    if (CommandFile::of(program))
        return program;
    // The new file comes last, so that the lines of the listing keep their numbers.
    if (!program.files.empty() && !program.files.back().text.endsWith(u'\n'))
        program.files.back().text += u'\n';
    program.files.push_back({CommandFile::usualName, usualCommandFor(program), true});
    return program;
}

std::optional<Role> roleOfName(const QString& name)
{
    static const QRegularExpression both("map_?reduce", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression part("(map)|(combin)|(reduc|(?<![a-z])red(?![a-z]))",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = part.match(QString(name).remove(both));
    return match.hasMatch() ? std::optional(taskRoles.at(match.lastCapturedIndex() - 1))
                            : std::nullopt;
}

} // namespace engine
