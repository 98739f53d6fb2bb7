#pragma once

#include <QString>

namespace engine {

/// Writes what a recipe of datasets::Recipe makes. The file appears whole or not at all.
void generateInput(const QString& recipe, const QString& path);

} // namespace engine
