#include "engine/stages/output/committer.h"

#include "engine/model/failure.h"
#include "engine/model/files.h"
#include "engine/system/text.h"

#include <QDir>

namespace engine {

QString Committer::attemptPath(const AttemptId& attempt)
{
    return "_temporary/0/_temporary/" + attempt.name();
}

QString Committer::attemptFolder(const AttemptId& attempt) const
{
    return m_output + u'/' + attemptPath(attempt);
}

void Committer::commit(const AttemptId& attempt, const QStringList& names)
{
    const std::scoped_lock lock(m_mutex);
    for (const QString& name : names) {
        if (const auto [owner, isNew] = m_owners.emplace(name, attempt); !isNew) {
            fail(fill(Tr::tr("Two tasks commit a file called %1: %2 and %3"), name,
                      owner->second.name(), attempt.name()),
                 Tr::tr("Hadoop would let one replace the other, and lose its records. Put "
                        "task.partition into the name."));
        }
        const QString target = m_output + u'/' + name;
        makeFolder(QFileInfo(target).path());
        QFile file(attemptFolder(attempt) + u'/' + name);
        if (!file.rename(target))
            fail(fill(Tr::tr("Cannot write %1: %2"), target, file.errorString()));
    }
}

void Committer::abort(const AttemptId& attempt) const
{
    QDir(attemptFolder(attempt)).removeRecursively();
}

void Committer::commitJob() const
{
    QDir(m_output + "/_temporary").removeRecursively();
    QFile marker(m_output + "/_SUCCESS");
    openFile(marker, QIODevice::WriteOnly);
}

} // namespace engine
