#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace ui {

class TextEditor;

/// The job's input and cache files. Text can be edited in place; it is the job's own copy.
class InputTab : public QWidget {
    Q_OBJECT

public:
    enum class Use { ReplaceInput, AddInput, AddCacheFile };

    InputTab(Session& session, const Theme& theme);

    /// Reads files or folders, asking for the encoding of any that is not UTF-8.
    void import(const QStringList& paths, Use use);
    void chooseFiles(Use use);
    void chooseFolder();

private:
    /// The chosen file in this job, or null.
    [[nodiscard]] engine::Source* chosen(engine::Job& job) const;
    void fillMenu(QMenu& menu);
    void changeFiles(const engine::Job& job);
    void addEmptyFile();
    void removeChosen();
    void showFiles();
    void showContent(bool isOtherFile);

    Session& m_session;
    QComboBox* m_files;
    TextEditor* m_editor;
    QLabel* m_note;
    std::optional<engine::Job> m_earlierFiles;
};

} // namespace ui
