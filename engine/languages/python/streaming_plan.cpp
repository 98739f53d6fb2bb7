#include "engine/languages/python/streaming_plan.h"

#include "engine/languages/python/python_text.h"
#include "engine/system/text.h"

#include <QRegularExpression>

namespace engine {

namespace {

constexpr auto comparatorClass = "mapreduce.job.output.key.comparator.class";

Properties withSplitSize(const Properties& layer, const Properties& all)
{
    if (!layer.contains(setting::maxSplit))
        return layer;
    Properties sizes = all;
    std::erase_if(sizes, [](const auto& each) {
        return each.first != setting::maxSplit && each.first != setting::minSplit
            && each.first != setting::blockSize;
    });
    return overlay(layer, settingsForSplits(asText(Settings::parse(sizes).splitSize())));
}

/// The class's simple name, if it is one of Hadoop's own.
QString simpleName(const QString& name)
{
    static const QRegularExpression ofHadoop(R"(^org\.apache\.hadoop\.[\w.]+\.(\w+)$)");
    return ofHadoop.match(name.trimmed()).captured(1);
}

[[noreturn]] void refuseClass(const QString& option, const QString& name)
{
    const bool isOfNewApi = name.startsWith("org.apache.hadoop.mapreduce.");
    refuse(
        fill(Tr::tr("ShuffleScope's Streaming has no class %1 for %2"), name, option),
        isOfNewApi
            ? Tr::tr(
                  "Streaming needs the old API's classes, which are in org.apache.hadoop.mapred.")
            : QString());
}

class Planner {
public:
    Planner(StreamingPlan& plan, int line, const Job& job, const Program& program)
        : m_plan(plan)
        , m_command(plan.command)
        , m_spec(plan.submission.spec)
        , m_line(line)
        , m_job(job)
        , m_program(program)
    {
    }

    void planSettings()
    {
        Submission& submission = m_plan.submission;
        m_spec.isStreaming = true;
        m_spec.writesLazily = m_command.writesLazily;
        m_spec.properties = m_command.settings;
        m_plan.settings = settingsInForce(m_command, m_job);
        for (const char* name :
             {setting::reducers, setting::maps, setting::minSplit, setting::reduceSideCombiner}) {
            if (m_plan.settings.contains(name))
                submission.fixedSettings[name] = m_plan.settings[name];
        }
        // The old API groups by the keys' own order, whatever comparator is named for that.
        submission.settingsOfCode
            = {comparatorClass, "mapreduce.job.output.group.comparator.class"};
        for (const char* stream : {"map.input", "map.output", "reduce.input", "reduce.output"}) {
            if (const QString name = QString("stream.") + stream;
                m_plan.valueOf(name, "text").toLower() != "text")
                refuse(fill(Tr::tr("ShuffleScope does not support the setting %1"), name));
        }
    }

    void planFormats()
    {
        const QString& input = m_command.inputFormat;
        const QString& output = m_command.outputFormat;
        if (!input.isEmpty())
            m_spec.inputFormat
                = inputFormatNamed(input.section(u'.', -1).replace("FileAsText", "File"));
        if (!output.isEmpty())
            m_spec.outputFormat = outputFormatNamed(simpleName(output));
        if (m_spec.inputFormat == InputFormat::Custom || input.contains(".mapreduce."))
            refuseClass("-inputformat", input);
        if (m_spec.outputFormat == OutputFormat::Custom || output.contains(".mapreduce."))
            refuseClass("-outputformat", output);
        m_plan.ofMapper = lineForm("map");
        m_plan.ofReducer = lineForm("reduce");
        const QString ignoresKey
            = m_plan.valueOf("stream.map.input.ignoreKey",
                             m_spec.inputFormat == InputFormat::Text ? "true" : "false");
        m_spec.givesScriptKeys = m_plan.ofMapper.passesKey
            = ignoresKey.trimmed().toLower() != "true";
    }

    void planStages()
    {
        const PairType texts{WritableType::of(FieldKind::Text), WritableType::of(FieldKind::Text)};
        m_spec.mapOutput = m_spec.combineOutput = m_spec.reduceOutput = texts;
        for (const auto& [role, text] : m_command.commands) {
            const QString hadoops = simpleName(text);
            if (role != Role::Mapper && !hasReducers())
                continue;
            if (role == Role::Reducer
                && (text.toLower() == "aggregate" || hadoops == "ValueAggregatorReducer")) {
                m_spec.functions[role] = inCommand("aggregate");
                if (hadoops.isEmpty()) {
                    m_spec.functions[Role::Combiner] = inCommand("aggregate");
                    m_plan.launches.erase(Role::Combiner);
                }
            } else if (hadoops.isEmpty()
                       || (role == Role::Combiner && hadoops == "IdentityReducer")) {
                planLaunch(role, hadoops.isEmpty() ? text : "cat");
            } else if (hadoops != (role == Role::Mapper ? "IdentityMapper" : "IdentityReducer")) {
                refuseClass(optionOf(role), text);
            }
        }
        if (!m_spec.has(Role::Mapper) && hasReducers())
            checkKeysOfInput();
    }

    void planKeyFields()
    {
        const QByteArray separator
            = m_plan.valueOf("mapreduce.map.output.key.field.separator", "\t").toUtf8();
        const QString& partitioner = m_command.partitioner;
        const QString comparator = m_plan.valueOf(comparatorClass);
        if (partitioner == "org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner") {
            const QString count = m_plan.valueOf("num.key.fields.for.partition").trimmed();
            m_plan.partitioner.emplace(
                count.isEmpty() ? m_plan.valueOf("mapreduce.partition.keypartitioner.options")
                                : QString(count == "0" ? "" : "-k1," + count),
                separator);
            m_spec.functions[Role::Partitioner] = inCommand(simpleName(partitioner));
        } else if (!partitioner.isEmpty()
                   && partitioner != "org.apache.hadoop.mapred.lib.HashPartitioner") {
            refuseClass("-partitioner", partitioner);
        }
        if (simpleName(comparator) == "KeyFieldBasedComparator") {
            m_plan.comparator.emplace(m_plan.valueOf("mapreduce.partition.keycomparator.options"),
                                      separator);
            m_spec.functions[Role::SortComparator] = inCommand(simpleName(comparator));
        } else if (!comparator.isEmpty()) {
            refuseClass(comparatorClass, comparator);
        }
        if ((m_plan.partitioner || m_plan.comparator) && !m_spec.has(Role::Mapper)
            && m_spec.inputFormat != InputFormat::KeyValue)
            refuse(Tr::tr(
                "Keys have fields only if they are text. Name a mapper, such as: -mapper cat"));
    }

private:
    [[nodiscard]] bool hasReducers() const
    {
        return m_plan.valueOf(setting::reducers).trimmed() != "0";
    }
    [[nodiscard]] CodeFunction inCommand(const QString& name) const
    {
        return {name, m_line, m_line};
    }

    [[nodiscard]] LineForm lineForm(const QString& stage) const
    {
        const QString fields = fill("stream.num.%1.output.key.fields", stage);
        bool isNumber = false;
        LineForm form{
            m_plan.valueOf(fill("stream.%1.input.field.separator", stage), "\t").toUtf8(), true,
            m_plan.valueOf(fill("stream.%1.output.field.separator", stage), "\t").toUtf8(),
            m_plan.valueOf(fields, "1").toInt(&isNumber)};
        if (!isNumber)
            refuse(fill("Invalid \"%1\": %2", fields, m_plan.valueOf(fields)));
        return form;
    }

    void planLaunch(Role role, const QString& text)
    {
        QStringList names;
        std::ranges::transform(m_program.files, std::back_inserter(names), &CodeFile::name);
        for (const std::vector<Source>* sources : {&m_program.libraries, &m_job.cacheFiles}) {
            for (const Source& source : *sources)
                names << shippedName(source.name.isEmpty() ? source.path : source.name);
        }
        const Launch& launch = m_plan.launches[role] = Launch::of(text, m_program, names);
        CodeFunction& function = m_spec.functions[role] = inCommand(shortened(text, 40));
        if (const CodeFile* script = fileNamed(m_program, launch.files.value(0))) {
            const int before = m_program.linesBeforeFiles()[script - m_program.files.data()];
            function = {script->name, before + 1,
                        before + std::max(1, static_cast<int>(script->text.count(u'\n')))};
        }
    }

    /// Hadoop's own mapper passes the input's keys on, whatever class the job expects.
    void checkKeysOfInput() const
    {
        const QString ofOutput = m_plan.launches.contains(Role::Reducer)
            ? "org.apache.hadoop.io.Text"
            : m_plan.valueOf("mapreduce.job.output.key.class", "org.apache.hadoop.io.LongWritable");
        const QString expected = m_plan.valueOf("mapreduce.map.output.key.class", ofOutput);
        const QString received = m_spec.inputFormat == InputFormat::KeyValue
            ? "org.apache.hadoop.io.Text"
            : "org.apache.hadoop.io.LongWritable";
        if (m_spec.readsLines() && expected != received)
            fail(
                fill("Type mismatch in key from map: expected %1, received %2", expected, received),
                Tr::tr("To pass each line on as text, use: -mapper cat"));
    }

    StreamingPlan& m_plan;
    const StreamingCommand& m_command;
    JobSpec& m_spec;
    int m_line;
    const Job& m_job;
    const Program& m_program;
};

} // namespace

Properties settingsForSplits(const QString& bytes)
{
    return {{setting::minSplit, bytes}, {setting::maps, asText(limits::splits)}};
}

Properties settingsInForce(const StreamingCommand& command, const Job& job)
{
    Job translated{.defaults = overlay({{setting::reduceSideCombiner, "true"}}, job.defaults),
                   .overrides = job.overrides};
    if (!command.inputFormat.endsWith("CombineTextInputFormat")) {
        translated.defaults = withSplitSize(translated.defaults, job.defaults);
        translated.overrides = withSplitSize(job.overrides, job.properties());
    }
    Properties settings = translated.properties(command.settings);
    if (const auto reducer = command.commands.find(Role::Reducer);
        reducer != command.commands.end() && reducer->second == "NONE")
        settings[setting::reducers] = "0";
    return settings;
}

StreamingPlan::StreamingPlan(StreamingCommand given, int line, const Job& job,
                             const Program& program)
    : command(std::move(given))
{
    Planner planner(*this, line, job, program);
    planner.planSettings();
    planner.planFormats();
    planner.planStages();
    planner.planKeyFields();
}

QString StreamingPlan::valueOf(const QString& name, const QString& usual) const
{
    const auto found = settings.find(name);
    return found == settings.end() ? usual : found->second;
}

} // namespace engine
