#include "engine/languages/python/script_process.h"

#include "engine/model/failure.h"
#include "engine/model/limits.h"
#include "engine/system/text.h"

namespace engine {

ScriptProcess::ScriptProcess(const QStringList& words, const QString& folder,
                             const QProcessEnvironment& environment)
{
    m_process->setWorkingDirectory(folder);
    m_process->setProcessEnvironment(environment);
    m_process->start(words.front(), words.mid(1));
    if (!m_process->waitForStarted())
        fail(fill("Cannot run program \"%1\": %2", words.front(), m_process->errorString()));
}

ScriptProcess::~ScriptProcess()
{
    // On older kernels a confined worker may signal no process, and QProcess would wait for it. The
    // worker's parent ends it instead.
    if (!hangUp() && !m_process->waitForFinished(8 * pollMs))
        m_process.release()->setParent(nullptr);
}

bool ScriptProcess::hangUp()
{
    m_process->closeWriteChannel();
    if (hasEnded() || m_process->waitForFinished(4 * pollMs))
        return true;
    m_process->kill();
    return false;
}

int ScriptProcess::status() const
{
    constexpr int afterSignal = 128;
    return m_process->exitCode()
        + (m_process->exitStatus() == QProcess::CrashExit ? afterSignal : 0);
}

int ScriptProcess::run(ScriptListener& listener)
{
    // What it prints waits until there is much of it, so that a small job's trace does not depend
    // on the timing of two processes.
    constexpr qint64 mostWaiting = 256 * kilobyte;

    bool isOpen = true;
    for (;;) {
        while (isOpen && !hasEnded() && m_process->bytesToWrite() < mostWaiting / 4) {
            const Bytes lines = listener.nextLines();
            m_process->write(lines.data(), std::ssize(lines));
            if (isOpen = !lines.empty(); !isOpen)
                m_process->closeWriteChannel();
        }
        const bool isFeeding = m_process->bytesToWrite() > 0;
        if (isFeeding ? m_process->waitForBytesWritten(pollMs)
                      : m_process->waitForReadyRead(pollMs))
            listener.isAlive(isFeeding);
        listener.complained(bytesOf(m_process->readAllStandardError()));
        if (hasEnded() || m_process->bytesAvailable() >= mostWaiting)
            listener.printed(bytesOf(m_process->readAllStandardOutput()));
        if (hasEnded())
            return status();
        listener.checkTime();
    }
}

} // namespace engine
