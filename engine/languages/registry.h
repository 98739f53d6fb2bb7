#pragma once

#include "engine/languages/common/language.h"

namespace engine {

/// Every language that jobs can be written in. The first is the default, which needs nothing
/// installed.
[[nodiscard]] const std::vector<const Language*>& languages();
[[nodiscard]] const Language& defaultLanguage();

[[nodiscard]] const Language& streamingLanguage();
/// Null if there is none.
[[nodiscard]] const Language* languageNamed(const QString& id);
[[nodiscard]] const Language* languageRecognising(const QString& path);
/// The program's language, or the default language if the program names none.
[[nodiscard]] const Language& languageOf(const Program& program);

/// The names of the `shufflescope.*` settings that belong to a language.
[[nodiscard]] QStringList settingsOfLanguages();

} // namespace engine
