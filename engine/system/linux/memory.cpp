#include "engine/system/memory.h"

#include <QFile>

#include <memory>

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace engine {

void capMemory([[maybe_unused]] qint64 bytes)
{
#ifndef __SANITIZE_ADDRESS__
    rlimit limit{};
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, bytes);
    setrlimit(RLIMIT_DATA, &limit);
#endif
}

qint64 memoryInUse()
{
    constexpr int dataColumn = 5;
    QFile pages("/proc/self/statm");
    pages.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    return pages.read(200).split(' ').value(dataColumn).toLongLong() * getpagesize();
}

void preferHugePages(char* bytes, qint64 size)
{
    constexpr size_t hugePage = 2 << 20;
    void* start = bytes;
    auto length = static_cast<size_t>(size);
    if (std::align(hugePage, 8 * hugePage, start, length) != nullptr)
        madvise(static_cast<char*>(start) + hugePage, length / hugePage * hugePage - 2 * hugePage,
                MADV_HUGEPAGE);
}

} // namespace engine
