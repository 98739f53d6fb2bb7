#include "engine/languages/python/python_mistakes.h"

#include "engine/languages/python/python_text.h"
#include "engine/languages/python/python_tools.h"
#include "engine/system/text.h"

#include <QMap>
#include <QRegularExpression>

namespace engine {

namespace {

class CommandCheck {
public:
    CommandCheck(const StreamingPlan& plan, int line, const Job& job, const Program& program)
        : m_plan(plan), m_line(line), m_job(job), m_program(program)
    {
    }

    std::vector<Finding> findings()
    {
        if (!m_plan.command.misplaced.isEmpty())
            add(Finding::Kind::WrongOnCluster,
                fill(Tr::tr("Hadoop would refuse this command with “Unrecognized option: %1”. Put "
                            "-D and -files before all other options."),
                     m_plan.command.misplaced));
        if (m_plan.command.settings.contains(setting::maxSplit)
            && m_plan.submission.spec.inputFormat != InputFormat::CombineText)
            add(Finding::Kind::OfSettings,
                fill(Tr::tr("Streaming takes no notice of %1. To get more maps, set %2."),
                     setting::maxSplit, setting::maps));
        for (const auto& [role, launch] : m_plan.launches) {
            for (const QString& name : withImported(launch.files))
                checkShipped(name);
            checkStart(role, launch);
        }
        return m_findings;
    }

private:
    void add(Finding::Kind kind, const QString& text, int line = 0)
    {
        m_findings.push_back({.kind = kind, .text = text, .codeLine = line > 0 ? line : m_line});
    }

    [[nodiscard]] QStringList withImported(QStringList names) const
    {
        for (qsizetype done = 0; done < names.size(); ++done) {
            const CodeFile* file = fileNamed(m_program, names[done]);
            for (const QString& module : file == nullptr ? QStringList() : importsOf(file->text)) {
                if (const QString name = module + ".py";
                    fileNamed(m_program, name) != nullptr && !names.contains(name))
                    names << name;
            }
        }
        return names;
    }

    void checkShipped(const QString& name)
    {
        const bool isCacheFile = std::ranges::count(m_job.cacheFiles, name, &Source::fileName) > 0;
        if (!m_plan.command.ships(name) && !isCacheFile)
            add(Finding::Kind::WrongOnCluster,
                fill(Tr::tr(
                         "%1 is not shipped with the job. It is found here, but a cluster's other "
                         "machines do not have it, so every task would fail. Add it to -files."),
                     name));
    }

    void checkStart(Role role, const Launch& launch)
    {
        const int firstLine = m_plan.submission.spec.function(role).firstLine;
        if (shippedName(launch.interpreter).startsWith("python2"))
            add(Finding::Kind::OfLanguage,
                Tr::tr("The job asks for Python 2, and has been run with Python 3. There, 7 / 2 is "
                       "3.5 and not 3, and print(a, b) prints no brackets."),
                firstLine);
        const QString first = shippedName(wordsOfTask(m_plan.command.commands.at(role)).value(0));
        const CodeFile* script = fileNamed(m_program, first);
        if (script == nullptr)
            return;
        if (m_plan.valueOf(crlfSetting).split(u'/').contains(first))
            add(Finding::Kind::WrongOnCluster,
                fill(
                    Tr::tr(
                        "%1 was saved with Windows line ends (CRLF). A cluster takes the CR for "
                        "part of its #! line, and every task fails with code 127. Save it with LF "
                        "line ends, or name its interpreter in the command, as in \"python3 %1\"."),
                    first),
                firstLine);
        else if (launch.interpreter.isEmpty() && first.endsWith(".py"))
            add(Finding::Kind::WrongOnCluster,
                fill(Tr::tr("%1 has no #! line, so a cluster would run it as a shell script. Make "
                            "its first line #!/usr/bin/env python3, or write \"python3 %1\" in the "
                            "command."),
                     first),
                firstLine);
    }

    const StreamingPlan& m_plan;
    int m_line;
    const Job& m_job;
    const Program& m_program;
    std::vector<Finding> m_findings;
};

/// What to write in Python 3, if the exception and its line of code are those of Python 2.
QString cureOfPython2(const QString& exception, const QString& code)
{
    static const std::vector<std::pair<QRegularExpression, QString>> cures{
        {QRegularExpression(R"(^(Syntax|Type)Error.*\n.*\bprint\s*>>)"),
         "print(…, file=sys.stderr)"},
        {QRegularExpression(R"(^SyntaxError.*\n.*\bprint\s+[^\s(=])"), "print(…)"},
        {QRegularExpression(R"(^SyntaxError.*\n\s*except\s.*,\s*\w+\s*:)"), "except … as e:"},
        {QRegularExpression(R"(^SyntaxError.*\n.*\blambda\s*\()"), "lambda pair: pair[0]"},
        {QRegularExpression(R"(^SyntaxError.*\n.*<>)"), "!="},
        {QRegularExpression("^NameError: name 'xrange'"), "range"},
        {QRegularExpression("^NameError: name 'raw_input'"), "input"},
        {QRegularExpression("^NameError: name '(unicode|basestring)'"), "str"},
        {QRegularExpression("^NameError: name 'long'"), "int"},
        {QRegularExpression("^AttributeError.*'iter(items|keys|values)'"),
         "items(), keys(), values()"},
        {QRegularExpression("^AttributeError.*'has_key'"), "key in d"},
        {QRegularExpression("^AttributeError.*'maxint'"), "sys.maxsize"}};
    for (const auto& [sign, cure] : cures) {
        if (sign.match(exception + u'\n' + code).hasMatch())
            return cure;
    }
    return {};
}

/// mrjob imports two modules that Python has dropped.
QString packagesFor(const QString& module)
{
    static const QMap<QString, QString> packages{{"mrjob", "mrjob setuptools standard-pipes"},
                                                 {"distutils", "setuptools"},
                                                 {"pipes", "standard-pipes"}};
    return packages.value(module, module);
}

void advise(Failure& failure, const QString& exception, const QString& code)
{
    static const QRegularExpression quoted("'(.*)'");
    const QString named = quoted.match(exception).captured(1);
    if (const QString cure = cureOfPython2(exception, code); !cure.isEmpty()) {
        failure.reason = fill(Tr::tr("This line is Python 2. In Python 3, write: %1"), cure);
        failure.message = exception;
        failure.cause = Cause::Other;
    } else if (exception.startsWith("MemoryError")) {
        failure.advice = outOfMemory().advice;
        failure.cause = Cause::OutOfMemory;
    } else if (exception.startsWith("ModuleNotFoundError")) {
        failure.advice = fill(
            Tr::tr("If it is a file of yours, add it to the job and to -files. If it is a library, "
                   "install it with “%1 -m pip install %2”, or choose a Python that has it."),
            PythonTools::inUse()->executable, packagesFor(named.section(u'.', 0, 0)));
        failure.kind = Failure::Kind::Tools;
        failure.cause = Cause::Other;
    } else if (exception.startsWith("FileNotFoundError")
               || exception.startsWith("PermissionError")) {
        failure.advice = Tr::tr("A task has only the files that are shipped to it, and can write "
                                "only to its working folder. Name the file in -files, or add it as "
                                "a cache file, and open it by its name alone.");
        failure.cause = Cause::Other;
    }
}

} // namespace

std::vector<Finding> mistakesIn(const StreamingPlan& plan, int line, const Job& job,
                                const Program& program)
{
    return CommandCheck(plan, line, job, program).findings();
}

void readTraceback(Failure& failure, const QStringList& errors, const Program& program)
{
    static const QRegularExpression frame(R"re(^\s+File "(?:.*[/\\])?(.*)", line (\d+))re");
    QString exception;
    bool isAfterFrame = false;
    for (const QString& line : errors) {
        const QRegularExpressionMatch match = frame.match(line);
        if (const CodeFile* file = fileNamed(program, match.captured(1));
            file != nullptr && !line.contains("site-packages"))
            failure.codeLine = program.linesBeforeFiles()[file - program.files.data()]
                + match.captured(2).toInt();
        if (!line.startsWith(u' ') && std::exchange(isAfterFrame, false))
            exception = line;
        isAfterFrame = isAfterFrame || match.hasMatch();
    }
    failure.reason
        = shortened(exception.isEmpty() ? errors.value(errors.size() - 1) : exception, 300);
    if (exception.isEmpty())
        return;
    failure.cause = Cause::BadRecord;
    advise(failure, exception,
           program.listing().section(u'\n', failure.codeLine - 1, failure.codeLine - 1));
}

void PrintWatch::note(int codeLine, Bytes line, bool isPair, EventRef moment)
{
    const auto [entry, isNew] = m_statements.try_emplace(codeLine);
    if (isNew)
        entry->second = {shortened(fromUtf8(line), 60), moment};
    entry->second.printsPairs = entry->second.printsPairs || isPair;
}

std::optional<Finding> PrintWatch::strayPrint() const
{
    static const QRegularExpression forEyes(R"(^\W*(debug|调试))",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto isStray = [](const auto& each) {
        return !each.second.printsPairs || each.second.firstLine.contains(forEyes);
    };
    const auto stray = std::ranges::find_if(m_statements, isStray);
    if (stray == m_statements.end() || std::ranges::all_of(m_statements, isStray))
        return std::nullopt;
    return Finding{
        Finding::Kind::OfLanguage,
        fill(Tr::tr("“%1” has become a record, as every printed line does. If it is only for you "
                    "to read, print it with file=sys.stderr, and it goes to the log."),
             stray->second.firstLine),
        stray->second.moment, stray->first};
}

std::optional<Finding> missedLastGroup(const Program& program, int codeLine, const QString& key,
                                       EventRef moment)
{
    if (codeLine == 0)
        return std::nullopt;
    const int file = program.fileOf(codeLine);
    if (!isInFinalLoop(program.files[file].text, codeLine - program.linesBeforeFiles()[file]))
        return std::nullopt;
    return Finding{Finding::Kind::OfLanguage,
                   fill(Tr::tr("The last group, “%1”, is never written. %2 prints a group's result "
                               "when the next key comes, and no key comes after the last. Print "
                               "the result once more after the loop."),
                        shortened(key, 60), program.files[file].name),
                   moment, codeLine};
}

} // namespace engine
