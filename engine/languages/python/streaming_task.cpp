#include "engine/languages/python/streaming_task.h"

#include "engine/languages/python/aggregates.h"
#include "engine/model/setting_names.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QUrl>

namespace engine {

namespace {

class FieldKeyTable final : public KeyTable {
public:
    FieldKeyTable(const KeyFields& fields, int count, const std::function<Bytes(int)>& keyAt)
        : m_fields(fields)
    {
        m_keys.reserve(count);
        for (int index = 0; index < count; ++index) {
            Bytes key = keyAt(index);
            m_keys.push_back(takeText(key));
        }
    }

    [[nodiscard]] int compare(int a, int b) override
    {
        return m_fields.compare(m_keys[a], m_keys[b]);
    }
    void compareAll(std::span<qint32> keys, int pivot, bool pivotFirst) override
    {
        for (qint32& key : keys)
            key = pivotFirst ? compare(pivot, key) : compare(key, pivot);
    }

private:
    const KeyFields& m_fields;
    std::vector<Bytes> m_keys;
};

/// Python reads these only as it starts, and the host has started already.
bool changesPython(const QStringList& environment)
{
    static const QRegularExpression ofPython(
        "^PYTHON(?!UNBUFFERED=|UTF8=1|IOENCODING=(?i)utf-?8$)");
    return !environment.filter(ofPython).isEmpty();
}

} // namespace

StreamingTask::StreamingTask(TaskContext& context, const StreamingPlan& plan,
                             const Program& program, const Request& request,
                             StreamingTraces& traces, QString folder)
    : m_task{context, plan, program,
             request.stepping && request.stepping->isSurvey() ? &traces.lines : nullptr}
    , m_request(request)
    , m_traces(traces)
    , m_folder(std::move(folder))
{
}

StreamingTask::~StreamingTask()
{
    if (m_task.hasStartedProcesses)
        m_traces.hasStartedProcesses = true;
    removeTree(m_folder);
}

void StreamingTask::map(MapInput& input, Collector& output)
{
    if (m_task.plan.launches.contains(Role::Mapper)) {
        MapFeed feed(m_task.context, input, m_task.plan.ofMapper);
        return runCommand(Role::Mapper, feed, output);
    }
    const std::optional<KeyFields>& fields = m_task.plan.partitioner;
    for (Record record; input.next(record);) {
        Bytes key = record.key;
        output.write({record.key, record.value,
                      fields ? std::optional(fields->partition(
                                   takeText(key), m_task.context.job.settings.reducers))
                             : std::nullopt});
    }
}

void StreamingTask::combine(GroupReader& input, Collector& output)
{
    runOnGroups(Role::Combiner, input, output);
}

void StreamingTask::reduce(GroupReader& input, Collector& output)
{
    if (m_task.context.job.spec.has(Role::Reducer))
        return runOnGroups(Role::Reducer, input, output);
    while (input.nextGroup()) {
        while (input.nextValue())
            output.write({input.current().key, input.current().value});
    }
}

void StreamingTask::runOnGroups(Role role, GroupReader& input, Collector& output)
{
    if (!m_task.plan.launches.contains(role)) {
        const QScopedValueRollback<ScriptRun*> running(m_running, nullptr);
        return aggregate(role, input, output);
    }
    GroupFeed feed(m_task.context, role, input, m_task.plan.ofReducer,
                   m_task.plan.ofMapper.outputSeparator);
    runCommand(role, feed, output);
    warn(missedLastGroup(m_task.program, feed.lineThatMissesLastGroup(), feed.lastKey(),
                         m_task.context.recorder.moment()));
}

void StreamingTask::runCommand(Role role, Feed& feed, Collector& output)
{
    const Launch& launch = m_task.plan.launches.at(role);
    const JobContext& job = m_task.context.job;
    const bool isHosted
        = launch.kind == Launch::Kind::Hosted && !changesPython(m_task.plan.command.environment);
    const bool isEcho = launch.kind == Launch::Kind::Echo;
    if (!m_variables && !isEcho) {
        layOutTaskFolder(m_folder, m_task.program, job.cacheFiles);
        m_variables = variables();
    }
    ScriptRun run(m_task, role, feed, output, isHosted || isEcho);
    const QScopedValueRollback running(m_running, &run);
    int status = 0;
    if (isEcho) {
        for (Bytes lines = run.nextLines(); !lines.empty(); lines = run.nextLines())
            run.printed(lines);
    } else if (isHosted) {
        const std::shared_ptr<PythonHosts> hosts = PythonHosts::ofThread();
        hosts->prepare(m_request.keptFolder);
        const bool isDetailed
            = m_task.context.recorder.isOn() && totalSize(job.files) <= limits::wholeTraceBytes;
        status = hosts->run(
            m_task.program,
            {m_folder, launch.words, *m_variables, isDetailed, m_task.counter == nullptr}, run);
    } else {
        status = runProcess(launch, run);
    }
    run.finish(status);

    if (const auto stray = role != Role::Reducer && job.settings.reducers > 0
            ? run.prints().strayPrint()
            : std::nullopt) {
        warn(stray);
        const std::scoped_lock lock(m_traces.mutex);
        m_traces.strayPrint = m_traces.strayPrint.value_or(*stray);
    }
}

int StreamingTask::runProcess(const Launch& launch, ScriptRun& run)
{
    QProcessEnvironment environment = environmentOfScripts();
    for (const auto& [name, value] : m_variables.value())
        environment.insert(name, value);
    m_task.hasStartedProcesses = true;
    return ScriptProcess(launch.wordsIn(m_folder), m_folder, environment).run(run);
}

void StreamingTask::warn(const std::optional<Finding>& finding)
{
    std::vector<Finding>& findings = m_task.context.findings;
    if (finding && std::ranges::count(findings, finding->codeLine, &Finding::codeLine) == 0)
        findings.push_back(*finding);
}

/// The engine reads a copy of a file that it has had to convert, and a script must not see that
/// name.
QString StreamingTask::inputAddress(const FileRange& range) const
{
    const std::vector<InputFile>& files = m_task.context.job.files;
    const InputFile& file = files[range.file];
    if (file.storedPath().endsWith(u'/' + file.name))
        return QUrl::fromLocalFile(QFileInfo(file.storedPath()).absoluteFilePath())
            .path()
            .prepend("file:");
    auto namesakes
        = std::ranges::count(std::span(files).first(range.file), file.name, &InputFile::name);
    const std::vector<Source>& inputs = m_request.job.inputs;
    const auto source = std::ranges::find_if(inputs, [&](const Source& each) {
        return each.fileName() == file.name && namesakes-- == 0;
    });
    return "file:/input/" + (source == inputs.end() ? file.name : source->name);
}

std::map<QString, QString> StreamingTask::variables() const
{
    static const QRegularExpression unsafe("[^A-Za-z0-9]");
    const JobContext& job = m_task.context.job;
    const AttemptId& id = m_task.context.id;
    const QString jobId = QString::asprintf("local0_%04d", id.job + 1);
    const QString attempt = id.name().replace("attempt", jobId);
    Properties settings
        = overlay(inHadoopsTerms(m_task.plan.settings),
                  {{setting::maps, asText(job.splits.size())},
                   {"mapreduce.job.id", "job_" + jobId},
                   {"mapreduce.task.id", "task_" + attempt.section(u'_', 0, -2)},
                   {"mapreduce.task.attempt.id", "attempt_" + attempt},
                   {"mapreduce.task.ismap", id.kind == TaskKind::Map ? "true" : "false"},
                   {"mapreduce.task.partition", asText(id.task)}});
    if (id.kind == TaskKind::Map && job.spec.inputFormat != InputFormat::CombineText) {
        const FileRange& range = job.splits[id.task].ranges.front();
        settings["mapreduce.map.input.file"] = inputAddress(range);
        settings["mapreduce.map.input.start"] = asText(range.storedStart);
        settings["mapreduce.map.input.length"] = asText(range.storedLength);
    }
    std::map<QString, QString> variables;
    for (const auto& [name, value] : settings) {
        for (QString each : {name, oldNameOf(name)})
            variables[each.replace(unsafe, "_")] = value;
    }
    for (const QString& definition : m_task.plan.command.environment)
        variables[definition.section(u'=', 0, 0)] = definition.section(u'=', 1);
    variables.erase(QString());
    return variables;
}

int StreamingTask::compare(Role /*role*/, Bytes a, Bytes b)
{
    const KeyFields& fields = m_task.plan.comparator.value();
    const Bytes first = takeText(a);
    if (const int missing
        = std::exchange(m_hasCheckedFields, true) ? 0 : fields.missingField(first);
        missing > 0)
        warn(Finding{
            Finding::Kind::OfSettings,
            fill(Tr::tr("The comparator is to sort by field %1, but the key “%2” has no such "
                        "field. Only the key is sorted: set stream.num.map.output.key.fields to "
                        "take more fields into it, and mapreduce.map.output.key.field.separator if "
                        "no tab is between them."),
                 missing, shortened(fromUtf8(first), 40)),
            {},
            m_task.context.job.spec.function(Role::SortComparator).firstLine});
    return fields.compare(first, takeText(b));
}

std::unique_ptr<KeyTable> StreamingTask::loadKeys(int count, const std::function<Bytes(int)>& keyAt)
{
    return std::make_unique<FieldKeyTable>(m_task.plan.comparator.value(), count, keyAt);
}

} // namespace engine
