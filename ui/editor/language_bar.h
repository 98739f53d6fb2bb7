#pragma once

#include "ui/state/course.h"

#include <QWidget>

class QMenu;
class QTabBar;
class QToolButton;

namespace ui {

class TextView;
class Theme;

/// Above the code: a lesson's tab for each of its languages, and the job's files and options.
class LanguageBar : public QWidget {
    Q_OBJECT

public:
    LanguageBar(Course& course, const Theme& theme);

    /// Whether the chosen language is open only for reading, since it cannot be run here.
    [[nodiscard]] bool isReading() const;

    /// Adds a widget to its row, or below that while the languages take up the row.
    void takeIn(QWidget* widget);

    static void saveToFiles(Document& document, QWidget* parent);
    static void chooseFolderToExport(const Course& course, QWidget* parent);
    /// Links for the view's next text, which point out the folders of the language's runtime.
    [[nodiscard]] static QString runtimeLinks(Course& course, TextView& view);

signals:
    void lineWanted(int line);
    /// The file that is open is to be taken out of the job.
    void removalWanted();
    /// The job or the tab may have changed, and so the code to show.
    void codeChanged();

private:
    void fillMenu(QMenu& menu);
    void askForCommand();
    void placeGuest();
    void askForArguments();
    void askForNewFile();
    void showTabs();
    void showState();

    Course& m_course;
    Session& m_session;
    QTabBar* m_tabs;
    QWidget* m_guest = nullptr;
    QToolButton* m_save;
    QToolButton* m_menu;
    TextView* m_note;
};

} // namespace ui
