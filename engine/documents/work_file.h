#pragma once

#include "engine/stages/request.h"

namespace ui {

/// A job as someone left it. docs/work-files.md gives the stored form.
struct Work {
    QString title{};
    QString lesson{}; ///< The id or folder of the lesson that it belongs to, if any.
    engine::Job job{};
    QString position{}; ///< A MomentName's text.
};

/// Whether inputs may be paths on this machine. A file that is handed on holds the data itself, so
/// one that arrives cannot make the program read the user's files.
enum class Paths { Refused, Allowed };

constexpr auto workSuffix = ".shuffle";
[[nodiscard]] bool isWorkFile(const QString& path);

/// Fails, with the reason, for a file that is damaged or from a newer version.
[[nodiscard]] engine::Result<Work> readWork(const QString& path, Paths paths);

/// Replaces the file whole or not at all, and never one that `readWork` would refuse.
[[nodiscard]] engine::Result<void> writeWork(const QString& path, const Work& work, Paths paths);

} // namespace ui
