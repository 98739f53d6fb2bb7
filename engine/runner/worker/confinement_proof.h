#pragma once

#include "engine/languages/common/language.h"

// Decides whether a worker is confined. `workerProgram` is what WorkerClient takes.

namespace engine {

/// Whether a worker for this language runs confined. On a system whose confinement needs proof, the
/// first call after an installation or an update of the system takes some seconds.
[[nodiscard]] bool isConfined(const Language& language, const QString& workerProgram);

/// Whether this code could reach the user's files, and so needs the user's agreement to run.
[[nodiscard]] bool runsUnconfined(const Program& program, const QString& workerProgram);

/// Runs a job that tries to read a file, to write beside it and to connect to a server, all three
/// made for the purpose. The proof is that the job runs to its end, and that each try fails.
/// `confines` is false only in a test, which checks that the proof can fail.
[[nodiscard]] bool provesConfinement(const Language& language, const QString& workerProgram,
                                     bool confines = true);

} // namespace engine
