#include "engine/stages/output/output_collector.h"

#include "engine/stages/input/sequence_reader.h"
#include "engine/stages/output/attempt_files.h"

namespace engine {
namespace {

/// Hadoop draws a random marker for each file. A fixed one keeps our output the same on every run.
constexpr Bytes syncMarker = "\x9c\x53\xe1\x68\xb7\x75\x0f\x66\xd2\x6c\x8a\x65\xf4\x53\x1b\xc3";
static_assert(syncMarker.size() == sequence_file::syncSize);

} // namespace

QString partFileName(const Settings& settings, const AttemptId& attempt)
{
    return settings.outputBaseName + QString::asprintf("-%c-%05d", attempt.letter(), attempt.task);
}

OutputCollector::OutputCollector(TaskContext& context)
    : m_context(context)
    , m_format(context.job.spec.codeWrites ? OutputFormat::Custom : context.job.spec.outputFormat)
    , m_types(context.id.kind == TaskKind::Map ? context.job.spec.mapOutput
                                               : context.job.spec.reduceOutput)
{
    if (m_format != OutputFormat::Custom)
        m_file = context.files->create(partFileName(context.job.settings, context.id));
    if (m_format == OutputFormat::SequenceFile)
        writeSequenceHeader();
}

void OutputCollector::write(const Written& pair)
{
    Recorder& recorder = m_context.recorder;
    const Record record{pair.key, pair.value};
    const bool fromMap = m_context.id.kind == TaskKind::Map;
    ++m_context.counters[fromMap ? Counter::MapOutputRecords : Counter::ReduceOutputRecords];
    recorder.output(fromMap ? recorder.mapped(record, -1, 0) : recorder.groupWrote(record, -1));
    if (m_format == OutputFormat::Custom)
        return;
    m_pending.clear();
    if (m_format == OutputFormat::Text)
        appendLine(pair);
    else
        appendSequenceRecord(pair);
    m_context.files->write(m_file, m_pending, m_format == OutputFormat::Text);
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

void OutputCollector::writeSequenceHeader()
{
    std::string header(sequence_file::magic);
    appendText(header, m_types.key.className().toStdString());
    appendText(header, m_types.value.className().toStdString());
    appendBigEndian(header, quint16{0}); // Compressed neither by record nor by block.
    appendBigEndian(header, qint32{0});  // No metadata.
    header += syncMarker;
    m_context.files->write(m_file, header, false);
    m_bytesSinceSync = std::ssize(header);
}

void OutputCollector::appendSequenceRecord(const Written& pair)
{
    if (m_bytesSinceSync >= sequence_file::syncInterval) {
        appendBigEndian(m_pending, sequence_file::syncEscape);
        m_pending += syncMarker;
        m_bytesSinceSync = -std::ssize(m_pending);
    }
    appendBigEndian(m_pending, static_cast<qint32>(pair.key.size() + pair.value.size()));
    appendBigEndian(m_pending, static_cast<qint32>(pair.key.size()));
    m_pending.append(pair.key).append(pair.value);
    m_bytesSinceSync += std::ssize(m_pending);
}

} // namespace engine
