#pragma once

#include <QFile>

#include <string_view>

namespace engine {

// Each of these fails the job, naming the file and the system's reason.

void openFile(QFile& file, QIODevice::OpenMode mode);
void writeAll(QFileDevice& file, std::string_view bytes);
void flushFile(QFileDevice& file);
void makeFolder(const QString& path);
[[nodiscard]] QByteArray readWhole(const QString& path);
/// Makes the folders that it needs.
void writeWhole(const QString& path, const QByteArray& content);
/// Whole or not at all.
void replaceWhole(const QString& path, const QByteArray& content);
/// Relative to the folder, and sorted.
[[nodiscard]] QStringList filesUnder(const QString& folder);
[[noreturn]] void failToWrite(const QFileDevice& file);
[[noreturn]] void failToRead(const QFileDevice& file);

} // namespace engine
