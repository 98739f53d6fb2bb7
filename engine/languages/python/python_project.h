#pragma once

#include "engine/languages/common/language.h"

namespace engine {

/// Whether the path is a Python script, a shell script with a Streaming command, or a folder with
/// either.
[[nodiscard]] bool isStreamingJob(const QString& path);
/// Takes only files that are in the job's own folder, whatever its command names. If the command's
/// input is there too, the job has it. Throws a FailureError.
[[nodiscard]] Job readStreamingJob(const QString& path, const LoadChoices& choices);
/// The user has typed this command, so it may name any file. Throws a FailureError.
[[nodiscard]] CommandJob readStreamingCommand(const QStringList& arguments);

} // namespace engine
