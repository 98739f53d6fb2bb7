#include "engine/stages/input/map_input.h"

#include "engine/model/failure.h"
#include "engine/stages/input/sequence_reader.h"
#include "engine/stages/input/text_reader.h"
#include "engine/system/text.h"

namespace engine {

MapInput::MapInput(TaskContext& context)
    : m_context(context)
    , m_split(context.job.splits[context.id.task])
    , m_splitLength(m_split.length())
{
    if (!context.job.spec.codeReads)
        openRange();
}

void MapInput::openRange()
{
    const JobContext& job = m_context.job;
    m_ordinal = 0;
    m_table.reset();
    if (job.spec.inputFormat == InputFormat::SequenceFile) {
        auto reader = std::make_unique<SequenceReader>(file(), range(), job.spec.beans);
        if (reader->types() != job.spec.input) {
            fail(fill(Tr::tr("%1 and %2 hold different classes of keys or values"), file().name,
                      job.files.front().name));
        }
        m_reader = std::move(reader);
        return;
    }
    std::optional<char> separator;
    if (job.spec.inputFormat == InputFormat::KeyValue)
        separator = job.settings.keyValueSeparator.front();
    m_reader = std::make_unique<TextReader>(file(), range(), separator);
}

bool MapInput::next(Record& record)
{
    m_hasRecord = false;
    m_context.life.read();
    if (TaskContext::progressIsDue(m_context.counters[Counter::MapInputRecords])) {
        m_context.onProgress(m_bytesInEarlierRanges + m_reader->position() - range().start,
                             m_splitLength);
        countBytesRead();
    }
    while (!m_reader->next(record)) {
        countBytesRead();
        if (m_range + 1 == std::ssize(m_split.ranges)) {
            noteEnd();
            return false;
        }
        m_bytesInEarlierRanges += range().length;
        ++m_range;
        openRange();
    }
    m_hasRecord = true;
    count(record);
    return true;
}

/// Hadoop does not count what it reads for a combined split.
void MapInput::countBytesRead()
{
    const JobContext& job = m_context.job;
    if (job.spec.inputFormat != InputFormat::CombineText)
        m_context.counters[Counter::BytesRead] = m_reader->bytesRead(job.settings.readSize);
}

void MapInput::noteRead(const Record& record, double done)
{
    constexpr int whole = 1000;
    m_context.life.read();
    if (TaskContext::progressIsDue(m_context.counters[Counter::MapInputRecords]))
        m_context.onProgress(qRound(done * whole), whole);
    count(record);
}

void MapInput::noteEnd()
{
    m_context.life.read();
    m_context.recorder.endOfInput();
}

void MapInput::count(const Record& record)
{
    ++m_context.counters[Counter::MapInputRecords];
    m_context.recorder.read(record, m_range, m_ordinal++);
}

const TableFile& MapInput::table()
{
    return m_table ? *m_table : m_table.emplace(file(), m_context.job.settings.hasHeader);
}

std::optional<QStringList> MapInput::cellsOf(const QString& line)
{
    if (table().isAside(m_reader->position())
        || (!line.isEmpty() && line == table().headerLine())) {
        m_context.log(fill(Tr::tr("(This line of %1 is taken for a title, a header or a total, and "
                                  "not for data: %2)"),
                           file().name, shortened(line, 200)));
        return std::nullopt;
    }
    // A Mac may save é as two characters, which would make it another key.
    Row row = splitRow(line.normalized(QString::NormalizationForm_C), table().layout().separator);
    if (row.endsInQuotes)
        fail(Tr::tr("A quoted cell goes on in the next line"),
             Tr::tr("Hadoop gives a mapper one line at a time, so it cannot read such a cell "
                    "whole. Take the line breaks out of the cells, or close the quote."));
    return row.isBlank() ? std::nullopt : std::optional(std::move(row.cells));
}

void MapInput::locateEarlier(Failure& failure, qint64 records) const
{
    Failure latest;
    m_reader->locate(latest);
    if (records < m_ordinal && latest.inputLine > 0) {
        failure.inputFile = latest.inputFile;
        failure.inputLine = latest.inputLine - records;
    }
}

void MapInput::locate(Failure& failure) const
{
    if (m_hasRecord && failure.record.isEmpty())
        m_reader->locate(failure);
}

} // namespace engine
