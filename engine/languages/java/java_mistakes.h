#pragma once

#include "engine/model/failure.h"

#include <QVariantMap>

namespace engine {

/// Words for what the bridge calls by this name. A mistake that comes with an exception has only
/// advice, since the exception is its message.
[[nodiscard]] Failure javaMistake(const QString& name, const QStringList& details = {});

/// From a message of the bridge's: an exception, a mistake or both, and a place.
[[nodiscard]] Failure failureFromBridge(const QVariantMap& message);

} // namespace engine
