#pragma once

#include <QList>
#include <QString>

namespace ui {

/// One name of the job API, for completion and hover help.
struct ApiEntry {
    QString signature; ///< "context.write(key, value)".
    QString help;

    [[nodiscard]] QString name() const { return signature.section(u'(', 0, 0).section(u'.', -1); }
};

[[nodiscard]] QList<ApiEntry> apiEntries();

} // namespace ui
