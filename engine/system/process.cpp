#include "engine/system/process.h"

#include "engine/system/files.h"
#include "engine/system/scratch_folder.h"

#include <QRegularExpression>
#include <QSocketNotifier>

#include <csignal>

#include <fcntl.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

namespace engine {

void surviveFailedWrites()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void onRequestToEnd(QObject& owner, const std::function<void()>& react)
{
    static const int requests = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    auto* notifier = new QSocketNotifier(requests, QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, &owner, [react] {
        eventfd_t count = 0;
        eventfd_read(requests, &count);
        react();
    });
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        std::signal(number, [](int) { eventfd_write(requests, 1); });
}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

std::unique_ptr<QThread> startThread(const std::function<void()>& work)
{
    std::unique_ptr<QThread> thread(QThread::create(work));
    thread->setStackSize(8 << 20);
    thread->start();
    return thread;
}

ProcessGroup::ProcessGroup(QObject* parent) : QProcess(parent)
{
    static const QRegularExpression harmless(
        "^(PATH|HOME|USER|LOGNAME|TZ|LANG|LANGUAGE|LC_.*|LD_LIBRARY_PATH|XDG_(CACHE|CONFIG)_HOME"
        "|(JAVA|HADOOP)_HOME|HADOOP_(CLASSPATH|USER_NAME)|(A|UB)SAN_OPTIONS)$");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (!name.contains(harmless))
            environment.remove(name);
    }
    setProcessEnvironment(environment);
    setStandardErrorFile(nullDevice());
    setChildProcessModifier([] {
        setsid();
        // What the user's shell had open is no business of the job's.
        close_range(STDERR_FILENO + 1, std::numeric_limits<int>::max(), CLOSE_RANGE_CLOEXEC);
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
    closefrom(0);
    ScratchFolder::waitUntilAbandoned(scratchFolder);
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

} // namespace engine
