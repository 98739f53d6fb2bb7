#pragma once

#include "engine/stages/request.h"

#include <variant>

namespace engine {

/// What a worker is confined to, for all its life.
struct WorkerSetup {
    /// The client's ScratchFolder. The worker ends when the process that owns this folder ends.
    QString scratchFolder{};
    /// A folder inside `scratchFolder`, and the only place where the worker may write.
    QString ownFolder{};
    QString keptFolder{}; ///< A folder inside `ownFolder`; see Request.
    QString language{};   ///< The language whose runtime the worker may read.
    QStringList readable{};
    QString locale{};
    bool confines = true;
    bool steps = false; ///< Whether its runs may record the job's code line by line.

    void serialize(auto& archive)
    {
        archive(scratchFolder, ownFolder, keptFolder, language, readable, locale, confines, steps);
    }
};

/// A message between the program and its worker. The program first sends a WorkerSetup. For each
/// run it then sends a Request, and the worker answers with log lines, Progress and one Outcome.
/// Both ends are the same build, so the encoding need not stay the same between releases.
using Message = std::variant<WorkerSetup, Request, QString, Progress, Outcome>;

/// A frame is its payload's size, in this type and the machine's byte order, and then the payload.
using FrameSize = qint64;

[[nodiscard]] QByteArray encodeFrame(const Message& message);
/// Returns no value if the bytes are not a valid message, as when a job has written into the
/// worker's pipe.
[[nodiscard]] std::optional<Message> decodePayload(const QByteArray& payload);

} // namespace engine
