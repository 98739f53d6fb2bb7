#pragma once

#include <QWidget>

class QLineEdit;
class QsciScintilla;

namespace ui {

/// Finds text in an editor as it is typed. Hidden until Ctrl+F is pressed inside `scope`.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar(QsciScintilla& editor, QWidget& scope);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void find(bool forwards, bool fromHere);

    QsciScintilla& m_editor;
    QLineEdit* m_text;
};

} // namespace ui
