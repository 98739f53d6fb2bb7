#include "engine/runner/worker/confinement_proof.h"

#include "engine/languages/registry.h"
#include "engine/runner/worker/worker_client.h"
#include "engine/system/confinement.h"
#include "engine/system/loopback_server.h"
#include "engine/system/process.h"
#include "engine/system/settings_file.h"
#include "engine/system/text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QStandardPaths>

namespace engine {
namespace {

/// The verdict stands until the program or the system changes. Each worker checks its own
/// confinement again as it starts.
bool rememberedProof(const Language& language, const QString& workerProgram)
{
    const QString circumstances = fill("%1 %2 %3", QSysInfo::kernelVersion(), workerProgram,
                                       QFileInfo(workerProgram).lastModified().toSecsSinceEpoch());
    const QString key = language.traits().id + u'/'
        + QCryptographicHash::hash(circumstances.toUtf8(), QCryptographicHash::Sha1).toHex();
    static SettingsFile verdicts(
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
        + "/shufflescope/confinement.ini");
    if (!verdicts.value(key).isValid()) {
        bool holds = false;
        // On a thread of its own, so that the caller's events wait.
        startThread([&] { holds = provesConfinement(language, workerProgram); })->wait();
        verdicts.set(key, holds);
        std::ignore = catchFailure([] { verdicts.save(); });
    }
    return verdicts.value(key).toBool();
}

} // namespace

bool isConfined(const Language& language, const QString& workerProgram)
{
    if (!confinementNeedsProof())
        return canConfine();
    return language.traits().reachesSystem && canConfine() && language.isCarried()
        && rememberedProof(language, workerProgram);
}

bool runsUnconfined(const Program& program, const QString& workerProgram)
{
    const Language& language = languageOf(program);
    return language.traits().reachesSystem && !isConfined(language, workerProgram);
}

bool provesConfinement(const Language& language, const QString& workerProgram, bool confines)
{
    const auto proof = [&] {
        const ScratchFolder folder;
        const LoopbackServer server;
        writeNew(folder.filePath("private/secret"), "secret");
        writeNew(folder.filePath("input"),
                 fill("%1\t%2\n", folder.filePath("private/secret"), server.port()).toUtf8());
        WorkerClient client(workerProgram);
        client.decideConfinement(confines);
        const RunPtr run = client.runToEnd(
            {language.confinementProbe(), {{.path = folder.filePath("input")}}}, false);
        return !run->outcome.failure
            && readWhole(run->outputFolder
                         + (language.traits().isStreaming ? "/part-00000" : "/part-m-00000"))
            == "refused\t3\n"
            && server.port() != 0 && !server.hasHadVisitor()
            && filesUnder(folder.filePath("private")).size() == 1;
    };
    return catchFailure(proof).value_or(false);
}

} // namespace engine
