#pragma once

#include "engine/model/failure.h"

#include <QVariantMap>

namespace engine {

/// The text for a mistake that the bridge reports by name, such as "no main". A mistake that comes
/// with an exception has only advice, since the exception serves as its message.
[[nodiscard]] Failure javaMistake(const QString& name, const QStringList& details = {});

/// Builds a Failure from a message of the bridge. The message holds an exception, a mistake or
/// both, and a place in the code.
[[nodiscard]] Failure failureFromBridge(const QVariantMap& message);

} // namespace engine
