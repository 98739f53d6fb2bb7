#pragma once

#include "engine/stages/input/input_files.h"
#include "engine/stages/request.h"

namespace engine {

/// Whether the path is a `.java` file, a jar, a `pom.xml` or a folder with Java files in it.
[[nodiscard]] bool isJavaJob(const QString& path);

/// Asks which of several drivers to take. Nothing cancels.
using DriverQuestion = std::function<std::optional<QString>(const QStringList& drivers)>;

/// A job, without input, of one driver and the files that it uses: a course's folder holds many
/// jobs, and some do not compile. `main` may be empty. The user's files are only read.
[[nodiscard]] Result<Job> readJavaJob(const QString& path, const QString& main,
                                      const DriverQuestion& askDriver,
                                      const EncodingQuestion& askEncoding);

} // namespace engine
