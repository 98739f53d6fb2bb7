#pragma once

#include "engine/model/failure.h"
#include "engine/model/job.h"

namespace engine {

/// A job as someone left it. docs/work-files.md gives the stored form.
struct Work {
    QString title{};
    QString lesson{}; ///< The id or folder of the lesson that it belongs to, if any.
    Job job{};
    QString position{}; ///< A MomentName's text.
};

/// Whether inputs may be paths on this machine. A file that is handed on holds the data itself, so
/// one that arrives cannot make the program read the user's files.
enum class Paths { Refused, Allowed };

constexpr auto workSuffix = ".shuffle";
[[nodiscard]] bool isWorkFile(const QString& path);

/// Fails, with the reason, for a file that is damaged or from a newer version.
[[nodiscard]] Result<Work> readWork(const QString& path, Paths paths);

/// Replaces the file whole or not at all.
[[nodiscard]] Result<void> writeWork(const QString& path, const Work& work, Paths paths);
/// Likewise, for a file that is to be handed on. It never replaces one that `readWork` refuses.
[[nodiscard]] Result<void> saveWorkFile(const QString& path, const Work& work);

} // namespace engine
