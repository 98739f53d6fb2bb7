#pragma once

#include "ui/state/player.h"

#include <QKeySequence>

class QKeyEvent;

namespace ui {

struct PlayKey {
    QList<QKeySequence> keys;
    QString text;
    void (*act)(Player&);
};

/// The keys that move the playhead. They are no shortcuts, since an editor needs them too.
[[nodiscard]] std::vector<PlayKey> playKeys();

/// Returns whether the key was one of them.
bool playByKey(Player& player, const QKeyEvent& event);

} // namespace ui
