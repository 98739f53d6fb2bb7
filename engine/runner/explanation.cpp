#include "engine/runner/explanation.h"

#include "engine/languages/registry.h"
#include "engine/system/text.h"
#include <QRegularExpression>

namespace engine {
namespace {

/// Returns whether the code is in another language than its job's.
bool explainLanguage(Failure& failure, const Program& program)
{

    const QString listing = program.listing();
    const Language& own = languageOf(program);
    if (own.looksLikeIts(listing))
        return false;
    const auto other = std::ranges::find_if(
        languages(), [&](const Language* each) { return each->looksLikeIts(listing); });
    if (other == languages().end())
        return false;
    const Language::Traits& traits = (*other)->traits();
    failure.reason = fill(Tr::tr("This code is %1, but the job is set to %2."), traits.name,
                          own.traits().name);
    failure.advice = fill(Tr::tr("The name of a file with such code ends in %1."), traits.suffix);
    failure.arguments = QStringList{traits.id};
    failure.cause = Cause::OtherLanguage;
    failure.problems.clear();
    return true;
}

/// A Chinese input method types these in place of the marks that code needs.
void explainWideMarks(Failure& failure, const Program& program)
{
    static const QRegularExpression wide(
        R"([\x{FF01}-\x{FF0F}\x{FF1A}-\x{FF20}\x{FF3B}-\x{FF3E}\x{FF5B}-\x{FF5E}\x{3000}-\x{3002}\x{300A}\x{300B}\x{3010}\x{3011}\x{2018}\x{2019}\x{201C}\x{201D}])");
    const QString line = languageOf(program)
                             .bareCode(program.listing())
                             .section(u'\n', failure.codeLine - 1, failure.codeLine - 1);
    const QString mark = wide.match(line).captured();
    if (mark.isEmpty())
        return;
    const QString others = "、。《》【】‘’“”";
    const QString plain = others.contains(mark)
        ? QString(QString(",.<>[]''\"\"")[others.indexOf(mark)])
        : mark.normalized(QString::NormalizationForm_KC);
    failure.reason = mark == "\u3000"
        ? Tr::tr("This line has a full-width space. Type a plain space in its place.")
        : fill(Tr::tr("This line has the full-width mark %1 where code needs %2 . Type it again "
                      "with the input method set to English."),
               mark, plain);
}

void explainCode(Failure& failure, const Program& program)
{
    const bool neverStarted = failure.task.isEmpty() && failure.codeLine > 0;
    if (const int conflict = neverStarted ? program.lineOfConflict() : 0; conflict > 0) {
        failure = {.message = Tr::tr("These lines were changed both here and in the file"),
                   .advice = Tr::tr("Both versions are in the code. Keep the one that you want, "
                                    "and delete the other and the three lines of marks."),
                   .codeLine = conflict};
    } else if (neverStarted && !explainLanguage(failure, program)) {
        explainWideMarks(failure, program);
    }
    if (failure.cause != Cause::NegativePartition)
        return;
    static const QRegularExpression remainderOfHash(R"(hash[^;\n]*%)",
                                                    QRegularExpression::CaseInsensitiveOption);
    if (languageOf(program).bareCode(program.listing()).contains(remainderOfHash))
        failure.reason
            = Tr::tr("A hash can be negative, and then so is its remainder: -7 % 3 is -1.");
    else
        failure.cause = Cause::Other;
}

} // namespace

Failure explainFailure(Failure failure, const Program& program)
{
    const Language& language = languageOf(program);
    explainCode(failure, program);
    QStringList advice{failure.advice,
                       language.remedyFor(program, failure.cause, failure.arguments)};
    // The code may have tripped over a blank line or a header.
    if (failure.cause == Cause::BadRecord && failure.inputLine > 0
        && failure.record.trimmed().isEmpty())
        advice << Tr::tr("This line is blank.") << language.remedyFor(program, Cause::BlankRow, {});
    else if (failure.cause == Cause::BadRecord && failure.inputLine == 1)
        advice << Tr::tr("Check that the mapper splits at the separator that this file uses, and "
                         "whether this line is a header row.")
               << language.remedyFor(program, Cause::HeaderRow, {failure.record});
    advice.removeAll(QString());
    failure.advice = advice.join(u' ');

    if (failure.codeLine > 0) {
        const Program::Place place = program.placeOf(failure.codeLine);
        failure.codeFile = place.file;
        failure.lineInFile = place.line;
    }
    for (CodeProblem& problem : failure.problems) {
        const Program::Place place = program.placeOf(problem.codeLine);
        problem.codeFile = place.file;
        problem.lineInFile = place.line;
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
        : fill(Tr::tr(
                   "The job tried to read %1, and was kept from it: a job may read only the files "
                   "that it is given. Add it as an input, or as a cache file (--cache, or Files on "
                   "the Input tab), which a mapper or a reducer then opens by its name alone."),
               path);
    if (outcome.failure)
        outcome.failure->advice = (text + u' ' + outcome.failure->advice).trimmed();
    else
        outcome.findings.insert(outcome.findings.begin(), {Finding::Kind::KeptFromFile, text});
}

} // namespace engine
