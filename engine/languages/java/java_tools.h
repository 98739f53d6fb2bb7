#pragma once

#include "engine/model/failure.h"

#include <QStringList>

namespace engine {

/// What Java jobs need on this machine. docs/java.md says where each is looked for.
struct JavaTools {
    enum class Part { Jdk, Hadoop };

    QString jdkFolder{};
    QString compiler{};
    QString virtualMachine{}; ///< The path of the virtual machine's shared library.
    QStringList jars{};

    /// The failure says what is missing, and how to get it.
    [[nodiscard]] static Result<JavaTools> find();
    /// Saves the setting that names the folder to look in first.
    [[nodiscard]] static Result<void> choose(Part part, const QString& folder);
};

} // namespace engine
