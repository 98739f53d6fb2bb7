#include "ui/widgets/parts.h"

#include "ui/scene/drawing/words.h"

#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPaintEngine>
#include <QStyle>
#include <QTabBar>
#include <QTimer>

namespace ui {

QLabel* newLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QToolButton* newButton(const QString& name, const QString& text, const char* role)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QToolButton* newMenuButton(const QString& name, const std::function<void(QMenu&)>& fill,
                           const char* role)
{
    QToolButton* button = newButton(name, {}, role);
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
    // Not setMenu: that would run an event loop of its own, inside a button that a choice may
    // delete.
    QObject::connect(button, &QToolButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

QFrame* newCard(QWidget* content, int margin)
{
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setLayout(newLayout<QVBoxLayout>({content}, 0, {margin, margin, margin, margin}));
    return card;
}

QTabWidget* newTabs(const QString& name, const QString& spoken,
                    std::initializer_list<std::pair<QString, QWidget*>> pages)
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->tabBar()->setAccessibleName(spoken);
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    for (const auto& [title, page] : pages)
        tabs->addTab(page, title);
    return tabs;
}

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role") == role)
        return;
    widget->setProperty("role", role);
    widget->style()->polish(widget);
}

QAction* addChoice(QMenu& menu, const QString& text, bool chosen,
                   const std::function<void()>& choose)
{
    QAction* action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    action->setChecked(chosen);
    return action;
}

QString asHtml(const QString& text)
{
    return "<span style=\"white-space: pre-wrap\">" + text.toHtmlEscaped().replace(u'\n', "<br>")
        + "</span>";
}

QString asMenuText(const QString& text)
{
    return text.simplified().replace(u'&', "&&");
}

void setPlainToolTip(QWidget* widget, const QString& text)
{
    widget->setToolTip(text.isEmpty() ? text : asHtml(text));
}

void showMessage(QWidget* parent, const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::Warning, "ShuffleScope", {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void showBriefly(QWidget* widget, const QString& text)
{
    QWidget* window = widget->window();
    QLabel* note = newLabel(text, "toast");
    note->setObjectName("toast");
    note->setParent(window);
    note->ensurePolished();
    note->adjustSize();
    note->move((window->width() - note->width()) / 2, 70);
    note->show();
    QTimer::singleShot(std::chrono::seconds(3), note, &QObject::deleteLater);
}

void showSaved(QWidget* parent, const QString& path, const engine::Result<void>& result)
{
    if (result)
        showBriefly(parent, engine::fill(Tr::tr("%1 has been saved."), QFileInfo(path).fileName()));
    else
        showMessage(parent, result.error().describe());
}

bool paintsVectors(const QPainter& painter)
{
    return painter.paintEngine()->type() != QPaintEngine::Raster;
}

QWidget* newRow(std::initializer_list<QWidget*> widgets, int spacing, QMargins margins)
{
    auto* row = new QWidget;
    row->setLayout(newLayout<QHBoxLayout>(widgets, spacing, margins));
    return row;
}

QWidget* newColumn(std::initializer_list<QWidget*> widgets, int spacing, QMargins margins)
{
    auto* column = new QWidget;
    column->setLayout(newLayout<QVBoxLayout>(widgets, spacing, margins));
    return column;
}

} // namespace ui
