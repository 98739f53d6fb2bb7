#pragma once

#include "ui/state/desk.h"

#include <QWidget>

class QMenu;
class QTabBar;
class QToolButton;

namespace ui {

class TextView;
class Theme;

/// Above the code: a lesson's tabs for JavaScript and Java, and what only a Java job has.
class JavaBar : public QWidget {
    Q_OBJECT
public:
    JavaBar(Desk& desk, const Theme& theme);

    /// Whether the Java tab is open only for reading, since Java cannot be run here.
    [[nodiscard]] bool isReading() const;

    static void chooseFolderToExport(Desk& desk, QWidget* parent);
    /// Links for the view's next text, which set the folders of the JDK and of Hadoop.
    [[nodiscard]] static QString toolLinks(Desk& desk, TextView& view);

signals:
    void lineWanted(int line);
    /// The job or the tab may have changed, and so the code to show.
    void codeChanged();

private:
    void fillMenu(QMenu& menu);
    void askForArguments();
    void showState();

    Desk& m_desk;
    QTabBar* m_tabs;
    QToolButton* m_menu;
    TextView* m_note;
};

} // namespace ui
