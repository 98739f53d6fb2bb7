#include "engine/system/memory.h"

#include <mach/mach.h>

namespace engine {

// macOS has no such limit for a process. The heaps of JavaScript and Java still have their own.
void capMemory(qint64 /*bytes*/) {}

qint64 memoryInUse()
{
    task_vm_info_data_t info{};
    mach_msg_type_number_t count = TASK_VM_INFO_COUNT;
    task_info(mach_task_self(), TASK_VM_INFO, reinterpret_cast<task_info_t>(&info), &count);
    return static_cast<qint64>(info.phys_footprint);
}

void preferHugePages(char* /*bytes*/, qint64 /*size*/) {}

} // namespace engine
