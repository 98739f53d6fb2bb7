#pragma once

#include <QSplitter>

namespace ui {

/// The lesson, the stage and the code side by side. Until the user drags a border, their widths
/// follow the window's.
class Panels : public QSplitter {
    Q_OBJECT
public:
    enum Side { LessonSide = 0, CodeSide = 2 };

    Panels(QWidget* lesson, QWidget* middle, QWidget* code);

    /// A folded panel is hidden, so that the keyboard passes it by.
    [[nodiscard]] bool isFolded(Side side) const;
    void setFolded(Side side, bool folded);
    void setHasLesson(bool hasLesson);
    /// Folds both, and makes them wider when they are called up. Afterwards all is as it was.
    void setPresenting(bool presenting);
    /// Gives the code half of the width, or more.
    void setWriting(bool writing);
    /// Hides both for a while, whether or not they are folded.
    void setMiddleAlone(bool alone);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Arrangement {
        std::array<bool, 3> folded{};
        QList<int> dragged{}; ///< Empty until the user has.
    };

    [[nodiscard]] int usualWidth(Side side) const;
    void arrange();

    Arrangement m_now;
    std::optional<Arrangement> m_beforePresenting;
    bool m_hasLesson = false;
    bool m_isWriting = false;
    bool m_isMiddleAlone = false;
};

} // namespace ui
