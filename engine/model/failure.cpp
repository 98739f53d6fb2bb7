#include "engine/model/failure.h"

#include "engine/model/limits.h"
#include "engine/system/text.h"

#include <QStringList>

namespace engine {
namespace {

QString placeText(const QString& file, int line)
{
    return file.isEmpty() ? fill(Tr::tr("  at line %1 of the job"), line)
                          : fill(Tr::tr("  at line %1 of %2"), line, file);
}

} // namespace

QString Failure::describe() const
{
    QStringList lines{message};
    if (!reason.isEmpty())
        lines.prepend(reason);
    if (!codeFile.isEmpty() || codeLine > 0)
        lines << placeText(codeFile, codeFile.isEmpty() ? codeLine : lineInFile);
    if (!task.isEmpty())
        lines << fill(Tr::tr("  in task %1"), task);
    if (inputLine > 0)
        lines << fill(Tr::tr("  on line %1 of %2: %3"), inputLine, inputFile, record);
    else if (!record.isEmpty())
        lines << fill(isOfScript ? Tr::tr("  on the input line %1") : Tr::tr("  on the key %1"),
                      record);
    for (size_t index = 1; index < problems.size(); ++index)
        lines << problems[index].message
              << placeText(problems[index].codeFile, problems[index].lineInFile);
    if (!advice.isEmpty())
        lines << advice;
    return lines.join(u'\n');
}

void fail(const QString& message, const QString& advice)
{
    throw FailureError({.message = message, .advice = advice});
}

void fail(const QString& message, Cause cause, const QString& advice)
{
    throw FailureError({.message = message, .advice = advice, .cause = cause});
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
                           limits::codeMemory / megabyte),
            .cause = Cause::OutOfMemory};
}

Failure timedOut(qint64 milliseconds)
{
    return {.message = fill("Timed out after %1 secs",
                            QString::number(static_cast<double>(milliseconds) / 1000)),
            .advice = Tr::tr("The code went on for too long without reading a record or a value. "
                             "Look for a loop that never ends, or raise mapreduce.task.timeout."),
            .cause = Cause::TimedOut};
}

} // namespace engine
