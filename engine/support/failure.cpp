#include "engine/support/failure.h"

#include "engine/support/limits.h"
#include "engine/support/text.h"

#include <QStringList>

namespace engine {

QString Failure::describe() const
{
    QStringList lines{message};
    if (codeLine > 0)
        lines << fill(Tr::tr("  at line %1 of the job"), codeLine);
    if (!task.isEmpty())
        lines << fill(Tr::tr("  in task %1"), task);
    if (inputLine > 0)
        lines << fill(Tr::tr("  on line %1 of %2: %3"), inputLine, inputFile, record);
    else if (!record.isEmpty())
        lines << fill(Tr::tr("  on the key %1"), record);
    if (!advice.isEmpty())
        lines << advice;
    return lines.join(u'\n');
}

void fail(const QString& message, const QString& advice)
{
    throw FailureError({.message = message, .advice = advice});
}

void refuse(const QString& message, const QString& advice)
{
    throw FailureError({.message = message, .advice = advice, .kind = Failure::Kind::Call});
}

Failure outOfMemory()
{
    return {.message = Tr::tr("The job ran out of memory"),
            .advice = fill(Tr::tr("Job code may use about %1 MB. Look for a list or a string that "
                                  "grows without end."),
                           limits::codeMemory / megabyte)};
}

} // namespace engine
