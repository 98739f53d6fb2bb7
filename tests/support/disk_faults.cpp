// A disk that fills up at a chosen moment. Linked into a test, or preloaded into the program, it
// stands between them and the C library. While DISK_FAULT is "3 /some/folder", the first three
// calls that write under that folder succeed, and all later ones fail for lack of space.

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <string>

#include <dlfcn.h>
#include <sys/stat.h>

namespace {

bool isFull(const std::string& path)
{
    static std::mutex mutex;
    static std::string known;
    static long left = 0;
    const char* fault = std::getenv("DISK_FAULT");
    const std::scoped_lock lock(mutex);
    if (const std::string now = fault == nullptr ? "" : fault; now != known) {
        known = now;
        left = std::strtol(now.c_str(), nullptr, 10);
    }
    std::error_code ignored;
    const bool fails = fault != nullptr
        && std::filesystem::absolute(path, ignored)
               .string()
               .starts_with(known.substr(known.find(' ') + 1))
        && left-- <= 0;
    errno = fails ? ENOSPC : errno;
    return fails;
}

bool isFull(int file)
{
    // Signal handlers write to pipes, and must not wait for the mutex or allocate memory.
    struct stat status{};
    if (fstat(file, &status) != 0 || !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)))
        return false;
    std::error_code ignored;
    return std::getenv("DISK_FAULT") != nullptr
        && isFull(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file), ignored)
                      .string());
}

template <typename Value, typename... Arguments>
Value real(const char* name, Arguments... arguments)
{
    return reinterpret_cast<Value (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

ssize_t faultyWrite(int file, const void* bytes, size_t size) __asm__("write");
ssize_t faultyWrite(int file, const void* bytes, size_t size)
{
    // A little less than was asked, so that a disk also fills up in the middle of a buffer.
    const bool isShort = size > 200 && file > 2 && std::getenv("DISK_FAULT") != nullptr;
    return isFull(file) ? -1 : real<ssize_t>("write", file, bytes, isShort ? size - 100 : size);
}

int faultySync(int file) __asm__("fsync");
int faultySync(int file)
{
    return isFull(file) ? -1 : real<int>("fsync", file);
}

int faultyMakeFolder(const char* path, mode_t mode) __asm__("mkdir");
int faultyMakeFolder(const char* path, mode_t mode)
{
    return isFull(path) ? -1 : real<int>("mkdir", path, mode);
}

int faultyRename(const char* from, const char* to) __asm__("rename");
int faultyRename(const char* from, const char* to)
{
    return isFull(to) ? -1 : real<int>("rename", from, to);
}

int faultyLink(int fromFolder, const char* from, int toFolder, const char* to,
               int flags) __asm__("linkat");
int faultyLink(int fromFolder, const char* from, int toFolder, const char* to, int flags)
{
    return isFull(to) ? -1 : real<int>("linkat", fromFolder, from, toFolder, to, flags);
}
