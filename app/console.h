#pragma once

#include "engine/documents/work_file.h"
#include "engine/model/failure.h"

#include <QCommandLineParser>

#include "engine/languages/common/language.h"
#include "lessons/lesson.h"
#include <optional>

namespace app {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(app)
};

enum ExitStatus { Succeeded = 0, Failed = 1, WrongCall = 2 };

void print(const QString& text);
void printError(const QString& text);

/// The status to end with: a command has failed if what it printed could not all be written.
[[nodiscard]] int finalStatus(int status);
/// Prints the failure and returns its exit status.
[[nodiscard]] int report(const engine::Failure& failure);
[[nodiscard]] int wrongCall(const QString& message);

/// Adds --help and parses. Gives an exit status if the call was wrong or only asked for help.
[[nodiscard]] std::optional<int> parse(QCommandLineParser& parser, const QStringList& arguments);

/// Gives an exit status if writing `target` would overwrite one of the user's files, or a file in
/// one of the user's folders, or is bound to fail. An empty target passes.
[[nodiscard]] std::optional<int> refuseUnsafeTarget(const QString& target,
                                                    const QStringList& usersPaths);
/// Writes the file, and returns an exit status.
[[nodiscard]] int save(const QString& path, const QByteArray& content);
[[nodiscard]] bool canBeOpened(const QString& lessonOrFile);

/// `parse` switches to the language that this names.
[[nodiscard]] QCommandLineOption languageOption();
[[nodiscard]] QCommandLineOption defineOption();
/// --main and --encoding, for `loadJob`.
[[nodiscard]] QList<QCommandLineOption> loadOptions();
/// --java and the like, which pick one of a lesson's programming languages.
[[nodiscard]] QList<QCommandLineOption> codeLanguageOptions();
/// The language that those options name, or else the lesson's first.
[[nodiscard]] const engine::Language& chosenLanguage(const QCommandLineParser& parser,
                                                     const lessons::Lesson& lesson);
/// Gives an exit status if the lesson has no code in that language.
[[nodiscard]] std::optional<int> refuseMissingLanguage(const QCommandLineParser& parser,
                                                       const lessons::Lesson& lesson);
/// --allow-unconfined, which counts only where the system cannot confine a job.
[[nodiscard]] QCommandLineOption allowUnconfinedOption();
/// Why a job is not run without that option.
[[nodiscard]] QString cannotConfine();

/// A job's code or a work file, with the choices that the options make.
[[nodiscard]] engine::Result<engine::Work> loadJob(const QCommandLineParser& parser,
                                                   const QString& path);
/// The values of -D.
[[nodiscard]] engine::Result<engine::Properties>
definedProperties(const QCommandLineParser& parser);

} // namespace app
