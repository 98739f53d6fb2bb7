#include "engine/languages/python/python_host.h"

#include "engine/languages/python/python_text.h"
#include "engine/languages/python/python_tools.h"
#include "engine/system/files.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>
#include <atomic>
#include <mutex>

namespace engine {

namespace {

constexpr Bytes messageMark{"\0\xffss\xfe", 5};

std::atomic<bool>& strayScripts()
{
    static std::atomic<bool> exist = false;
    return exist;
}

QByteArray encoded(const Program& program, const HostRequest& request, bool isWatched)
{
    QJsonObject linesBefore;
    QStringList imports;
    for (size_t index = 0; const int before : program.linesBeforeFiles()) {
        const CodeFile& file = program.files[index++];
        linesBefore[file.name] = before;
        if (file.name == request.arguments.front())
            imports = importsOf(file.text);
    }
    QJsonObject environment;
    for (const auto& [name, value] : request.environment)
        environment[name] = value;
    return QJsonDocument({{"folder", request.folder},
                          {"arguments", QJsonArray::fromStringList(request.arguments)},
                          {"environment", environment},
                          {"linesBefore", linesBefore},
                          {"imports", QJsonArray::fromStringList(imports)},
                          {"isDetailed", request.isDetailed},
                          {"hasVariables", request.hasVariables},
                          {"isWatched", isWatched},
                          {"onlyCompiles", request.onlyCompiles},
                          {"stepsFile", request.stepsFile}})
        .toJson(QJsonDocument::Compact);
}

/// One script's exchange with its host.
class HostTalk {
public:
    HostTalk(ScriptProcess& host, HostListener& listener)
        : m_host(host), m_listener(listener), m_isWatched(listener.isWatched())
    {
    }

    int run(const QByteArray& request)
    {
        send('R', bytesOf(request));
        QProcess& pipes = m_host.pipes();
        const QDeadlineTimer startDeadline(std::chrono::seconds(20));
        while (!m_status) {
            pipes.waitForReadyRead(ScriptProcess::pollMs);
            m_listener.complained(bytesOf(pipes.readAllStandardError()));
            m_unread += pipes.readAllStandardOutput();
            Bytes rest = bytesOf(m_unread);
            while (takeNext(rest)) {}
            m_unread = copyOf(rest);
            if (m_host.hasEnded()) {
                m_listener.printed(bytesOf(m_unread));
                return m_host.status();
            }
            if (!m_hasBegun && !startDeadline.hasExpired())
                m_listener.isAlive(true); // Python's own start is not the script's time.
            m_listener.checkTime();
        }
        return *m_status;
    }

private:
    void send(char kind, Bytes payload)
    {
        QByteArray message(1 + sizeof(quint32), kind);
        qToLittleEndian<quint32>(payload.size(), &message[1]);
        m_host.pipes().write(message.append(payload));
    }

    /// Takes the output before the next message, and that message if all of it has come.
    bool takeNext(Bytes& rest)
    {
        size_t start = rest.find(messageMark);
        if (start == Bytes::npos) // The output may end in the first bytes of a mark.
            start = rest.find('\0', rest.size() - std::min(rest.size(), messageMark.size() - 1));
        m_listener.printed(takeBytes(rest, start));
        constexpr size_t header = messageMark.size() + 1 + sizeof(quint32);
        if (rest.size() < header)
            return false;
        const char kind = rest[messageMark.size()];
        const auto size = qFromLittleEndian<quint32>(&rest[messageMark.size() + 1]);
        if (rest.size() < header + size)
            return false;
        take(kind, takeBytes(rest, header + size).substr(header));
        return true;
    }

    void take(char kind, Bytes payload)
    {
        m_hasBegun = true;
        switch (kind) {
        case 'W': {
            const Bytes lines = m_listener.nextLines();
            if (m_listener.isWatched() && !std::exchange(m_isWatched, true))
                send('T', {});
            return send('D', lines);
        }
        case 'B': return m_listener.isAlive(true);
        case 'E': return m_listener.complained(payload);
        case 'X': m_status = copyOf(payload).toInt(); return;
        default: return m_listener.told(kind, payload);
        }
    }

    ScriptProcess& m_host;
    HostListener& m_listener;
    bool m_isWatched;
    bool m_hasBegun = false;
    QByteArray m_unread;
    std::optional<int> m_status;
};

const PythonTools& neededPython()
{
    if (!PythonTools::inUse())
        throw FailureError(PythonTools::inUse().error());
    return *PythonTools::inUse();
}

} // namespace

QProcessEnvironment environmentOfScripts()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONUTF8", "1");
    environment.insert("PYTHONHASHSEED", "0"); // So that a set has the same order in every run.
    if (const Result<PythonTools>& python = PythonTools::inUse())
        environment.insert("PATH",
                           QFileInfo(python->executable).path() + QDir::listSeparator()
                               + environment.value("PATH"));
    return environment;
}

std::shared_ptr<PythonHosts> PythonHosts::ofThread()
{
    thread_local std::weak_ptr<PythonHosts> known;
    auto hosts = known.expired() ? std::make_shared<PythonHosts>() : known.lock();
    known = hosts;
    return hosts;
}

bool PythonHosts::hasStrays()
{
    return strayScripts();
}

void PythonHosts::prepare(const QString& keptFolder)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    m_codeFolder = keptFolder;
    for (const QString& name : filesUnder(":/shufflescope_host")) {
        if (const QString path = "/shufflescope_host/" + name; !QFile::exists(keptFolder + path))
            writeNew(keptFolder + path, readWhole(u':' + path));
    }
    if (m_idle.empty())
        startHost();
}

void PythonHosts::startHost()
{
    constexpr auto start = "import sys; sys.path[0] = sys.argv[1]; from shufflescope_host.serve "
                           "import serve; serve()";
    m_idle.push_back(std::make_unique<ScriptProcess>(
        QStringList{neededPython().executable, "-c", start, m_codeFolder}, QDir::rootPath(),
        environmentOfScripts()));
}

int PythonHosts::run(const Program& program, const HostRequest& request, HostListener& listener)
{
    if (m_idle.empty())
        startHost();
    std::unique_ptr<ScriptProcess> host = std::move(m_idle.front());
    m_idle.pop_front();
    auto givingUp = qScopeGuard([&] {
        if (!host->hangUp())
            strayScripts() = true;
    });
    const int status
        = HostTalk(*host, listener).run(encoded(program, request, listener.isWatched()));
    givingUp.dismiss();
    // Where a host ends with its script, the next ones get a head start.
    constexpr size_t spares = 3;
    while (host->hasEnded() && m_idle.size() < spares)
        startHost();
    if (!host->hasEnded())
        m_idle.push_front(std::move(host));
    return status;
}

} // namespace engine
