#pragma once

#include "engine/model/failure.h"

namespace engine {

/// Reads a job's or a lesson's file, in the encoding that a byte order mark names, or else this
/// one. Lines end in LF.
[[nodiscard]] Result<QString> readTextFile(const QString& path, const QString& encoding = "UTF-8");

/// A file's first bytes as text, likewise, but with a mark in place of any that are not valid. An
/// empty encoding is UTF-8.
[[nodiscard]] QString decodeStart(const QByteArray& head, const QString& encoding);
/// Whether a file's first bytes are valid text in this encoding.
[[nodiscard]] bool readsAs(const QByteArray& head, const QString& encoding, bool isWholeFile);
[[nodiscard]] bool isAscii(const QByteArray& bytes);

} // namespace engine
