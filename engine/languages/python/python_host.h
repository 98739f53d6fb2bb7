#pragma once

#include "engine/languages/python/script_process.h"
#include "engine/model/program.h"
#include <QJsonObject>
#include <deque>

namespace engine {

/// What a script that runs in our own Python host tells besides. See shufflescope_host/channel.py.
class HostListener : public ScriptListener {
public:
    /// Whether the script is to report its lines, from its start or from its next input on.
    [[nodiscard]] virtual bool isWatched() const { return false; }
    /// Takes any message that ScriptListener has no function for.
    virtual void told(char /*kind*/, Bytes /*payload*/) {}
};

/// The kinds of those messages.
namespace told {
constexpr char atLine = 'L';
constexpr char busyAtLine = 'H';
constexpr char lostTrack = 'U';
constexpr char startedProcess = 'P';
constexpr char linesUnread = 'N';
constexpr char hasLines = 'K';
constexpr char steps = 'S';
} // namespace told

struct HostRequest {
    QString folder{};
    QStringList arguments{}; ///< The script's name comes first.
    std::map<QString, QString> environment{};
    bool isDetailed = false;   ///< Whether to tell which line of code prints each pair.
    bool hasVariables = false; ///< Whether steps come with them.
    bool onlyCompiles = false; ///< If so, all of the arguments are scripts.
    QString
        stepsFile{}; ///< If it is given, an mrjob script writes its steps there, and does not run.
};

/// The Python processes of one thread, which wait for scripts so that none has to wait for Python.
class PythonHosts {
public:
    /// Those of the calling thread. They live for as long as anyone keeps the result.
    [[nodiscard]] static std::shared_ptr<PythonHosts> ofThread();

    /// Makes sure that a host is ready. Its code is put in the folder.
    void prepare(const QString& keptFolder);
    /// Runs a script of the program, and returns its exit status. The listener may run another.
    /// Requires `prepare`.
    [[nodiscard]] int run(const Program& program, const HostRequest& request,
                          HostListener& listener);
    /// Whether a script that was given up may still be running, in any thread.
    [[nodiscard]] static bool hasStrays();

private:
    void startHost();

    QString m_codeFolder;
    std::deque<std::unique_ptr<ScriptProcess>> m_idle;
};

/// The environment of any of a job's processes, before its task's own variables.
[[nodiscard]] QProcessEnvironment environmentOfScripts();

} // namespace engine
