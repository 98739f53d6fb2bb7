#pragma once

#include <QString>

namespace engine {

/// Puts together what two people have changed in one text, line by line. Where they changed the
/// same lines differently, both versions are kept, between the marks that Git uses.
[[nodiscard]] QString mergeLines(const QString& base, const QString& ours, const QString& theirs);

} // namespace engine
