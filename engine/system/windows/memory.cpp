#include "engine/system/memory.h"

#include "engine/system/windows/handle.h"

#include <psapi.h>

namespace engine {

void capMemory(qint64 bytes)
{
    // This job object lies inside the one that the parent holds, and counts the job's children too.
    static const Handle job = [] {
        Handle made(CreateJobObjectW(nullptr, nullptr));
        AssignProcessToJobObject(made.get(), GetCurrentProcess());
        return made;
    }();
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_JOB_MEMORY;
    limits.JobMemoryLimit = bytes;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

qint64 memoryInUse()
{
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<qint64>(counters.PagefileUsage);
}

// Large pages need a right that only an administrator can give.
void preferHugePages(char* /*bytes*/, qint64 /*size*/) {}

} // namespace engine
