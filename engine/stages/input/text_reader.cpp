#include "engine/stages/input/text_reader.h"

#include "engine/model/failure.h"
#include "engine/stages/input/input_files.h"
#include "engine/system/text.h"

namespace engine {

TextReader::TextReader(const InputFile& file, FileRange range, std::optional<char> separator)
    : m_file(file), m_lines(file, range.start, range.length), m_separator(separator)
{
}

bool TextReader::next(Record& record)
{
    if (!m_lines.next(m_line))
        return false;
    if (!m_lines.isText(m_line))
        failNotText(m_file, lineNumberAt(m_file, m_lines.lineOffset()), "UTF-8",
                    m_line.find('\0') != Bytes::npos);
    m_key.clear();
    m_value.clear();
    Bytes value = m_line;
    if (m_separator) {
        appendText(m_key, takeBytes(value, value.find(*m_separator)));
        takeBytes(value, 1);
    } else {
        appendBigEndian(m_key, m_lines.lineOffset());
    }
    appendText(m_value, value);
    record = {bytesOf(m_key), bytesOf(m_value)};
    return true;
}

void TextReader::locate(Failure& failure) const
{
    failure.inputFile = m_file.name;
    failure.inputLine = lineNumberAt(m_file, m_lines.lineOffset());
    failure.record = shortened(fromUtf8(m_line.substr(0, 1000)), 200);
}

} // namespace engine
