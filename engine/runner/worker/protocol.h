#pragma once

#include "engine/stages/request.h"

#include <variant>

namespace engine {

/// What a worker is confined to, for all its life.
struct WorkerSetup {
    QString scratchFolder{}; ///< The client's ScratchFolder. The worker ends when its owner does.
    QString ownFolder{};     ///< Inside that one, and all that the worker may write.
    QString keptFolder{};    ///< Inside that one; see Request.
    QString language{};      ///< Whose runtime it may read.
    QStringList readable{};
    QString locale{};

    void serialize(auto& archive)
    {
        archive(scratchFolder, ownFolder, keptFolder, language, readable, locale);
    }
};

/// What passes between a program and its worker: first a WorkerSetup; then a Request one way, and
/// log lines, Progress and one Outcome the other. Both ends are the same build, so the bytes are no
/// stored format.
using Message = std::variant<WorkerSetup, Request, QString, Progress, Outcome>;

/// A frame is its payload's size, in this type and the machine's byte order, and then the payload.
using FrameSize = qint64;

[[nodiscard]] QByteArray encodeFrame(const Message& message);
/// Nothing if the bytes are no message, as when a job has written into the worker's pipe.
[[nodiscard]] std::optional<Message> decodePayload(const QByteArray& payload);

} // namespace engine
