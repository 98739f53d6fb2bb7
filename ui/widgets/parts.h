#pragma once

#include "engine/model/failure.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QTabWidget>
#include <QToolButton>

// Small widgets made the same way everywhere. A role picks their look in widgets.qss.

namespace ui {

/// Shows its text as it is, never as markup.
[[nodiscard]] QLabel* newLabel(const QString& text = {}, const char* role = "");
/// A click leaves the keyboard where it was useful; Tab still reaches the button.
[[nodiscard]] QToolButton* newButton(const QString& name, const QString& text,
                                     const char* role = "");
/// Has a menu that `fill` fills afresh each time it opens.
[[nodiscard]] QToolButton*
newMenuButton(const QString& name, const std::function<void(QMenu&)>& fill, const char* role = "");
/// A white panel around the widget.
[[nodiscard]] QFrame* newCard(QWidget* content, int margin = 3);
/// `spoken` is what a screen reader calls the row of tabs.
[[nodiscard]] QTabWidget* newTabs(const QString& name, const QString& spoken,
                                  std::initializer_list<std::pair<QString, QWidget*>> pages);
void setRole(QWidget* widget, const char* role);

/// Adds an entry with a tick to a menu of choices.
QAction* addChoice(QMenu& menu, const QString& text, bool chosen,
                   const std::function<void()>& choose);

/// Plain text made safe for a tooltip or rich text; and for a button or a menu, where & means
/// something.
[[nodiscard]] QString asHtml(const QString& text);
[[nodiscard]] QString asMenuText(const QString& text);
void setPlainToolTip(QWidget* widget, const QString& text);

/// Shows plain text in a message box that does not block.
void showMessage(QWidget* parent, const QString& text);

/// Shows plain text for a moment, over the top of the window.
void showBriefly(QWidget* widget, const QString& text);
/// Says that the path has been saved, or why not.
void showSaved(QWidget* parent, const QString& path, const engine::Result<void>& result);

/// Whether it paints into an SVG or a PDF, where a cached bitmap would blur.
[[nodiscard]] bool paintsVectors(const QPainter& painter);

/// A null widget is a stretch.
template <typename Layout>
Layout* newLayout(std::initializer_list<QWidget*> widgets, int spacing, QMargins margins = {})
{
    auto* layout = new Layout;
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (QWidget* widget : widgets) {
        if (widget == nullptr)
            layout->addStretch(1);
        else
            layout->addWidget(widget);
    }
    return layout;
}

[[nodiscard]] QWidget* newRow(std::initializer_list<QWidget*> widgets, int spacing = 4,
                              QMargins margins = {});
[[nodiscard]] QWidget* newColumn(std::initializer_list<QWidget*> widgets, int spacing = 4,
                                 QMargins margins = {});

} // namespace ui
