#include "engine/runner/worker/worker.h"

#include "engine/languages/registry.h"
#include "engine/runner/runner.h"
#include "engine/runner/task_pool.h"
#include "engine/runner/worker/protocol.h"
#include "engine/system/confinement.h"
#include "engine/system/locale.h"
#include "engine/system/memory.h"
#include "engine/system/process.h"
#include "engine/system/text.h"

namespace engine {
namespace {

/// Ends the process if the parent has gone.
template <typename Wanted> Wanted receive()
{
    FrameSize size = 0;
    if (std::fread(&size, sizeof size, 1, stdin) != 1)
        std::_Exit(0);
    QByteArray payload(size, Qt::Uninitialized);
    const auto message
        = std::fread(payload.data(), size, 1, stdin) == 1 ? decodePayload(payload) : std::nullopt;
    if (!message)
        std::_Exit(0);
    return std::get<Wanted>(*message);
}

void sendTo(std::FILE* frames, const Message& message)
{
    const QByteArray frame = encodeFrame(message);
    std::fwrite(frame.constData(), 1, frame.size(), frames);
    std::fflush(frames);
}

} // namespace

void serveAsWorker()
{
    const auto setup = receive<WorkerSetup>();
    endWithOwnerOf(setup.scratchFolder);
    const auto send
        = [frames = takeStandardOutput()](const Message& message) { sendTo(frames, message); };

    const Language& language = *languageNamed(setup.language);
    useLocale(setup.locale);
    Allowance allowance{setup.readable, setup.ownFolder};
    (language.traits().namesRuntimeLinks ? allowance.readableAsIs : allowance.readable)
        += language.prepareWorker(setup.keptFolder);
    qputenv("TMPDIR", QFile::encodeName(setup.ownFolder));
    if (setup.confines && !confineProcess(allowance)) {
        std::ignore = receive<Request>();
        send(Outcome{.failure = Failure{Tr::tr(
                         "The job was not run, since its process could not be confined")},
                     .spoilsProcess = true});
        std::_Exit(1);
    }

    // Job code gets its share on top of the buffers, each of which needs its size again to sort.
    const auto allowBuffers = [&](qint64 bytes) {
        capMemory(limits::codeMemory * language.traits().memoryShares
                  + 2 * bytes * TaskPool::mostThreads());
    };
    const RunListener listener{
        .onProgress = send,
        .onLog = send,
        .beforeJob = [&](const Settings& settings) { allowBuffers(settings.bufferBytes); },
        .onStuck =
            [&](const Failure& failure) {
                send(Outcome{.failure = failure, .spoilsProcess = true});
            }};
    [[maybe_unused]] const std::shared_ptr<void> warm
        = language.warmUp(setup.keptFolder, setup.steps);
    for (;;) {
        const auto request = receive<Request>();
        useLocale(request.locale);
        allowBuffers(0);
        send(runRequest(request, listener));
    }
}

} // namespace engine
