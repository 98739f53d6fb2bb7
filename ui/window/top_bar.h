#pragma once

#include "ui/compare/compare_page.h"

#include <QFrame>

class QGridLayout;
class QMenu;
class QToolButton;

namespace ui {

/// The menu, the title, the job's controls and the comparisons: in one row, or two if it is narrow.
class TopBar : public QFrame {
    Q_OBJECT
public:
    using Comparison = void (ComparePage::*)();

    TopBar(Desk& desk, const Theme& theme, const ComparePage& compare);

    void openMenu();

signals:
    void menuWanted(QMenu* menu);
    void titleClicked();
    void comparisonWanted(ui::TopBar::Comparison compare);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* newCompareButtons(const ComparePage& compare);
    void arrange();

    Desk& m_desk;
    const Theme& m_theme;
    QToolButton* m_menu;
    QToolButton* m_title;
    QWidget* m_controls;
    QWidget* m_compare;
    QGridLayout* m_grid;
};

} // namespace ui
