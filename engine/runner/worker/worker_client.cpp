#include "engine/runner/worker/worker_client.h"

#include "engine/languages/registry.h"
#include "engine/runner/worker/confinement_proof.h"
#include "engine/runner/worker/protocol.h"
#include "engine/runner/worker/worker.h"
#include "engine/system/locale.h"
#include "engine/system/process.h"
#include "engine/system/text.h"

#include <QEventLoop>
#include <QPointer>

namespace engine {
namespace {

// The worker's own folder holds these two, and the scratch folder of the run in progress.
constexpr auto keptName = "kept";
constexpr auto outputName = "output";

} // namespace

WorkerClient::WorkerClient(QString program, QObject* parent)
    : QObject(parent), m_program(std::move(program))
{
    m_grace.setSingleShot(true);
    m_grace.setInterval(std::chrono::seconds(5));
    m_grace.callOnTimeout(this, [this] {
        if (m_isBusyWithDropped) {
            killWorker();
            sendRequest();
        }
    });
}

WorkerClient::~WorkerClient()
{
    killWorker();
    if (m_scratch)
        removeTree(workerPath());
}

QString WorkerClient::workerPath(const QString& name) const
{
    return QDir::cleanPath(m_scratch->filePath("worker/" + name));
}

void WorkerClient::keepWarm()
{
    m_keepsWarm = true;
    if (m_needs.language.isEmpty())
        m_needs.language = defaultLanguage().traits().id;
    std::ignore = catchFailure([this] { startWorker(); }); // The next run says what is wrong.
}

void WorkerClient::changeAuthor()
{
    drop();
    if (!m_scratch || !languageOf({.language = m_needs.language}).traits().reachesSystem)
        return;
    killWorker();
    removeTree(workerPath());
}

void WorkerClient::startWorker()
{
    if (m_worker != nullptr)
        return;
    if (!m_scratch || !QFile::exists(m_scratch->path())) // Something may have tidied /tmp.
        m_scratch = std::make_shared<ScratchFolder>();
    // A worker prepares its runtime before it is confined, so it must not meet a job's links.
    if (!holdsOnlyPlainFiles(workerPath(keptName)))
        removeTree(workerPath(keptName));
    makeFolder(workerPath(keptName));

    const bool confines = m_confines
        ? *m_confines
        : isConfined(languageOf({.language = m_needs.language}), m_program);
    m_worker = new ProcessGroup(
        confines ? std::optional(Allowance{m_needs.paths, workerPath()}) : std::nullopt, this);
    connect(m_worker, &QProcess::readyReadStandardOutput, this, &WorkerClient::readMessages);
    const auto died = [this, worker = QPointer(m_worker)] {
        if (worker != nullptr && worker == m_worker)
            takeDeath();
    };
    connect(m_worker, &QProcess::finished, this, died, Qt::QueuedConnection);
    connect(m_worker, &QProcess::errorOccurred, this, died, Qt::QueuedConnection);
    m_worker->start(m_program, {workerArgument});
    m_worker->write(encodeFrame(WorkerSetup{m_scratch->path(), workerPath(), workerPath(keptName),
                                            m_needs.language, m_needs.paths, currentLocale(),
                                            confines, m_needs.steps}));
    m_worker->waitForBytesWritten(); // So that it gets going while this process is still starting.
}

void WorkerClient::killWorker()
{
    m_isBusyWithDropped = false;
    ProcessGroup* worker = std::exchange(m_worker, nullptr);
    if (worker == nullptr)
        return;
    worker->disconnect(this);
    worker->killAll();
    worker->deleteLater();
}

void WorkerClient::start(const Job& job, bool traced, std::optional<Stepping> stepping)
{
    drop();
    m_run = std::make_shared<Run>();
    m_run->job = job;
    m_run->stamp = DiskStamp(job);
    m_run->traced = traced;
    m_run->stepping = stepping;

    // A worker for a language that starts slowly is worth keeping, and can run the default one too.
    const Language& language = languageOf(job.program);
    const bool keepsLanguage = &language == &defaultLanguage() && m_worker != nullptr;
    const Needs needs{keepsLanguage ? m_needs.language : language.traits().id, job.pathsOnDisk(),
                      m_run->stamp, stepping.has_value()};
    if (needs != m_needs) {
        killWorker();
        m_needs = {language.traits().id, needs.paths, needs.stamp, needs.steps};
    }
    if (!m_isBusyWithDropped)
        sendRequest();
}

void WorkerClient::sendRequest()
{
    if (!isRunning())
        return;
    if (m_worker != nullptr
        && (m_worker->state() == QProcess::NotRunning || !QFile::exists(workerPath())))
        killWorker();
    const Result<void> sent = catchFailure([this] {
        startWorker();
        clearWorkerFolder();
        const QString scratch = workerPath(fill("run-%1", ++m_runs));
        makeFolder(scratch);
        makeFolder(workerPath(outputName));
        m_grace.start();
        m_worker->write(encodeFrame(Request{m_run->job, workerPath(outputName), scratch,
                                            m_run->traced, workerPath(keptName), currentLocale(),
                                            QDir::currentPath(), m_run->stepping}));
    });
    if (!sent) {
        QTimer::singleShot(0, this, [this, run = m_run, failure = sent.error()] {
            if (run == m_run)
                finish({.failure = failure});
        });
    }
}

void WorkerClient::drop()
{
    if (!isRunning())
        return;
    if (languageOf(m_run->job.program).traits().startsSlowly && m_grace.isActive()
        && m_worker != nullptr)
        m_isBusyWithDropped = true;
    else if (!m_isBusyWithDropped)
        killWorker();
    m_run.reset();
}

void WorkerClient::stop(const QString& reason)
{
    if (!isRunning())
        return;
    killWorker();
    finish({.failure = Failure{.message = reason}});
}

RunPtr WorkerClient::runToEnd(const Job& job, bool traced, std::optional<Stepping> stepping)
{
    QEventLoop loop;
    RunPtr result;
    connect(this, &WorkerClient::finished, &loop, [&](const RunPtr& run) {
        result = run;
        loop.quit();
    });
    start(job, traced, stepping);
    loop.exec();
    return result;
}

void WorkerClient::readMessages()
{
    for (FrameSize size = 0; m_worker != nullptr;) {
        constexpr qint64 header = sizeof size;
        if (m_worker->peek(reinterpret_cast<char*>(&size), header) < header
            || m_worker->bytesAvailable() - header < size)
            return;
        m_worker->skip(header);
        std::optional<Message> message
            = size > 0 ? decodePayload(m_worker->read(size)) : std::nullopt;
        if (!message)
            return takeDeath();
        if (auto* outcome = std::get_if<Outcome>(&*message))
            takeOutcome(std::move(*outcome));
        else if (const auto* text = std::get_if<QString>(&*message);
                 text != nullptr && !m_isBusyWithDropped)
            emit logged(*text);
        else if (const auto* progress = std::get_if<Progress>(&*message);
                 progress != nullptr && !m_isBusyWithDropped)
            emit progressed(*progress);
    }
}

void WorkerClient::takeDeath()
{
    const bool wasDropped = m_isBusyWithDropped;
    killWorker();
    if (wasDropped)
        return sendRequest();
    finish({.failure = Failure{.message = tr("The process that runs the job stopped unexpectedly"),
                               .advice = tr("The usual cause is a job that used up its memory.")}});
}

void WorkerClient::takeOutcome(Outcome outcome)
{
    const bool wasDropped = std::exchange(m_isBusyWithDropped, false);
    const bool lacksRuntime = outcome.failure && outcome.failure->kind == Failure::Kind::Tools;
    if (outcome.spoilsProcess)
        killWorker();
    if (outcome.spoilsProcess && m_keepsWarm && !lacksRuntime)
        QTimer::singleShot(0, this, &WorkerClient::keepWarm);
    wasDropped ? sendRequest() : finish(std::move(outcome));
}

void WorkerClient::finish(Outcome outcome)
{
    if (!isRunning())
        return;
    m_grace.stop();
    m_run->outcome = std::move(outcome);
    if (const auto taken
        = m_run->outcome.failure ? Result<void>() : catchFailure([this] { takeOutput(); });
        !taken)
        m_run->outcome.failure = taken.error();
    if (m_scratch)
        clearWorkerFolder();
    emit finished(std::exchange(m_run, nullptr));
}

/// This process is not confined. So it reads a job's files only once they are out of the job's
/// reach, and only if none of them leads anywhere else.
void WorkerClient::takeOutput()
{
    const QString folder = m_scratch->filePath(fill("output-%1", m_runs));
    if (!renameFolder(workerPath(outputName), folder) || !holdsOnlyPlainFiles(folder)) {
        removeTree(folder);
        fail(tr("The job removed its output folder, or put a link into it"));
    }
    m_run->outputFolder = folder;
    m_run->scratch = m_scratch;
}

void WorkerClient::clearWorkerFolder()
{

    for (const QString& name : QDir(workerPath()).entryList(everyEntry)) {
        if (name != keptName)
            removeTree(workerPath(name));
    }
}

} // namespace engine
