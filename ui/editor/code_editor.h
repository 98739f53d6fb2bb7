#pragma once

#include "engine/languages/common/language.h"
#include "ui/editor/text_editor.h"

#include <Qsci/qscistyle.h>

namespace ui {

/// The job's editor: highlighting, completion and hover help for the job API, and marks for what
/// is running and what is wrong. Lines count from 1, and 0 is none.
class CodeEditor : public TextEditor {
    Q_OBJECT

public:
    CodeEditor(const Theme& theme, EditorMemory& memory);

    struct Running {
        int firstLine = 0;
        int lastLine = 0;
        int writeLine = 0;

        bool operator==(const Running&) const = default;
    };

    /// Call it before loading code in that language.
    void setLanguage(const engine::Language& language) { m_language = &language; }
    void markRunning(Running running);
    [[nodiscard]] Running running() const { return m_running; }
    /// Shows the message under its line, in place of any earlier one.
    void markError(int line, const QString& message);
    void showLine(int line);

protected:
    void setUpText() override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void scrollToRunning();
    void numberLines();

    const engine::Language* m_language = nullptr;
    Running m_running;
    QsciStyle m_errorStyle;
};

} // namespace ui
