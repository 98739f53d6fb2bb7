#include "engine/stages/shuffle/segment_store.h"

#include "engine/model/limits.h"
#include "engine/system/files.h"

namespace engine {

SegmentStore::SegmentStore(const QString& folder) : m_file(folder + "/segments") {}

SegmentStore::Extent SegmentStore::append(Bytes bytes)
{
    constexpr qint64 memoryLimit = 4 * megabyte;
    const std::scoped_lock lock(m_mutex);
    const Extent extent{std::ssize(m_memory) + m_fileSize, std::ssize(bytes)};
    if (!m_file.isOpen() && extent.offset + extent.size <= memoryLimit) {
        m_memory.append(bytes);
        return extent;
    }
    if (!m_file.isOpen())
        openFile(m_file, QIODevice::ReadWrite | QIODevice::Unbuffered);
    m_file.seek(m_fileSize);
    writeAll(m_file, bytes);
    m_fileSize += extent.size;
    return extent;
}

void SegmentStore::read(Extent extent, std::string& bytes)
{
    const std::scoped_lock lock(m_mutex);
    if (extent.offset < std::ssize(m_memory)) {
        bytes.assign(m_memory, extent.offset, extent.size);
        return;
    }
    bytes.resize(extent.size);
    if (!m_file.seek(extent.offset - std::ssize(m_memory))
        || m_file.read(bytes.data(), extent.size) != extent.size)
        failToRead(m_file);
}

} // namespace engine
