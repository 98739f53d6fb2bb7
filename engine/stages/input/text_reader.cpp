#include "engine/stages/input/text_reader.h"

#include "engine/model/failure.h"
#include "engine/stages/input/input_files.h"
#include "engine/system/text.h"

namespace engine {

TextReader::TextReader(const InputFile& file, FileRange range, std::optional<char> separator)
    : m_file(file), m_lines(file, range.start, range.length), m_separator(separator), m_range(range)
{
}

bool TextReader::next(Record& record)
{
    if (!m_lines.next(m_line))
        return false;
    if (!m_lines.isText(m_line))
        failNotText(m_file, lineNumberAt(m_file, m_lines.lineOffset()), "UTF-8",
                    m_line.contains('\0'));
    m_key.clear();
    m_value.clear();
    Bytes value = m_line;
    if (m_separator) {
        appendText(m_key, takeBytes(value, value.find(*m_separator)));
        takeBytes(value, 1);
    } else {
        // In a compressed file, Hadoop counts the unpacked bytes on from the split's stored start.
        appendBigEndian(m_key, m_lines.lineOffset() - m_range.start + m_range.storedStart);
    }
    appendText(m_value, value);
    record = {bytesOf(m_key), bytesOf(m_value)};
    return true;
}

qint64 TextReader::bytesRead(qint64 bufferSize) const
{
    const auto inWhole
        = [](qint64 buffer, qint64 bytes) { return (bytes + buffer - 1) / buffer * buffer; };
    const qint64 reached = m_lines.looksAt();
    qint64 bytes = m_range.storedLength;
    if (!m_file.packing) {
        bytes = reached <= m_range.end() ? reached - m_range.start
                                         : bytes + inWhole(bufferSize, reached - m_range.end());
    } else if (m_file.isSplittable()) {
        // It reads to the end of the last block that it touches, and the marker after that.
        constexpr qint64 bzip2Buffer = 8 * kilobyte;
        constexpr qint64 markerSize = 6;
        const auto& blocks = m_file.packing->blocks;
        const auto next = std::ranges::upper_bound(blocks, std::max(reached - 1, m_range.start), {},
                                                   &Packing::Block::start);
        bytes
            = inWhole(bzip2Buffer,
                      (next == blocks.end() ? m_file.storedSize() : next->storedStart + markerSize)
                          - m_range.storedStart);
    }
    return std::min(bytes, m_file.storedSize() - m_range.storedStart);
}

void TextReader::locate(Failure& failure) const
{
    failure.inputFile = m_file.name;
    failure.inputLine = lineNumberAt(m_file, m_lines.lineOffset());
    failure.record = shortened(fromUtf8(m_line.substr(0, 1000)), 200);
}

} // namespace engine
