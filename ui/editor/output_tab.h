#pragma once

#include "engine/runner/diagnosis/run_output.h"
#include "ui/scene/drawing/theme.h"
#include "ui/state/desk.h"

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
    OutputTab(Desk& desk, const Theme& theme);

    void chooseFolderToSave();

private:
    void showRun();
    void showFile();

    Desk& m_desk;
    const Theme& m_theme;
    std::vector<engine::OutputFile> m_files;
    QLabel* m_summary;
    QToolButton* m_save;
    QTreeWidget* m_fileList;
    QListView* m_lines;
};

} // namespace ui
