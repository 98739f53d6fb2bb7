#pragma once

#include "ui/state/document.h"
#include "ui/widgets/text_view.h"

class QsciScintilla;

namespace ui {

/// Counts the lines of the input for which the mapper wrote nothing, and marks them in the editor.
/// A click on a mark shows the line of code at which the mapper left.
class SilentLines : public TextView {
    Q_OBJECT

public:
    SilentLines(Document& document, QsciScintilla& editor, const Theme& theme); ///< Borrows all.

    /// The editor now shows this input file, after so many others of its name. Empty for none.
    void setFile(const QString& name, int namesakes);

private:
    void refresh();
    void findLines(const engine::Timeline& timeline, qint64& read, qint64& silent);
    void showWhy(qint64 line);

    Document& m_document;
    QsciScintilla& m_editor;
    QString m_name;
    int m_namesakes = 0;
    std::map<qint64, engine::RecordRef> m_lines; ///< Those of the file, by their numbers.
};

} // namespace ui
