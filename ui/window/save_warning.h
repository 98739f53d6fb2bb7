#pragma once

#include "ui/state/autosave.h"
#include "ui/state/preferences.h"

#include <QFrame>

namespace ui {

class TextView;
class Theme;

/// A strip across the window for as long as any work or progress cannot be saved.
class SaveWarning : public QFrame {
    Q_OBJECT

public:
    SaveWarning(Autosave& autosave, Preferences& preferences, const Theme& theme, QWidget* parent);

signals:
    void saveWanted();

private:
    void showState();

    const Autosave& m_autosave;
    const Preferences& m_preferences;
    TextView* m_text;
};

} // namespace ui
