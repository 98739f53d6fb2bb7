#pragma once

#include <QFileDevice>

#include <memory>

// What files.cpp and scratch_folder.cpp need from each system.

namespace engine {

/// Waits until the drive has the file's bytes. Returns the system's reason if it refuses them.
[[nodiscard]] QString syncToDrive(QFileDevice& file);

/// Marks a folder as in use until the result is dropped, or until this process ends in any way.
[[nodiscard]] std::shared_ptr<void> holdFolder(const QString& path);
/// Removes the folder if it is this user's, and no process holds it.
void removeIfAbandoned(const QString& path);

} // namespace engine
