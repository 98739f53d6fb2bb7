#include "engine/system/confinement.h"

#include "engine/system/linux/confinement_parts.h"

#include <QDirIterator>

#include <array>

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace engine {
namespace {

// Debian 12's headers stop at Landlock's second version.
constexpr quint64 truncateRight = 1U << 14U;
constexpr quint64 signalScope = 1U << 1U;
struct RulesetAttributes {
    quint64 fileRights = 0;
    quint64 networkRights = 0;
    quint64 scopes = 0;
};

constexpr quint64 readFileRights = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE;
constexpr quint64 readRights = readFileRights | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr quint64 writeFileRights = LANDLOCK_ACCESS_FS_WRITE_FILE | truncateRight;
constexpr quint64 writeRights = readRights | writeFileRights | LANDLOCK_ACCESS_FS_REMOVE_DIR
    | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG
    | LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_REFER;

/// Programs, libraries and facts about the machine. Of /etc and /proc there are only single
/// entries, since those two also hold passwords and other processes' arguments.
QStringList systemPaths()
{
    return QString("/bin /sbin /lib /lib64 /usr/bin /usr/sbin /usr/lib /usr/lib64 /usr/libexec "
                   "/usr/share /usr/local/bin /usr/local/lib /dev/zero /dev/random /dev/urandom "
                   "/etc/ld.so.cache /etc/localtime /etc/timezone /etc/passwd /etc/group "
                   "/etc/nsswitch.conf /etc/hosts /etc/crypto-policies /proc/self /proc/cpuinfo "
                   "/proc/meminfo /proc/stat /proc/cgroups /sys/devices/system/cpu /sys/fs/cgroup "
                   "/sys/kernel/mm")
        .split(u' ');
}

int landlockVersion()
{
    return static_cast<int>(
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
}

class Ruleset {
public:
    explicit Ruleset(int version)
    {
        const int rights = version == 1 ? 13 : (version == 2 ? 14 : 15);
        m_handled = (quint64{1} << rights) - 1;
        const RulesetAttributes attributes{m_handled, 0, version >= 6 ? signalScope : 0};
        m_handle = static_cast<int>(
            syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0));
    }
    ~Ruleset() { close(m_handle); }
    Q_DISABLE_COPY_MOVE(Ruleset)

    /// A path that does not exist is passed over.
    void allow(const QString& path, quint64 rights) const
    {
        if (!QFileInfo(path).isDir())
            rights &= readFileRights | writeFileRights;
        const landlock_path_beneath_attr rule{rights & m_handled,
                                              open(QFile::encodeName(path), O_PATH | O_CLOEXEC)};
        syscall(SYS_landlock_add_rule, m_handle, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
        close(rule.parent_fd);
    }

    [[nodiscard]] bool enforce() const
    {
        return syscall(SYS_landlock_restrict_self, m_handle, 0) == 0;
    }

private:
    quint64 m_handled = 0;
    int m_handle = -1;
};

/// Adds the links that a walk through the folder meets. One that leads back up would open all that
/// is beside the folder, and is left out.
void addLinksIn(const QString& folder, QStringList& links)
{
    const QString real = QFileInfo(folder).canonicalFilePath() + u'/';
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString target = entry.isSymLink() ? entry.canonicalFilePath() : QString();
        if (target.isEmpty() || target == "/" || real.startsWith(target + u'/')
            || (entry.isDir() && links.contains(target)))
            continue;
        links << target;
        if (entry.isDir())
            addLinksIn(target, links);
    }
}

/// Root keeps only its right to read other users' files, which the allowance still bounds.
bool dropCapabilities()
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> sets{};
    syscall(SYS_capget, &header, sets.data());
    const quint32 kept = sets[0].effective & (1U << CAP_DAC_READ_SEARCH);
    sets = {{{kept, kept, 0}, {}}};
    return syscall(SYS_capset, &header, sets.data()) == 0;
}

} // namespace

bool canConfine()
{
    return landlockVersion() > 0 && canFilterSystemCalls();
}

bool confinementNeedsProof()
{
    return false;
}

bool confineProcess(const Allowance& allowance, int newestLandlock)
{
    const int version = std::min(landlockVersion(), newestLandlock);
    const Ruleset rules(version);
    for (const QString& path : systemPaths())
        rules.allow(path, readRights);
    QStringList readable = allowance.readable + allowance.readableAsIs;
    for (const QString& path : allowance.readable)
        addLinksIn(path, readable);
    for (const QString& path : readable)
        rules.allow(path, readRights);
    rules.allow("/dev/null", writeRights);
    rules.allow(allowance.writableFolder, writeRights);
    startNotingRefusals();
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && rules.enforce() && dropCapabilities()
        && filterSystemCalls(version);
}

} // namespace engine
