#include "engine/system/process.h"

#include "engine/system/windows/app_container.h"
#include "engine/system/windows/handle.h"

#include <QCoreApplication>
#include <QPointer>

#include <fcntl.h>
#include <io.h>

namespace engine {

void onRequestToEnd(QObject& owner, const std::function<void()>& react)
{
    static const std::function<void()> reactIfAlive = [alive = QPointer(&owner), react] {
        if (alive != nullptr)
            react();
    };
    // Windows calls this on a thread of its own. If the console is being closed, it ends the
    // process as soon as the call returns, or after five seconds.
    SetConsoleCtrlHandler(
        [](DWORD request) -> BOOL {
            QMetaObject::invokeMethod(qApp, reactIfAlive, Qt::QueuedConnection);
            if (request == CTRL_CLOSE_EVENT)
                Sleep(INFINITE);
            return TRUE;
        },
        TRUE);
}

void ProcessGroup::formGroup(const std::optional<Allowance>& allowance)
{
    // Only this process holds the job object, so however it ends, Windows kills the group.
    m_group = Handle(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags
        = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(m_group.get(), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
    const auto container = allowance ? std::make_shared<AppContainer>(*allowance) : nullptr;
    setCreateProcessArgumentsModifier([container](CreateProcessArguments* arguments) {
        if (container)
            container->enclose(*arguments);
        arguments->flags = (arguments->flags & ~CREATE_NO_WINDOW) | DETACHED_PROCESS;
    });
    // A worker does nothing until it gets its first message, so it cannot get ahead of this.
    connect(this, &QProcess::started, this, [this] {
        m_leader = processId();
        const Handle leader(OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, m_leader));
        if (AssignProcessToJobObject(m_group.get(), leader.get()) == 0)
            kill();
    });
}

void ProcessGroup::killAll()
{
    TerminateJobObject(m_group.get(), 1);
    waitForFinished();
    setCreateProcessArgumentsModifier({}); // That takes back the rights to the inputs.
}

// The job object sees to the processes, and the next start of the program clears the folder.
void endWithOwnerOf(const QString& /*scratchFolder*/) {}

std::FILE* takeStandardOutput()
{
    // The first handle stays open, because Java's C library has a copy of its number. If it were
    // closed, that number could come to mean another file.
    HANDLE toParent = nullptr;
    HANDLE standard = GetStdHandle(STD_OUTPUT_HANDLE);
    DuplicateHandle(GetCurrentProcess(), standard, GetCurrentProcess(), &toParent, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    SetHandleInformation(standard, HANDLE_FLAG_INHERIT, 0);
    SetStdHandle(STD_OUTPUT_HANDLE, GetStdHandle(STD_ERROR_HANDLE));
    return _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(toParent), _O_BINARY), "wb");
}

} // namespace engine
