#pragma once

#include "engine/model/failure.h"

namespace engine {

/// Reads a job's or a lesson's file. The encoding is the one that a byte order mark names, or else
/// `encoding`. Lines in the result end in LF.
[[nodiscard]] Result<QString> readTextFile(const QString& path, const QString& encoding = "UTF-8");

/// Decodes a file's first bytes as `readTextFile` would, but puts a mark in place of any bytes that
/// are not valid. An empty encoding means UTF-8.
[[nodiscard]] QString decodeStart(const QByteArray& head, const QString& encoding);
/// Whether a file's first bytes are valid text in this encoding.
[[nodiscard]] bool readsAs(const QByteArray& head, const QString& encoding, bool isWholeFile);
[[nodiscard]] bool isAscii(const QByteArray& bytes);

} // namespace engine
