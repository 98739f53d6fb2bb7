#pragma once

#include <QString>

namespace engine {

/// Fails if the first bytes are those of an archive, a workbook or another file that no encoding
/// turns into text. The failure says what the file is, and how to get text out of it.
void refuseIfPacked(const QString& name, const QByteArray& head);

} // namespace engine
