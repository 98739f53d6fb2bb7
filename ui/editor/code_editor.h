#pragma once

#include "engine/languages/common/language.h"
#include "ui/editor/text_editor.h"

#include <Qsci/qscistyle.h>
#include <set>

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
        bool isStep = false;  ///< `writeLine` is then the line that is about to run.
        bool insists = false; ///< It is scrolled into view even while the editor has the keyboard.

        bool operator==(const Running&) const = default;
    };

    /// Call it before loading code in that language.
    void setLanguage(const engine::Language& language) { m_language = &language; }
    void markRunning(Running running);
    [[nodiscard]] Running running() const { return m_running; }
    /// Shows each message under its line, in place of any earlier ones.
    void markErrors(const std::map<int, QString>& messages);
    void showLine(int line);
    /// Call it after loading. They stay open if the user has opened them in this text.
    void foldImports();
    /// For writing, lines are not wrapped, and more of them fit.
    void setWriting(bool writing);
    /// How often each line ran. With no value, the margin for that is closed.
    void showRuns(const std::optional<std::map<int, qint64>>& runs);
    /// They move with their lines as the text is edited.
    [[nodiscard]] std::set<int> breakpoints() const;
    void setBreakpoints(const std::set<int>& lines);

signals:
    void breakpointClicked();

protected:
    void setUpText() override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void scrollToRunning();
    void scrollTo(int first, int last, int needed);
    void setUpMargins();

    const engine::Language* m_language = nullptr;
    Running m_running;
    bool m_hasFoldedImports = false;
    QsciStyle m_errorStyle;
    QsciStyle m_countStyle;
    QsciStyle m_neverStyle;
};

} // namespace ui
