#pragma once

#include "engine/model/failure.h"
#include "engine/stages/request.h"

#include <QCommandLineParser>

#include <optional>

namespace app {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(app)
};

enum ExitStatus { Succeeded = 0, Failed = 1, WrongCall = 2 };

void print(const QString& text);
void printError(const QString& text);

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
/// --main and --encoding, for `readJob`.
[[nodiscard]] QList<QCommandLineOption> javaOptions();
/// A work file's name does not show that it holds Java, which cannot be confined.
[[nodiscard]] QCommandLineOption allowJavaOption();
[[nodiscard]] QString javaNotAllowed();
/// The code in a JavaScript file, a Java file, a source folder or a jar.
[[nodiscard]] engine::Result<engine::Job> readJob(const QCommandLineParser& parser,
                                                  const QString& path);
/// The values of -D.
[[nodiscard]] engine::Result<engine::Properties>
definedProperties(const QCommandLineParser& parser);

} // namespace app
