#pragma once

#include "ui/editor/editor_memory.h"
#include "ui/scene/drawing/theme.h"

#include <Qsci/qsciscintilla.h>

namespace ui {

/// An editor in the theme's colours, with line numbers. It holds UTF-8 and keeps line ends as they
/// are.
class TextEditor : public QsciScintilla {
    Q_OBJECT

public:
    /// Borrows both.
    TextEditor(const Theme& theme, EditorMemory& memory);
    ~TextEditor() override;
    Q_DISABLE_COPY_MOVE(TextEditor)

    /// A line of more bytes than this would make every key slow.
    static constexpr qsizetype longestLine = 10'000;
    [[nodiscard]] static bool canEdit(const QByteArray& content);

    [[nodiscard]] QByteArray content() const;
    /// Takes up the text of this name where it was left, and brings it to this content, which must
    /// be one that it can edit.
    void load(const QString& name, const QByteArray& content);
    /// Shows a text that is only for reading, with its long lines cut short.
    void loadLocked(const QByteArray& content);
    /// Changes only what differs, as one step that Undo takes back, and scrolls there.
    void change(const QByteArray& content);

    [[nodiscard]] QSize sizeHint() const override { return {340, 300}; }

signals:
    /// The user changed the text.
    void typed();
    /// The user pasted text that it cannot edit. This is what the content would have become.
    void pastedTooMuch(const QByteArray& content);
    /// Undo or Redo was asked for, and the text has no such step.
    void historyEnded(bool isUndo);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    QByteArray fromMimeData(const QMimeData* source, bool& rectangular) const override;
    /// Scintilla keeps some settings in the text and not in the editor, so each text needs them.
    virtual void setUpText();
    void applyColors();
    /// Sets the lines closer, and keeps the text from growing with the editor.
    void setCompact(bool compact);
    [[nodiscard]] const Theme& theme() const { return m_theme; }

private:
    void fitMargin();
    void fitText();
    void remember();

    const Theme& m_theme;
    EditorMemory& m_memory;
    QString m_name; ///< Empty for a text that is only for reading.
    int m_zoom = 0;
    bool m_isCompact = false;
    bool m_changing = false;
    bool m_passingThrough
        = false; ///< Tab led here and nothing has been done since, so Tab leads on.
};

} // namespace ui
