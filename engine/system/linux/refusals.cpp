// The kernel tells only the caller that a file was refused, and jobs often swallow that: they catch
// the exception, or ignore the false from File.delete. So the program defines the C library's
// functions for paths itself, passes each call on, and notes the first that is refused.

#include "engine/system/confinement.h"
#include "engine/system/linux/confinement_parts.h"

#include <QFileInfo>

#include <atomic>
#include <cerrno>
#include <mutex>

#include <dlfcn.h>
#include <fcntl.h>

namespace engine {
namespace {

struct Refusals {
    std::atomic<bool> areNoted = false;
    std::mutex mutex;
    std::optional<Refusal> first;
};

Refusals& refusals()
{
    static Refusals all;
    return all;
}

void noteIfRefused(const char* path, bool isWrite)
{
    if (errno != EACCES || !refusals().areNoted)
        return;
    // Runtimes look round the machine by themselves, and do without what they cannot read.
    const QString name = QFileInfo(QFile::decodeName(path)).absoluteFilePath();
    const std::scoped_lock lock(refusals().mutex);
    if (!refusals().first && !name.startsWith("/proc/") && !name.startsWith("/sys/"))
        refusals().first = {name, isWrite};
    errno = EACCES;
}

/// Calls the C library's function of this name. `Caller` gives each its own cached address.
template <typename Value, auto Caller, typename... Rest>
Value passOn(const char* name, bool isWrite, const char* path, Rest... rest)
{
    static const auto real
        = reinterpret_cast<Value (*)(const char*, Rest...)>(dlsym(RTLD_NEXT, name));
    const Value result = real(path, rest...);
    bool hasFailed = result == Value{};
    if constexpr (std::is_integral_v<Value>)
        hasFailed = result < 0;
    if (hasFailed)
        noteIfRefused(path, isWrite);
    return result;
}

} // namespace

void startNotingRefusals()
{
    refusals().areNoted = true;
}

std::optional<Refusal> takeRefusal()
{
    const std::scoped_lock lock(refusals().mutex);
    return std::exchange(refusals().first, std::nullopt);
}

int watchedOpen(const char* path, int flags, mode_t mode) __asm__("open64");
int watchedOpen(const char* path, int flags, mode_t mode)
{
    return passOn<int, watchedOpen>("open64", (flags & O_ACCMODE) != O_RDONLY, path, flags, mode);
}

void* watchedList(const char* path) __asm__("opendir");
void* watchedList(const char* path)
{
    return passOn<void*, watchedList>("opendir", false, path);
}

int watchedMakeFolder(const char* path, mode_t mode) __asm__("mkdir");
int watchedMakeFolder(const char* path, mode_t mode)
{
    return passOn<int, watchedMakeFolder>("mkdir", true, path, mode);
}

int watchedRename(const char* path, const char* target) __asm__("rename");
int watchedRename(const char* path, const char* target)
{
    return passOn<int, watchedRename>("rename", true, path, target);
}

int watchedRemove(const char* path) __asm__("remove");
int watchedRemove(const char* path)
{
    return passOn<int, watchedRemove>("remove", true, path);
}

int watchedUnlink(const char* path) __asm__("unlink");
int watchedUnlink(const char* path)
{
    return passOn<int, watchedUnlink>("unlink", true, path);
}

} // namespace engine
