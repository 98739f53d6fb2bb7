#pragma once

#include "engine/documents/linked_files.h"
#include "engine/model/failure.h"
#include "engine/model/job.h"

namespace engine {

/// A job as someone left it. docs/work-files.md gives the stored form.
struct Work {
    QString title{};
    QString lesson{}; ///< The id or folder of the lesson that it belongs to, if any.
    Job job{};
    QString position{};              ///< A MomentName's text.
    std::vector<LinkedFile> links{}; ///< Stored only where paths are allowed.
};

/// Whether a work file may name its inputs by paths on this machine. A file that is shared with
/// others must hold the data itself, so that a file from someone else cannot make the program read
/// the user's files.
enum class Paths { Refused, Allowed };

constexpr auto workSuffix = ".shuffle";
[[nodiscard]] bool isWorkFile(const QString& path);

/// Fails, with the reason, for a file that is damaged or from a newer version.
[[nodiscard]] Result<Work> readWork(const QString& path, Paths paths);

/// Replaces the file whole or not at all.
[[nodiscard]] Result<void> writeWork(const QString& path, const Work& work, Paths paths);
/// Like `writeWork`, for a file that will be shared, so paths are refused. It never replaces an
/// existing file that `readWork` cannot read.
[[nodiscard]] Result<void> saveWorkFile(const QString& path, const Work& work);

} // namespace engine
