#include "engine/languages/java/java_language.h"

#include "engine/languages/common/remedies.h"
#include "engine/languages/java/driver_editor.h"
#include "engine/languages/java/java_api.h"
#include "engine/languages/java/java_job.h"
#include "engine/languages/java/java_outline.h"
#include "engine/languages/java/java_project.h"
#include "engine/languages/java/java_settings.h"
#include "engine/languages/java/java_tools.h"
#include "engine/languages/java/maven_export.h"
#include "engine/system/files.h"
#include "engine/system/process.h"
#include "engine/system/text.h"
#include <QRegularExpression>

namespace engine {
namespace {

std::optional<Job> withRoleOption(Job job, const JobSpec& spec, Role role, bool on)
{
    const QStringList names = classSettingsOf(role);
    const QStringList reducerNames{"mapreduce.job.reduce.class", "mapred.reducer.class"};
    for (int api = 0; api < names.size(); ++api) {
        const auto reducer = spec.properties.find(reducerNames[api]);
        if (!on && spec.properties.contains(names[api]))
            job.overrides[names[api]] = "";
        else if (on && role == Role::Combiner && reducer != spec.properties.end())
            job.overrides[names[api]] = reducer->second;
        else
            continue;
        return job;
    }
    return std::nullopt;
}

} // namespace

JavaLanguage::JavaLanguage()
    : Language({.id = "java",
                .name = "Java",
                .suffix = ".java",
                .filePatterns = {"*.java", "*.jar", "pom.xml"},
                .reachesSystem = true,
                .startsSlowly = true,
                .memoryShares = 3,
                .mainSetting = setting::javaMain,
                .argumentsSetting = setting::javaArguments})
{
}

bool JavaLanguage::recognises(const QString& path) const
{
    return isJavaJob(path);
}

Result<Job> JavaLanguage::load(const QString& path, const LoadChoices& choices) const
{
    return readJavaJob(path, choices).transform([this](Job job) {
        job.program.language = traits().id;
        return withListing(job, job.program.listing());
    });
}

Program JavaLanguage::programOf(const QString& listing) const
{
    Program program{traits().id, filesOfListing(listing, resourceSuffixes() << traits().suffix)};
    if (!program.files.empty() && !program.files.front().hasHeading) {
        CodeFile& first = program.files.front();
        first.name = JavaOutline(first.text).topClasses.value(0, "Job") + traits().suffix;
    }
    return program;
}

Result<void> JavaLanguage::findRuntime() const
{
    return JavaTools::find().transform([](const JavaTools&) {});
}

std::vector<RuntimePart> JavaLanguage::runtimeParts() const
{
    return {{Tr::tr("Choose the JDK's folder…"),
             std::bind_front(JavaTools::choose, JavaTools::Part::Jdk)},
            {Tr::tr("Choose Hadoop's folder…"),
             std::bind_front(JavaTools::choose, JavaTools::Part::Hadoop)}};
}

bool JavaLanguage::isCarried() const
{
    const Result<JavaTools> tools = JavaTools::find();
    return tools
        && std::ranges::all_of(
               QStringList{tools->virtualMachine} + tools->jars, [](const QString& path) {
                   return path.startsWith(carriedFolder() + u'/', Qt::CaseInsensitive);
               });
}

Program JavaLanguage::confinementProbe() const
{
    return programOf(readWhole(":/probe/Probe.java"));
}

QStringList JavaLanguage::prepareWorker(const QString& keptFolder) const
{
    return prepareJava(keptFolder);
}

std::shared_ptr<void> JavaLanguage::warmUp(const QString& keptFolder, bool steps) const
{
    host({}, [&](const Request&) { warmUpJava(keptFolder, steps); });
    return nullptr;
}

/// Java changes the working directory, and must keep off the process's first thread.
void JavaLanguage::host(const Request& request,
                        const std::function<void(const Request&)>& run) const
{
    Request anchored = request;
    for (std::vector<Source>* sources : {&anchored.job.inputs, &anchored.job.cacheFiles}) {
        for (Source& source : *sources)
            source.path = source.isOnDisk()
                ? QDir::cleanPath(QDir(request.callersFolder).absoluteFilePath(source.path))
                : QString();
    }
    const QString callersFolder = QDir::currentPath();
    startThread([&] { run(anchored); })->wait();
    QDir::setCurrent(callersFolder);
}

std::unique_ptr<JobCode> JavaLanguage::start(const Request& request, const RunListener& listener,
                                             std::function<void(const QString&)> driverLog) const
{
    return newJavaJob(request, listener, std::move(driverLog));
}

Syntax JavaLanguage::syntax() const
{
    return {
        "abstract assert boolean break byte case catch char class continue default do double "
        "else enum extends false final finally float for if implements import instanceof int "
        "interface long native new null package private protected public return short static "
        "super switch synchronized this throw throws transient true try var void volatile while",
        false, javaApiEntries(), "import"};
}

/// Where the driver has no place for a change, as in a jar, it becomes a -D option.
Job JavaLanguage::withSetting(Job job, int index, const QString& name, const QString& value) const
{
    const auto code = DriverEditor(job.program.listing(), index).withSetting(name, value);
    if (code && !job.overrides.contains(name))
        return withListing(std::move(job), *code);
    job.overrides = overlay(job.overrides, {{name, value}});
    return job;
}

std::optional<Job> JavaLanguage::withRole(Job job, int index, const JobSpec& spec, Role role,
                                          bool on) const
{
    const auto isItsOption
        = [&](const auto& option) { return classSettingsOf(role).contains(option.first); };
    if (std::erase_if(job.overrides, isItsOption) > 0)
        return job;
    const auto code = DriverEditor(job.program.listing(), index).withRole(role, on);
    return code ? withListing(std::move(job), *code)
                : withRoleOption(std::move(job), spec, role, on);
}

std::optional<Program> JavaLanguage::withImportsFor(const Program& program,
                                                    const std::vector<CodeProblem>& problems) const
{
    return withMissingImports(program, problems);
}

bool JavaLanguage::looksLikeIts(const QString& listing) const
{
    static const QRegularExpression sign(
        R"(^\s*(import\s+(org|java)\.[\w.*]+;|package\s+[\w.]+;|public\s+(static\s+)?(class|void)\b))",
        QRegularExpression::MultilineOption);
    return bareCode(listing).contains(sign);
}

QString JavaLanguage::bareCode(const QString& listing) const
{
    return withoutCommentsAndLiterals(listing, Dialect::Java);
}

std::vector<WrittenPart> JavaLanguage::unnamedParts(const Program& program) const
{
    return unnamedPartsIn(program.listing(), Dialect::Java);
}

std::optional<KeptObject> JavaLanguage::keptObject(const Program& program, const JobSpec& spec,
                                                   Role role) const
{
    auto kept = keptObjectIn(program.listing(), Dialect::Java, spec.function(role));
    if (!kept)
        return kept;
    const PairType& types = role == Role::Mapper ? spec.input : spec.mapOutput;
    const WritableType& type = kept->isKey ? types.key : types.value;
    const QString object
        = kept->isParameter && !kept->isKey && role != Role::Mapper ? "value" : kept->variable;
    if (type.isBean)
        kept->copy = fill("WritableUtils.clone(%1, %2.getConfiguration())", object,
                          ownNamesIn(program.listing(), Dialect::Java).context);
    else
        kept->copy = fill(type.kind() == FieldKind::Text ? "new %1(%2)" : "new %1(%2.get())",
                          type.name, object);
    return kept;
}

QString JavaLanguage::remedyFor(const Program& program, Cause cause,
                                const QStringList& arguments) const
{
    const OwnNames own = ownNamesIn(program.listing(), Dialect::Java);
    const QString ifLine = "if (" + own.line + ".toString()";
    switch (cause) {
    case Cause::HeaderRow:
        return adviceToPassOver(arguments.value(0), ifLine + ".equals(%1)) return;",
                                ifLine + ".startsWith(%1)) return;");
    case Cause::BlankRow:
        return adviceToPassOver(ifLine + fill(".matches(%1)) return;", asLiteral("[\\s,;]*")));
    case Cause::QuotedCells:
        return fill(Tr::tr("Split only outside quotes, and then take the quotes off each cell: %1"),
                    fill("split(%1)",
                         asLiteral(u'[' + arguments.value(0) + "](?=([^\"]*\"[^\"]*\")*[^\"]*$)")));
    case Cause::KeyWithoutOrder:
        return Tr::tr("A key's class must implement WritableComparable, and not just Writable.");
    case Cause::FieldsMisread:
        return Tr::tr("readFields wants other bytes than write wrote. It must read the same "
                      "fields, with the same types, in the same order.");
    case Cause::SequenceFileAsText:
        return fill(Tr::tr("Call %1."),
                    own.job + ".setInputFormatClass(SequenceFileInputFormat.class)");
    case Cause::FileCreatedTwice:
        return fill(Tr::tr("Create each file once, and keep what %1 returns."),
                    QString("FileSystem.create"));
    case Cause::FileCommittedTwice:
        return fill(Tr::tr("Put %1 into the name."),
                    QString("getTaskAttemptID().getTaskID().getId()"));
    case Cause::NegativePartition:
        return fill(Tr::tr("Clear the sign first, as Hadoop does: %1"),
                    QString("(key.hashCode() & Integer.MAX_VALUE) % numPartitions"));

    case Cause::PartNeverSet:
        return fill(Tr::tr("Call %1."),
                    own.job
                        + fill(".set%1Class(%2.class)", arguments.value(0), arguments.value(1)));

    default: return {};
    }
}

bool JavaLanguage::canExport(const Program& program) const
{
    return !program.files.empty();
}

void JavaLanguage::writeProject(const Job& job, const QDir& project) const
{
    writeMavenProject(job, project);
}

} // namespace engine
