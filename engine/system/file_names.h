#pragma once

#include <QRegularExpression>

namespace engine {

/// The name, with `_` for each character that this system does not allow in a file's name. A work
/// file from another system may hold such names.
inline QString allowedFileName(QString name)
{
#ifdef Q_OS_WIN
    name.replace(QRegularExpression(R"([<>:\x22|?*\x00-\x1f]|[. ]$)"), "_");
#endif
    return name;
}

} // namespace engine
