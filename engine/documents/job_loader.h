#pragma once

#include "engine/documents/work_file.h"
#include "engine/languages/common/language.h"

namespace engine {

/// Whether the path is a work file, or code that a language recognises.
[[nodiscard]] bool isJobFile(const QString& path);

/// Loads a work file or a job's code. A job loaded from code has no input yet. A file that no
/// language recognises is taken to be in the default language. The title comes from the driver or
/// the file's name.
[[nodiscard]] Result<Work> loadJob(const QString& path, const LoadChoices& choices = {});

} // namespace engine
