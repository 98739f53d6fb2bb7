#pragma once

#include "engine/documents/work_file.h"
#include "engine/languages/common/language.h"

namespace engine {

/// Whether the path is a work file, or code that a language recognises.
[[nodiscard]] bool isJobFile(const QString& path);

/// A work file, or code, which has no input yet. A file that no language recognises is taken to be
/// in the default one. The title comes from the driver or the file's name.
[[nodiscard]] Result<Work> loadJob(const QString& path, const LoadChoices& choices = {});

} // namespace engine
