#include "engine/system/confinement.h"
#include "engine/system/windows/handle.h"
#include "tests/support/processes.h"

#include <psapi.h>
#include <tlhelp32.h>

using engine::Handle;

QList<qint64> childrenOf(qint64 process)
{
    const Handle all(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    QList<qint64> children;
    PROCESSENTRY32W entry{};
    entry.dwSize = sizeof entry;
    for (BOOL more = Process32FirstW(all.get(), &entry); more != 0;
         more = Process32NextW(all.get(), &entry)) {
        if (entry.th32ParentProcessID == process
            && QString::fromWCharArray(entry.szExeFile) != "conhost.exe")
            children << entry.th32ProcessID;
    }
    return children;
}

bool isAlive(qint64 process)
{
    const Handle handle(OpenProcess(SYNCHRONIZE, FALSE, process));
    return handle != nullptr && WaitForSingleObject(handle.get(), 0) == WAIT_TIMEOUT;
}

qint64 peakMegabytesOf(qint64 process)
{
    const Handle handle(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, process));
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(handle.get(), &counters, sizeof counters);
    return static_cast<qint64>(counters.PeakWorkingSetSize >> 20U);
}

bool endProcess(qint64 process, Ending how)
{
    const Handle handle(OpenProcess(PROCESS_TERMINATE, FALSE, process));
    return how == Ending::Kill && TerminateProcess(handle.get(), STATUS_CONTROL_C_EXIT) != 0;
}

bool enforcesMemoryCap()
{
    return GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") == nullptr;
}

void pretendThereIsNoConfinement()
{
    if (engine::canConfine())
        qFatal("This test needs a system that cannot confine a job, as Wine is");
}
