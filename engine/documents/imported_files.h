#pragma once

#include "engine/stages/input/input_files.h"
#include "engine/stages/request.h"

namespace ui {

struct ImportedFiles {
    std::vector<engine::Source> sources;
    /// What the job has to be told about files that are too large to copy, if they are not UTF-8.
    QString encoding;
};

/// Small files become copies in UTF-8, which can be edited; large ones are read where they are.
/// There are no sources if the user cancels. The files themselves are only read.
[[nodiscard]] engine::Result<ImportedFiles> importFiles(const QStringList& paths,
                                                        const engine::EncodingQuestion& ask);

/// Copies a run's output folder to a path that does not exist yet, whole or not at all.
[[nodiscard]] engine::Result<void> copyOutputFolder(const QString& from, const QString& to);

} // namespace ui
