#include "engine/system/process.h"

#include "engine/system/files.h"

#include <QFileInfo>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

namespace engine {
namespace {

#ifdef CLOSE_RANGE_CLOEXEC
void closeOnExecFrom(int first)
{
    close_range(first, std::numeric_limits<int>::max(), CLOSE_RANGE_CLOEXEC);
}

void closeFrom(int first)
{
    closefrom(first);
}
#else
void closeOnExecFrom(int first)
{
    for (int file = first; file < getdtablesize(); ++file)
        fcntl(file, F_SETFD, FD_CLOEXEC);
}

void closeFrom(int first)
{
    for (int file = first; file < getdtablesize(); ++file)
        close(file);
}
#endif

} // namespace

void onRequestToEnd(QObject& owner, const std::function<void()>& react)
{
    static std::array<int, 2> requests{};
    if (pipe(requests.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(requests[0], QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, &owner, [react] {
        if (char request = 0; read(requests[0], &request, 1) == 1)
            react();
    });
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        std::signal(number, [](int) { std::ignore = write(requests[1], "!", 1); });
}

void ProcessGroup::formGroup(const std::optional<Allowance>& /*allowance*/)
{
    setChildProcessModifier([] {
        setsid();
        // What the user's shell had open is no business of the job's.
        closeOnExecFrom(STDERR_FILENO + 1);
    });
    connect(this, &QProcess::stateChanged, this,
            [this] { m_leader = std::max(m_leader, processId()); });
}

void ProcessGroup::killAll()
{
    // The first process dies first, so that it cannot start another after the group is killed.
    const auto leader = static_cast<pid_t>(std::max(m_leader, processId()));
    kill();
    if (leader > 1)
        ::kill(-leader, SIGKILL);
    waitForFinished();
    m_leader = 0;
}

void endWithOwnerOf(const QString& scratchFolder)
{
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);

    const pid_t group = getpid();
    if (fork() != 0)
        return;
    closeFrom(0);
    const int lock = open(QFile::encodeName(scratchFolder), O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    // A file system without locks gives no sign, so there the wait is for the folder to go.
    while (flock(lock, LOCK_EX) != 0 && QFileInfo::exists(scratchFolder))
        sleep(1);
    setpgid(0, 0);
    kill(-group, SIGKILL);
    for (int tries = 0; tries < 20 && QFileInfo::exists(scratchFolder); ++tries) {
        usleep(10'000); // The killed may still be finishing a write.
        removeTree(scratchFolder);
    }
    std::_Exit(0);
}

std::FILE* takeStandardOutput()
{
    std::FILE* toParent = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return toParent;
}

} // namespace engine
