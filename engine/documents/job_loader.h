#pragma once

#include "engine/documents/work_file.h"
#include "engine/languages/common/language.h"

namespace engine {

/// Whether the path is a work file, or code that a language recognises.
[[nodiscard]] bool isJobFile(const QString& path);

/// Whether these are several scripts, such as a mapper and a reducer, which open together.
[[nodiscard]] bool areScriptsOfOneJob(const QStringList& paths);

/// Loads a work file or a job's code. A job loaded from code has no input yet, unless its command
/// names one. A file that no language recognises is taken to be in the default language. The title
/// comes from the driver or the file's name.
[[nodiscard]] Result<Work> loadJob(const QString& path, const LoadChoices& choices = {});

} // namespace engine
