#include "engine/runner/worker/worker.h"

#include "engine/languages/javascript/js_job.h"
#include "engine/runner/runner.h"
#include "engine/runner/task_pool.h"
#include "engine/runner/worker/protocol.h"
#include "engine/system/locale.h"

#include <QDir>

#include <condition_variable>
#include <csignal>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#else
#include <fcntl.h>
#include <io.h>
#endif

namespace engine {
namespace {

void prepareProcess()
{
    // Ctrl-C reaches the whole process group, and it is for the parent to act on.
    std::signal(SIGINT, SIG_IGN);
#ifdef Q_OS_UNIX
    for (const int number : {SIGHUP, SIGPIPE, SIGXFSZ})
        std::signal(number, SIG_IGN);
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
#else
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

/// Allows job code its share on top of the buffers, each of which needs up to its size again to
/// sort. Java has a limit of its own, and keeps what it has taken.
void capMemory([[maybe_unused]] qint64 bufferBytes, [[maybe_unused]] bool hostsJava)
{
#if defined(Q_OS_UNIX) && !defined(__SANITIZE_ADDRESS__)
    rlimit limit{};
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_max,
                                      limits::codeMemory * (hostsJava ? 3 : 1)
                                          + bufferBytes * 2 * TaskPool::mostThreads());
    setrlimit(RLIMIT_DATA, &limit);
#endif
}

/// Java, and any program that a job starts, print to the standard output, so frames go to a copy.
std::FILE* takeStandardOutput()
{
    std::FILE* frames = fdopen(dup(fileno(stdout)), "wb");
    dup2(fileno(stderr), fileno(stdout));
    return frames;
}

void sendTo(std::FILE* frames, const Message& message)
{
    const QByteArray frame = encodeFrame(message);
    std::fwrite(frame.constData(), 1, frame.size(), frames);
    std::fflush(frames);
}

std::optional<Request> receive()
{
    FrameSize size = 0;
    if (std::fread(&size, sizeof size, 1, stdin) != 1)
        return std::nullopt;
    QByteArray payload(size, Qt::Uninitialized);
    if (std::fread(payload.data(), size, 1, stdin) != 1)
        return std::nullopt;
    return std::get<Request>(decodePayload(payload));
}

/// Holds the request that is running, from the thread that reads it until it is done.
class Inbox {
public:
    [[noreturn]] void listen(const QString& scratchFolder)
    {
        while (std::optional<Request> request = receive()) {
            const std::scoped_lock lock(m_mutex);
            m_request = std::move(request);
            m_arrived.notify_one();
        }
        const std::scoped_lock lock(m_mutex);
        if (m_request)
            QDir(m_request->outputFolder).removeRecursively();
        QDir(scratchFolder).removeRecursively();
        std::_Exit(0);
    }

    Request wait()
    {
        std::unique_lock lock(m_mutex);
        m_arrived.wait(lock, [this] { return m_request.has_value(); });
        return *m_request;
    }

    void done()
    {
        const std::scoped_lock lock(m_mutex);
        m_request.reset();
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::optional<Request> m_request;
};

} // namespace

void serveAsWorker(const QString& scratchFolder)
{
    prepareProcess();
    Inbox inbox;
    std::thread([&] { inbox.listen(scratchFolder); }).detach();
    [[maybe_unused]] const std::shared_ptr<void> warm = JsJob::warmUp();
    const auto send
        = [frames = takeStandardOutput()](const Message& message) { sendTo(frames, message); };
    bool hostsJava = false;
    const RunListener listener{
        .onProgress = send,
        .onLog = send,
        .beforeJob = [&](const Settings& settings) { capMemory(settings.bufferBytes, hostsJava); },
        .onStuck =
            [&](const Failure& failure) {
                send(Outcome{.failure = failure, .spoilsProcess = true});
            }};
    for (;;) {
        const Request request = inbox.wait();
        useLocale(request.language);
        hostsJava = hostsJava || request.job.isJava;
        capMemory(0, hostsJava);
        Outcome outcome = runRequest(request, listener);
        if (outcome.failure)
            QDir(request.outputFolder).removeRecursively();
        inbox.done();
        send(std::move(outcome));
    }
}

} // namespace engine
