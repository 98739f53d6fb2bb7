#include "engine/system/process.h"

#include <QRegularExpression>

namespace engine {

std::unique_ptr<QThread> startThread(const std::function<void()>& work)
{
    std::unique_ptr<QThread> thread(QThread::create(work));
    thread->setStackSize(8 << 20);
    thread->start();
    return thread;
}

ProcessGroup::ProcessGroup(const std::optional<Allowance>& allowance, QObject* parent)
    : QProcess(parent)
{
    static const QRegularExpression harmless(
        "^(PATH|HOME|USER|LOGNAME|TZ|LANG|LANGUAGE|LC_.*|LD_LIBRARY_PATH|XDG_(CACHE|CONFIG)_HOME"
        "|(JAVA|HADOOP)_HOME|HADOOP_(CLASSPATH|USER_NAME)|(A|UB)SAN_OPTIONS"
        // Windows itself needs these, and spells them in any letter case.
        "|(?i)PATH(EXT)?|SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|TE?MP|USER(NAME|PROFILE)|(LOCAL)?"
        "APPDATA)$");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (!name.contains(harmless))
            environment.remove(name);
    }
    setProcessEnvironment(environment);
    setStandardErrorFile(nullDevice());
    formGroup(allowance);
}

} // namespace engine
