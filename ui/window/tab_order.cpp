#include "ui/window/tab_order.h"

#include <QWidget>

namespace ui {

QList<QWidget*> tabStopsIn(const QWidget& parent)
{
    QList<QWidget*> children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* each) {
        return each->isWindow() || !each->isVisible() || !each->isEnabled();
    });
    std::ranges::stable_sort(children, [](const QWidget* a, const QWidget* b) {
        const bool sideBySide = a->geometry().center().y() <= b->geometry().bottom()
            && b->geometry().center().y() <= a->geometry().bottom();
        return sideBySide ? a->x() < b->x() : a->y() < b->y();
    });
    QList<QWidget*> stops;
    for (QWidget* child : children) {
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && child->focusProxy() == nullptr)
            stops << child;
        stops += tabStopsIn(*child);
    }
    return stops;
}

} // namespace ui
