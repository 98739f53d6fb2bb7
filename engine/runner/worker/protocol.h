#pragma once

#include "engine/stages/request.h"

#include <variant>

namespace engine {

/// What passes between a program and its worker: a Request one way; then log lines, Progress and
/// one Outcome the other. Both ends are the same build, so the bytes are no stored format.
using Message = std::variant<Request, QString, Progress, Outcome>;

/// A frame is its payload's size, in this type and the machine's byte order, and then the payload.
using FrameSize = qint64;

[[nodiscard]] QByteArray encodeFrame(const Message& message);
[[nodiscard]] Message decodePayload(const QByteArray& payload);

} // namespace engine
