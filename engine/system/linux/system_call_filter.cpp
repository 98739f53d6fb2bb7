#include "engine/system/linux/confinement_parts.h"

#include <QByteArrayList>

#include <cerrno>
#include <memory>

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace engine {
namespace {

/// These touch only the process itself, or files through Landlock's checks.
constexpr auto harmlessCalls
    = "read write readv writev pread64 pwrite64 preadv pwritev lseek close close_range dup dup2 "
      "dup3 "
      "pipe pipe2 sendfile copy_file_range splice fsync fdatasync ftruncate fallocate fadvise64 "
      "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
      "readlinkat getdents getdents64 getcwd chdir fchdir umask mkdir mkdirat rmdir unlink "
      "unlinkat "
      "rename renameat renameat2 link linkat symlink symlinkat creat "
      "mmap munmap mremap mprotect madvise msync mincore brk membarrier memfd_create get_mempolicy "
      "futex set_robust_list set_tid_address rseq arch_prctl prctl sched_yield sched_getaffinity "
      "sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min getpriority "
      "getcpu getrandom getrlimit setrlimit getrusage sysinfo uname times "
      "clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time alarm setitimer "
      "poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 "
      "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack pause "
      "restart_syscall getpid getppid gettid getpgrp getuid geteuid getresuid getgid getegid "
      "getresgid getgroups fork vfork execve wait4 waitid exit exit_group";

/// Landlock does not see these. They fail with a reason that says so; all other calls are "not
/// implemented", so that a library falls back on an older one.
constexpr auto forbiddenCalls
    = "socket truncate chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat "
      "futimesat setsid setpgid";

class Filter {
public:
    void add(quint32 action, const char* call, std::initializer_list<scmp_arg_cmp> conditions = {})
    {
        // Not every processor has every call.
        const int number = seccomp_syscall_resolve_name(call);
        m_isSound = m_isSound
            && (number < 0
                || seccomp_rule_add_array(m_filter.get(), action, number, conditions.size(),
                                          conditions.begin())
                    == 0);
    }

    /// If the bits `mask` of that argument, counted from 0, have this value.
    void allowIf(const char* call, unsigned argument, quint64 value, quint64 mask = 0xFFFFFFFF)
    {
        add(SCMP_ACT_ALLOW, call, {{argument, SCMP_CMP_MASKED_EQ, mask, value & mask}});
    }

    [[nodiscard]] bool enforce()
    {
        // Older kernels would otherwise turn on a guard against Spectre that slows all code.
        seccomp_attr_set(m_filter.get(), SCMP_FLTATR_CTL_SSB, 1);
        return m_isSound && seccomp_load(m_filter.get()) == 0;
    }

private:
    std::unique_ptr<void, void (*)(void*)> m_filter{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                    seccomp_release};
    bool m_isSound = m_filter != nullptr;
};

} // namespace

bool canFilterSystemCalls()
{
    return seccomp_api_get() >= 2;
}

bool filterSystemCalls(int landlockVersion)
{
    Filter filter;
    for (const QByteArray& call : QByteArray(harmlessCalls).split(' '))
        filter.add(SCMP_ACT_ALLOW, call);
    for (const QByteArray& call : QByteArray(forbiddenCalls).split(' '))
        filter.add(SCMP_ACT_ERRNO(EACCES), call);

    // Before its third version, Landlock lets a file be emptied by opening it for reading.
    for (const auto& [call, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
        filter.allowIf(call, flags, 0, O_TRUNC);
        filter.allowIf(call, flags, O_WRONLY, O_ACCMODE);
        filter.allowIf(call, flags, O_RDWR, O_ACCMODE);
    }
    // Before its sixth, it does not keep signals inside, so they may only go to this process.
    for (const char* call : {"kill", "tgkill"}) {
        if (landlockVersion >= 6)
            filter.add(SCMP_ACT_ALLOW, call);
        else
            filter.allowIf(call, 0, getpid());
    }
    filter.allowIf("clone", 0, 0, CLONE_NEWUSER | CLONE_PARENT);
    filter.allowIf("prlimit64", 0, 0);
    filter.allowIf("socketpair", 1, SOCK_STREAM, 0xF); // A pair for datagrams could send anywhere.
    for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
        filter.allowIf("fcntl", 1, command);
    for (const int request : {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX, TCGETS})
        filter.allowIf("ioctl", 1, request);
    return filter.enforce();
}

} // namespace engine
