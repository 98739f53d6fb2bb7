#include "engine/stages/output/output_collector.h"

#include "engine/stages/output/attempt_files.h"
#include <QRegularExpression>

namespace engine {

QString partFileName(const JobSpec& spec, const Settings& settings, const AttemptId& attempt)
{
    if (spec.isStreaming)
        return QString::asprintf("part-%05d", attempt.task);
    return settings.outputBaseName + QString::asprintf("-%c-%05d", attempt.letter(), attempt.task);
}

QString asNamedBy(const JobTrace& job, QString name)
{
    static const QRegularExpression ofOldApi(R"(^part-(?=\d{5}))");
    static const QRegularExpression ofNewApi(R"(^part-[mr]-(?=\d{5}))");
    if (job.spec.isStreaming)
        return name.replace(ofNewApi, "part-");
    return name.replace(ofOldApi, job.settings.reducers > 0 ? "part-r-" : "part-m-");
}

OutputCollector::OutputCollector(TaskContext& context)
    : m_context(context)
    , m_format(context.job.spec.codeWrites ? OutputFormat::Custom : context.job.spec.outputFormat)
    , m_types(context.id.kind == TaskKind::Map ? context.job.spec.mapOutput
                                               : context.job.spec.reduceOutput)
{
    if (m_format != OutputFormat::Custom && !context.job.spec.writesLazily)
        createFile();
}

void OutputCollector::createFile()
{
    const Settings& settings = m_context.job.settings;
    const Codec ofFile = m_format == OutputFormat::Text ? settings.outputCodec : Codec::None;
    m_file = m_context.files->create(
        partFileName(m_context.job.spec, settings, m_context.id) + suffixOf(ofFile),
        {.codec = ofFile, .isCounted = !m_context.job.spec.writesLazily});
    if (m_format == OutputFormat::SequenceFile)
        m_sequence.emplace(m_types, settings,
                           [this](Bytes bytes) { m_context.files->write(m_file, bytes, false); });
}

void OutputCollector::write(const Written& pair)
{
    if (m_file < 0 && m_format != OutputFormat::Custom)
        createFile();
    Recorder& recorder = m_context.recorder;
    const Record record{pair.key, pair.value};
    const bool fromMap = m_context.id.kind == TaskKind::Map;
    ++m_context.counters[fromMap ? Counter::MapOutputRecords : Counter::ReduceOutputRecords];
    recorder.output(fromMap ? recorder.mapped(record, -1, 0) : recorder.groupWrote(record, -1));
    m_context.life.wrote(0);
    if (m_sequence)
        m_sequence->append(pair.key, pair.value);
    if (m_format != OutputFormat::Text)
        return;
    m_pending.clear();
    appendLine(pair);
    m_context.files->write(m_file, m_pending);
}

void OutputCollector::finish()
{
    if (m_sequence)
        m_sequence->finish();
}

void OutputCollector::appendLine(const Written& pair)
{
    const auto append = [this](const WritableType& type, Bytes bytes, Bytes beanText) {
        if (type.isBean)
            m_pending += beanText;
        else if (!type.isNull())
            appendFieldText(m_pending, type.kind(), bytes);
    };
    append(m_types.key, pair.key, pair.keyText);
    if (!m_types.key.isNull() && !m_types.value.isNull())
        m_pending += bytesOf(m_context.job.settings.outputSeparator);
    append(m_types.value, pair.value, pair.valueText);
    if (!m_types.key.isNull() || !m_types.value.isNull())
        m_pending += '\n';
}

} // namespace engine
