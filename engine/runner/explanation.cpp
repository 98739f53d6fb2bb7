#include "engine/runner/explanation.h"

#include "engine/languages/registry.h"
#include "engine/system/text.h"

namespace engine {

Failure explainFailure(Failure failure, const Program& program)
{
    const Language& language = languageOf(program);
    QStringList advice{failure.advice, language.remedyFor(failure.cause, failure.arguments)};
    // The code may have tripped over a blank line or a header.
    if (failure.cause == Cause::BadRecord && failure.inputLine > 0
        && failure.record.trimmed().isEmpty())
        advice << Tr::tr("This line is blank.") << language.remedyFor(Cause::BlankRow, {});
    else if (failure.cause == Cause::BadRecord && failure.inputLine == 1)
        advice << Tr::tr("Check that the mapper splits at the separator that this file uses, and "
                         "whether this line is a header row.")
               << language.remedyFor(Cause::HeaderRow, {failure.record});
    advice.removeAll(QString());
    failure.advice = advice.join(u' ');

    if (failure.codeLine > 0) {
        const Program::Place place = program.placeOf(failure.codeLine);
        failure.codeFile = place.file;
        failure.lineInFile = place.line;
    }
    return failure;
}

void explainRefusal(const Refusal& refusal, Outcome& outcome)
{
    const QString path = shortened(refusal.path, 300);
    const QString text = refusal.isWrite
        ? fill(Tr::tr("The job tried to change %1, and was kept from it: a job may write only to "
                      "its output and to its working folder."),
               path)
        : fill(
            Tr::tr("The job tried to read %1, and was kept from it: a job may read only the files "
                   "that it is given. Add it as an input, or as a cache file (--cache, or Files on "
                   "the Input tab), which a mapper or a reducer then opens by its name alone."),
            path);
    if (outcome.failure)
        outcome.failure->advice = (text + u' ' + outcome.failure->advice).trimmed();
    else
        outcome.findings.insert(outcome.findings.begin(), {Finding::Kind::KeptFromFile, text});
}

} // namespace engine
