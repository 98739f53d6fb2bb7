#pragma once

#include <QtGlobal>

namespace engine {

/// Limits the process's total memory: an allocation that would exceed `bytes` fails. A later call
/// may raise the limit again.
void capMemory(qint64 bytes);
/// The bytes that count towards that cap now.
[[nodiscard]] qint64 memoryInUse();

/// Asks for huge memory pages for a block that is read in scattered order, where the system has
/// them. The two ends of the block keep small pages, because a small job touches only the ends.
void preferHugePages(char* bytes, qint64 size);

} // namespace engine
