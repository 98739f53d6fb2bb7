#pragma once

#include "engine/model/failure.h"

namespace engine {

/// The Python that runs scripts. docs/python.md says where it is looked for.
struct PythonTools {
    QString executable{};
    QStringList readable{}; ///< Its own files and its libraries.

    /// The program that would be started. This is quick, and starts nothing.
    [[nodiscard]] static Result<QString> find();
    /// Asks that program where the real Python is, since it may be a version manager's stand-in.
    /// The answer is kept, so a worker calls this before it is confined.
    [[nodiscard]] static const Result<PythonTools>& inUse();
    /// Saves the setting that names the folder to look in first.
    [[nodiscard]] static Result<void> choose(const QString& folder);
};

} // namespace engine
