#pragma once

#include <Qsci/qscidocument.h>
#include <Qsci/qsciscintillabase.h>

#include <QString>

#include <map>

namespace ui {

/// Each text that has been in an editor, with its Undo history and its caret. It outlives the
/// editors, so that a change of theme, language, page or file loses none of that.
struct EditorMemory {
    struct Text {
        QsciDocument document;
        long caret = 0;
        int firstLine = 0;
    };

    EditorMemory() = default;
    ~EditorMemory()
    {
        const QsciScintillaBase
            editor; // QScintilla frees a text through any editor, and assumes one.
        texts.clear();
    }
    Q_DISABLE_COPY_MOVE(EditorMemory)

    std::map<QString, Text> texts; ///< By a name that the editor's owner makes up.
};

} // namespace ui
