#pragma once

#include <QByteArrayView>

#include <map>

namespace engine {

/// The `goto` instructions of a Java method that close a loop: where each is, and where it leads.
[[nodiscard]] std::map<qint64, qint64> backwardJumpsIn(QByteArrayView code);

} // namespace engine
