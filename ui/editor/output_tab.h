#pragma once

#include "engine/runner/diagnosis/run_output.h"
#include "ui/scene/drawing/theme.h"
#include "ui/state/player.h"
#include "ui/state/session.h"

#include <QWidget>

class QLabel;
class QListView;
class QToolButton;
class QTreeWidget;

namespace ui {

/// The files that the job committed, of any size. A click on a line follows its record.
class OutputTab : public QWidget {
    Q_OBJECT

public:
    OutputTab(Session& session, Player& player, const Theme& theme);

    void chooseFolderToSave();

private:
    void showRun();
    void showFile();

    Session& m_session;
    Player& m_player;
    const Theme& m_theme;
    std::vector<engine::OutputFile> m_files;
    QLabel* m_summary;
    QToolButton* m_save;
    QTreeWidget* m_fileList;
    QListView* m_lines;
};

} // namespace ui
