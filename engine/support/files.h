#pragma once

#include <QFile>

#include <string_view>

namespace engine {

// Each of these fails the job, naming the file and the system's reason.

void openFile(QFile& file, QIODevice::OpenMode mode);
void writeAll(QFileDevice& file, std::string_view bytes);
void flushFile(QFileDevice& file);
void makeFolder(const QString& path);
[[noreturn]] void failToWrite(const QFileDevice& file);
[[noreturn]] void failToRead(const QFileDevice& file);

} // namespace engine
