#include "engine/stages/input/line_reader.h"

#include "engine/model/failure.h"
#include "engine/model/limits.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

namespace engine {

LineReader::LineReader(const InputFile& file, qint64 start, qint64 length)
    : m_file(file.path)
    , m_name(file.name)
    , m_end(start + length)
    , m_position(start)
    , m_chunkSize(std::min(length + kilobyte, 256 * kilobyte))
{
    openFile(m_file, QIODevice::ReadOnly | QIODevice::Unbuffered);
    m_file.seek(start);
    if (Bytes skipped; start != 0)
        readLine(skipped);
}

bool LineReader::next(Bytes& line)
{
    if (m_position > m_end || !readLine(line))
        return false;
    constexpr Bytes mark = "\xEF\xBB\xBF";
    if (m_lineOffset == 0 && line.starts_with(mark)) {
        line.remove_prefix(mark.size());
        return m_position > std::ssize(mark);
    }
    return true;
}

bool LineReader::isText(Bytes line) const
{
    return m_plainAscii
        || (QByteArrayView(line.data(), std::ssize(line)).isValidUtf8() && !line.contains('\0'));
}

bool LineReader::readLine(Bytes& line)
{
    m_plainAscii = true;
    size_t length = 0;
    const auto available
        = [&](size_t offset) { return m_used + offset < m_buffer.size() || readMore(); };
    while (available(length)) {
        // One comparison passes over all but line ends, other controls and non-ASCII bytes.
        const Bytes rest = Bytes(m_buffer).substr(m_used + length);
        const auto* stop = std::ranges::find_if(
            rest, [](char byte) { return static_cast<qint8>(byte) <= '\r'; });
        length += static_cast<size_t>(stop - rest.begin());
        if (length > limits::lineBytes) {
            fail(fill(Tr::tr("%1 has a line longer than %2 MB, at byte %3"), m_name,
                      limits::lineBytes / megabyte, m_position));
        }
        if (stop == rest.end())
            continue;
        if (*stop == '\n' || *stop == '\r')
            break;
        m_plainAscii = m_plainAscii && *stop == '\t';
        ++length;
    }
    size_t consumed = length;
    if (available(length)) {
        const bool carriageReturn = m_buffer[m_used + consumed++] == '\r';
        if (carriageReturn && available(consumed) && m_buffer[m_used + consumed] == '\n')
            ++consumed;
    }
    line = Bytes(m_buffer).substr(m_used, length);
    m_used += consumed;
    m_lineOffset = m_position;
    m_position += static_cast<qint64>(consumed);
    return consumed > 0;
}

bool LineReader::readMore()
{
    m_buffer.erase(0, std::exchange(m_used, 0));
    const qint64 kept = std::ssize(m_buffer);
    const qint64 wanted = std::max(m_chunkSize, std::min(kept, megabyte));
    m_buffer.resize(static_cast<size_t>(kept + wanted));
    const qint64 got = m_file.read(&m_buffer[static_cast<size_t>(kept)], wanted);
    if (got < 0)
        failToRead(m_file);
    m_buffer.resize(static_cast<size_t>(kept + got));
    return got > 0;
}

qint64 lineNumberAt(const InputFile& file, qint64 offset)
{
    LineReader reader(file, 0, offset);
    qint64 number = 1;
    for (Bytes line; reader.position() < offset && reader.next(line);)
        ++number;
    return number;
}

} // namespace engine
