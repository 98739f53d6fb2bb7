#pragma once

#include <QStringList>

namespace engine {

/// The codes of the languages that the program speaks. The first needs no translation.
[[nodiscard]] QStringList languages();
/// The one of them that suits the system's settings.
[[nodiscard]] QString systemLanguage();
[[nodiscard]] QString currentLanguage();

/// Makes `tr()` give this language from now on, in this process.
void useLanguage(const QString& language);

} // namespace engine
