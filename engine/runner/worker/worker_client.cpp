#include "engine/runner/worker/worker_client.h"

#include "engine/runner/worker/protocol.h"
#include "engine/runner/worker/worker.h"
#include "engine/system/locale.h"
#include "engine/system/text.h"

#include <QEventLoop>
#include <QPointer>
#include <QTimer>

namespace engine {

WorkerClient::WorkerClient(QString program, QObject* parent)
    : QObject(parent)
    , m_program(std::move(program))
    , m_scratchRoot(std::make_shared<QTemporaryDir>(QDir::tempPath() + "/shufflescope"))
{
    m_grace.setSingleShot(true);
    m_grace.setInterval(std::chrono::seconds(5));
    m_grace.callOnTimeout(this, [this] {
        if (m_dropped) {
            killWorker();
            sendRequest();
        }
    });
}

WorkerClient::~WorkerClient()
{
    killWorker();
}

void WorkerClient::warmUp()
{
    if (m_worker != nullptr || !m_scratchRoot->isValid())
        return;
    m_worker = new QProcess(this);
    m_worker->setStandardErrorFile(QProcess::nullDevice());
    connect(m_worker, &QProcess::readyReadStandardOutput, this, &WorkerClient::readMessages);
    const auto died = [this, worker = QPointer(m_worker)] {
        if (worker == nullptr || worker != m_worker)
            return;
        const bool wasDropped = m_dropped != nullptr;
        killWorker();
        if (wasDropped)
            return sendRequest();
        finish({.failure
                = Failure{.message = tr("The process that runs the job stopped unexpectedly"),
                          .advice = tr("The usual cause is a job that used up its memory.")}});
    };
    connect(m_worker, &QProcess::finished, this, died, Qt::QueuedConnection);
    connect(m_worker, &QProcess::errorOccurred, this, died, Qt::QueuedConnection);
    m_worker->start(m_program, {workerArgument, m_scratchRoot->path()});
}

void WorkerClient::killWorker()
{
    QProcess* worker = std::exchange(m_worker, nullptr);
    if (worker == nullptr)
        return;
    worker->disconnect(this);
    worker->kill();
    worker->waitForFinished();
    worker->deleteLater();
    m_dropped.reset();
}

Result<void> WorkerClient::prepareFolders(const QString& outputFolder)
{
    m_run->scratchRoot = m_scratchRoot;
    if (m_scratchRoot->isValid())
        m_run->scratch = std::make_unique<QTemporaryDir>(m_scratchRoot->filePath("run"));
    if (!m_run->scratch || !m_run->scratch->isValid())
        return tl::unexpected(Failure{fill(tr("Cannot create a folder in %1"), QDir::tempPath())});
    m_run->outputFolder
        = outputFolder.isEmpty() ? m_run->scratch->filePath("output") : outputFolder;
    return OutputClaim::create(m_run->outputFolder).map([this](std::unique_ptr<OutputClaim> claim) {
        m_claim = std::move(claim);
    });
}

void WorkerClient::start(const Job& job, bool traced, const QString& outputFolder)
{
    drop();
    m_run = std::make_shared<Run>();
    m_run->job = job;
    m_traced = traced;
    if (const Result<void> ready = prepareFolders(outputFolder); !ready) {
        QTimer::singleShot(0, this, [this, run = m_run, failure = ready.error()] {
            if (run == m_run)
                finish({.failure = failure});
        });
        return;
    }
    if (!m_dropped)
        sendRequest();
}

void WorkerClient::sendRequest()
{
    if (!isRunning() || !m_claim)
        return;
    if (m_worker != nullptr && m_worker->state() == QProcess::NotRunning)
        killWorker();
    warmUp();
    m_grace.start();
    m_worker->write(encodeFrame(Request{m_run->job, QDir(m_run->outputFolder).absolutePath(),
                                        m_run->scratch->path(), m_traced, m_scratchRoot->path(),
                                        currentLocale()}));
}

void WorkerClient::drop()
{
    if (!isRunning())
        return;
    if (!m_dropped && m_claim && m_run->job.isJava && m_grace.isActive()
        && m_run->outputFolder.startsWith(m_scratchRoot->path()))
        m_dropped = m_run;
    else if (!m_dropped)
        killWorker();
    m_claim.reset();
    m_run.reset();
}

void WorkerClient::stop(const QString& reason)
{
    if (!isRunning())
        return;
    killWorker();
    finish({.failure = Failure{.message = reason}});
}

RunPtr WorkerClient::runToEnd(const Job& job, bool traced, const QString& outputFolder)
{
    QEventLoop loop;
    RunPtr result;
    connect(this, &WorkerClient::finished, &loop, [&](const RunPtr& run) {
        result = run;
        loop.quit();
    });
    start(job, traced, outputFolder);
    loop.exec();
    return result;
}

void WorkerClient::readMessages()
{
    for (FrameSize size = 0; m_worker != nullptr;) {
        constexpr qint64 header = sizeof size;
        if (m_worker->peek(reinterpret_cast<char*>(&size), header) < header
            || m_worker->bytesAvailable() < header + size)
            return;
        m_worker->skip(header);
        Message message = decodePayload(m_worker->read(size));
        auto* outcome = std::get_if<Outcome>(&message);
        const bool isWanted = m_dropped == nullptr;
        if (outcome != nullptr && outcome->spoilsProcess)
            killWorker();
        if (!isWanted && outcome != nullptr) {
            m_dropped.reset();
            sendRequest();
        } else if (outcome != nullptr) {
            finish(std::move(*outcome));
        } else if (const auto* text = std::get_if<QString>(&message); isWanted && text != nullptr) {
            emit logged(*text);
        } else if (isWanted) {
            emit progressed(std::get<Progress>(message));
        }
    }
}

void WorkerClient::finish(Outcome outcome)
{
    if (!isRunning())
        return;

    if (!outcome.failure)
        m_claim->keep();
    m_claim.reset();
    m_run->outcome = std::move(outcome);
    emit finished(std::exchange(m_run, nullptr));
}

} // namespace engine
