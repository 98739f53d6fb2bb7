#pragma once

#include "ui/scene/drawing/theme.h"

#include <Qsci/qsciscintilla.h>

namespace ui {

/// An editor in the theme's colours, with line numbers. It holds UTF-8 and keeps line ends as they
/// are.
class TextEditor : public QsciScintilla {
    Q_OBJECT

public:
    explicit TextEditor(const Theme& theme);

    [[nodiscard]] QByteArray content() const;
    /// Replaces the text and forgets its history.
    void load(const QByteArray& content);
    /// Changes only what differs, as one step that Undo takes back, and scrolls there.
    void change(const QByteArray& content);

    [[nodiscard]] QSize sizeHint() const override { return {340, 300}; }

signals:
    /// The user changed the text.
    void typed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void applyColors();
    [[nodiscard]] const Theme& theme() const { return m_theme; }

private:
    void fitMargin();

    const Theme& m_theme;
    int m_zoom = 0;
    bool m_changing = false;
    bool m_passingThrough
        = false; ///< Tab led here and nothing has been done since, so Tab leads on.
};

} // namespace ui
