#pragma once

#include <QString>

#include <map>

// Facts about Hadoop's settings, other than those that `Settings` holds.

namespace engine {

/// The name that Hadoop now has for a setting, if the engine acts on it or refuses it. Any other
/// name stays as it is.
[[nodiscard]] QString currentNameOf(const QString& name);
/// The other way round.
[[nodiscard]] QString oldNameOf(const QString& name);

/// The settings that change Hadoop's result and that the engine does not implement, each with the
/// value that changes nothing. Hadoop's `mapred-default.xml` has been gone through for them.
[[nodiscard]] const std::map<QString, QString>& unsupportedSettings();
/// More of the same. But input and output formats act on these, or they name a job's classes, so a
/// language that runs Hadoop's own classes honours them.
[[nodiscard]] const std::map<QString, QString>& settingsOfHadoopsClasses();

} // namespace engine
