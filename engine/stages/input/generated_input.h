#pragma once

#include <QString>

#include <limits>

namespace engine {

/// Writes what a recipe of datasets::Recipe makes, or its start. The file appears whole or not at
/// all.
void generateInput(const QString& recipe, const QString& path,
                   qint64 mostBytes = std::numeric_limits<qint64>::max());

/// The path of the recipe's data in this folder. It is made again only if it is missing, or if a
/// job has written to it.
[[nodiscard]] QString keptInput(const QString& recipe, const QString& folder);

} // namespace engine
