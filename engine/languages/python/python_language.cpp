#include "engine/languages/python/python_language.h"

#include "engine/languages/common/lexer.h"
#include "engine/languages/common/remedies.h"
#include "engine/languages/python/command_editor.h"
#include "engine/languages/python/python_project.h"
#include "engine/languages/python/python_text.h"
#include "engine/languages/python/python_tools.h"
#include "engine/languages/python/streaming_export.h"
#include "engine/languages/python/streaming_job.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

namespace engine {

PythonLanguage::PythonLanguage()
    : Language({.id = "python",
                .name = "Python",
                .suffix = ".py",
                .filePatterns = {"*.py", "*.sh"},
                .reachesSystem = true,
                .startsSlowly = true,
                .namesRuntimeLinks = true,
                .otherSettings = {crlfSetting},
                .isStreaming = true})
{
}

bool PythonLanguage::recognises(const QString& path) const
{
    return isStreamingJob(path);
}

Result<Job> PythonLanguage::load(const QString& path, const LoadChoices& choices) const
{
    return catchFailure([&] {
        Job job = readStreamingJob(path, choices);
        job.program.language = traits().id;
        return job;
    });
}

Result<CommandJob> PythonLanguage::loadCommand(const QStringList& arguments) const
{
    return catchFailure([&] {
        CommandJob call = readStreamingCommand(arguments);
        call.job.program.language = traits().id;
        return call;
    });
}

Result<Job> PythonLanguage::withCommand(Job job, const QString& text) const
{
    if (streamingCommandsIn(text).empty())
        return std::unexpected(
            Failure{Tr::tr("That is not a Streaming command. One starts with “mapred streaming” or "
                           "“hadoop jar”, and has a -mapper.")});
    job.program = withCommandFile(std::move(job.program));
    job.program.files[CommandFile::of(job.program).value().index].text = text.trimmed() + u'\n';
    return job;
}

Program PythonLanguage::programOf(const QString& listing) const
{
    Program program{traits().id, filesOfListing(listing, scriptSuffixes())};
    if (!program.files.empty() && !program.files.front().hasHeading) {
        CodeFile& first = program.files.front();
        first.name = usesMrJob(first.text) ? "job.py" : "mapper.py";
        if (!streamingCommandsIn(first.text).empty() && importsOf(first.text).isEmpty())
            first.name = CommandFile::usualName;
    }
    return program;
}

bool PythonLanguage::looksLikeIts(const QString& listing) const
{
    static const QRegularExpression sign(
        R"(^(#!.*python|//// .*\.(py|sh)$|import sys\s*$|from \w[\w.]* import |\s*def \w+\(.*\):\s*$|for \w+ in sys\.stdin|(mapred|hadoop jar) .*streaming))",
        QRegularExpression::MultilineOption);
    return listing.contains(sign);
}

Result<void> PythonLanguage::findRuntime() const
{
    return PythonTools::find().transform([](const QString&) {});
}

std::vector<RuntimePart> PythonLanguage::runtimeParts() const
{
    return {{Tr::tr("Choose Python's folder…"), PythonTools::choose}};
}

bool PythonLanguage::isCarried() const
{
    return PythonTools::find().value_or(QString()).startsWith(carriedFolder() + u'/',
                                                              Qt::CaseInsensitive);
}

Program PythonLanguage::confinementProbe() const
{
    return withCommandSetting(programOf(readWhole(":/probe/probe.py")), 0, setting::reducers, "0");
}

QStringList PythonLanguage::prepareWorker(const QString& /*keptFolder*/) const
{
    return PythonTools::inUse().value_or(PythonTools()).readable;
}

std::shared_ptr<void> PythonLanguage::warmUp(const QString& keptFolder, bool /*steps*/) const
{
    const std::shared_ptr<PythonHosts> hosts = PythonHosts::ofThread();
    std::ignore = catchFailure([&] { hosts->prepare(keptFolder); }); // A run says what is wrong.
    return hosts;
}

std::unique_ptr<JobCode>
PythonLanguage::start(const Request& request, const RunListener& /*listener*/,
                      std::function<void(const QString&)> /*driverLog*/) const
{
    return std::make_unique<StreamingJob>(request);
}

Syntax PythonLanguage::syntax() const
{
    return {
        .keywords = "False None True and as assert break class continue def del elif else except "
                    "finally for from global if import in is lambda nonlocal not or pass raise "
                    "return try while with yield",
        .api
        = {{"sys.stdin",
            Tr::tr("The task's input, a line at a time. A reducer's lines are sorted by key.")},
           {"sys.stdout", Tr::tr("Each printed line is a pair: the key, a tab and the value.")},
           {"sys.stderr",
            Tr::tr("Goes to the log. The line reporter:counter:group,name,1 counts.")},
           {"os.environ",
            Tr::tr("The job's settings, with _ for each dot, such as mapreduce_map_input_file.")}},
        .isIndented = true};
}

Job PythonLanguage::withSetting(Job job, int index, const QString& name, const QString& value) const
{
    job.program = withCommandSetting(std::move(job.program), index, name, value);
    return job;
}

std::optional<Job> PythonLanguage::withRole(Job job, int index, const JobSpec& /*spec*/, Role role,
                                            bool on) const
{
    const std::optional<Program> program = withCommandRole(job.program, index, role, on);
    job.program = program.value_or(Program());
    return program ? std::optional(std::move(job)) : std::nullopt;
}

QString PythonLanguage::remedyFor(const Program& program, Cause cause,
                                  const QStringList& arguments) const
{
    static const QRegularExpression reading(
        R"(for (\w+) in sys\.stdin|def mapper\w*\(self, *\w+, *(\w+))");
    const QRegularExpressionMatch match = reading.match(program.listing());
    const QString line = match.hasMatch() ? match.captured(match.lastCapturedIndex()) : "line";
    const QString leave = match.lastCapturedIndex() == 2 ? ": return" : ": continue";
    switch (cause) {
    case Cause::HeaderRow:
        return adviceToPassOver(arguments.value(0), "if " + line + ".rstrip(\"\\n\") == %1" + leave,
                                "if " + line + ".startswith(%1)" + leave);
    case Cause::BlankRow:
        return adviceToPassOver(fill(R"(if not %1.strip(" \t\n,;"))", line) + leave);
    case Cause::QuotedCells:
        return fill(
            Tr::tr("Use %1 in place of split, since it knows about quotes."),
            fill("next(csv.reader([%1], delimiter=%2))", line, asLiteral(arguments.value(0))));
    case Cause::SequenceFileAsText:
        return fill(Tr::tr("Add %1 to the command."),
                    QString("-inputformat SequenceFileAsTextInputFormat"));
    default: return {};
    }
}

QString PythonLanguage::bareCode(const QString& listing) const
{
    return barePython(listing);
}

bool PythonLanguage::canExport(const Program& program) const
{
    return !program.files.empty();
}

void PythonLanguage::writeProject(const Job& job, const QDir& project) const
{
    writeStreamingProject(job, project);
}

} // namespace engine
