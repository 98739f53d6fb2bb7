#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace ui {

class SilentLines;
class TextEditor;
struct EditorMemory;

/// The job's input and cache files. Text can be edited in place; it is the job's own copy. Undo
/// takes back typing first, and then each change of files.
class InputTab : public QWidget {
    Q_OBJECT

public:
    enum class Use { ReplaceInput, AddInput, AddCacheFile };

    InputTab(Document& document, const Theme& theme, EditorMemory& memory);

    /// Reads files or folders, asking for the encoding of any that is not UTF-8.
    void import(const QStringList& paths, Use use);
    void chooseFiles(Use use);
    void chooseFolder();

private:
    /// The chosen file in this job, or null.
    [[nodiscard]] engine::Source* chosen(engine::Job& job) const;
    /// The job with this as the chosen file's text.
    [[nodiscard]] engine::Job withContent(const QByteArray& content) const;
    void fillMenu(QMenu& menu);
    void addEmptyFile();
    void removeChosen();
    void showFiles();
    void showContent();
    void markSilentLines();
    void showStartOf(const engine::Source& source);

    Document& m_document;
    Session& m_session;
    QComboBox* m_files;
    QToolButton* m_undo;
    TextEditor* m_editor;
    QLabel* m_note;
    SilentLines* m_silent;
    std::optional<engine::Source> m_locked; ///< The file whose start is shown, if one is.
};

} // namespace ui
