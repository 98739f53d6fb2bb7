#pragma once

#include "engine/model/program.h"
#include <QStringList>

namespace engine {

// What can be told from the text of a script.

/// The suffixes of the files that a Streaming job has as code. Its other files are data.
[[nodiscard]] const QStringList& scriptSuffixes();
/// Null if the program has no such file.
[[nodiscard]] const CodeFile* fileNamed(const Program& program, const QString& name);
/// Whether a command's word, such as `/usr/bin/python3.9`, names Python.
[[nodiscard]] bool isPython(const QString& word);
/// The program and the arguments in the script's `#!` line, without `env`. Empty if it has none.
[[nodiscard]] QStringList interpreterOf(const QString& script);
/// The encoding that a `# coding:` line declares, or else UTF-8.
[[nodiscard]] QString declaredEncoding(const QString& script);

/// The code with its comments and strings blanked, and all else in its place.
[[nodiscard]] QString barePython(const QString& code);
/// The modules that it imports, such as `mrjob.job`.
[[nodiscard]] QStringList importsOf(const QString& code);
[[nodiscard]] bool usesMrJob(const QString& code);
[[nodiscard]] bool readsStandardInput(const QString& code);
/// Whether this line, counted from 1, is in a loop over the input, after which its block has no
/// more code.
[[nodiscard]] bool isInFinalLoop(const QString& code, int line);

} // namespace engine
