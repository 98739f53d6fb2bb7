#pragma once

#include <QStringList>

namespace engine {

/// The codes of the human languages that the program speaks. The first needs no translation.
[[nodiscard]] QStringList locales();
/// The one of `locales()` that suits the system's settings.
[[nodiscard]] QString systemLocale();
[[nodiscard]] QString currentLocale();

/// Makes `tr()` give this language from now on, in this process.
void useLocale(const QString& language);

} // namespace engine
