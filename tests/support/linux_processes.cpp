#include "tests/support/jobs.h"
#include "tests/support/processes.h"

#include <csignal>

#include <seccomp.h>

QList<qint64> childrenOf(qint64 process)
{
    QList<qint64> children;
    for (const QString& child : QString(readFile(QString("/proc/%1/task/%1/children").arg(process)))
                                    .split(u' ', Qt::SkipEmptyParts))
        children << child.toLongLong();
    return children;
}

bool isAlive(qint64 process)
{
    return !QFile::symLinkTarget(QString("/proc/%1/exe").arg(process)).isEmpty();
}

qint64 peakMegabytesOf(qint64 process)
{
    const QString status = readFile(QString("/proc/%1/status").arg(process));
    return status.section("VmHWM:", 1).simplified().section(u' ', 0, 0).toLongLong() / 1024;
}

bool endProcess(qint64 process, Ending how)
{
    const std::array numbers{SIGINT, SIGTERM, SIGKILL};
    return kill(static_cast<pid_t>(process), numbers.at(static_cast<size_t>(how))) == 0;
}

bool enforcesMemoryCap()
{
    return true;
}

void pretendThereIsNoConfinement()
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(ENOSYS),
                           seccomp_syscall_resolve_name("landlock_create_ruleset"), 0, nullptr);
    if (seccomp_load(filter) != 0)
        qFatal("Cannot filter system calls");
    seccomp_release(filter);
}
