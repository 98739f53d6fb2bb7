#include "engine/stages/output/sequence_writer.h"

#include "engine/stages/input/sequence_reader.h"

namespace engine {
namespace {

/// Hadoop draws a random marker for each file. A fixed one keeps our output the same on every run.
constexpr Bytes syncMarker = "\x9c\x53\xe1\x68\xb7\x75\x0f\x66\xd2\x6c\x8a\x65\xf4\x53\x1b\xc3";
static_assert(syncMarker.size() == sequence_file::syncSize);

void appendMarker(std::string& out)
{
    appendBigEndian(out, sequence_file::syncEscape);
    out += syncMarker;
}

} // namespace

SequenceWriter::SequenceWriter(const PairType& types, const Settings& settings, ByteSink sink)
    : m_sink(std::move(sink))
    , m_codec(settings.outputCodec)
    , m_blockBytes(m_codec == Codec::None ? 0 : settings.sequenceBlockBytes)
{
    std::string header(sequence_file::magic);
    appendText(header, types.key.className().toStdString());
    appendText(header, types.value.className().toStdString());
    header += static_cast<char>(m_codec != Codec::None);
    header += static_cast<char>(m_blockBytes > 0);
    if (m_codec != Codec::None)
        appendText(header, classOf(m_codec).toStdString());
    appendBigEndian(header, qint32{0}); // No metadata.
    header += syncMarker;
    m_sink(header);
    m_bytesSinceMarker = std::ssize(header);
}

void SequenceWriter::append(Bytes key, Bytes value)
{
    if (m_blockBytes > 0) {
        auto& [keyLengths, keys, valueLengths, values] = m_columns;
        appendVarLength(keyLengths, key.size());
        appendVarLength(valueLengths, value.size());
        ++m_recordsInBlock;
        keys += key;
        values += value;
        if (std::ssize(keys) + std::ssize(values) >= m_blockBytes)
            finish();
        return;
    }
    const QByteArray packed = m_codec == Codec::None ? QByteArray() : compressed(m_codec, value);
    const Bytes stored = m_codec == Codec::None ? value : bytesOf(packed);
    m_pending.clear();
    if (m_bytesSinceMarker >= sequence_file::syncInterval) {
        appendMarker(m_pending);
        m_bytesSinceMarker = -std::ssize(m_pending);
    }
    appendBigEndian(m_pending, static_cast<qint32>(key.size() + stored.size()));
    appendBigEndian(m_pending, static_cast<qint32>(key.size()));
    m_sink(m_pending.append(key).append(stored));
    m_bytesSinceMarker += std::ssize(m_pending);
}

void SequenceWriter::finish()
{
    if (m_recordsInBlock == 0)
        return;
    m_pending.clear();
    appendMarker(m_pending);
    appendVarLength(m_pending, std::exchange(m_recordsInBlock, 0));
    for (std::string& column : m_columns)
        appendText(m_pending, bytesOf(compressed(m_codec, std::exchange(column, {}))));
    m_sink(m_pending);
}

} // namespace engine
