#include "ui/inspect/variable_list.h"

#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QScrollBar>

namespace ui {
namespace {

using engine::Variable;

enum VariableColumn { NameColumn, ObjectColumn, TextColumn };

struct VariableRow {
    QString path;
    QString text;
    bool hasObjects = false; ///< Among its parts.
};

/// An object whose parts are all plain values has them in its own row too.
std::vector<VariableRow> variableRows(const std::vector<Variable>& variables)
{
    std::vector<VariableRow> rows;
    QStringList path;
    for (auto each = variables.begin(); each != variables.end(); ++each) {
        path.resize(each->depth);
        path << each->name;
        QStringList parts;
        bool hasObjects = false;
        for (auto part = each + 1; part != variables.end() && part->depth > each->depth; ++part) {
            hasObjects = hasObjects || part->object != 0;
            parts << (part->name.startsWith(u'[') ? part->text : part->name + ": " + part->text);
        }
        const bool isList = !parts.isEmpty() && (each + 1)->name.startsWith(u'[');
        const QString inside = parts.isEmpty() || hasObjects
            ? QString()
            : fill(isList ? " [%1]" : " {%1}", parts.join(", "));
        rows.push_back({path.join(u'\n'), each->text + inside, hasObjects});
    }
    return rows;
}

} // namespace

VariableList::VariableList(const Theme& theme) : m_theme(theme)
{
    setObjectName("variables");
    setAccessibleName(tr("Variables"));
    setColumnCount(3);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setFont(theme.font(Font::Mono));
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setMinimumSectionSize(4);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto remember = [this](const QTreeWidgetItem* item) {
        m_opened[item->data(NameColumn, Qt::UserRole).toString()] = item->isExpanded();
    };
    connect(this, &QTreeWidget::itemExpanded, this, remember);
    connect(this, &QTreeWidget::itemCollapsed, this, remember);
}

void VariableList::showVariables(const std::vector<Variable>& variables,
                                 const std::vector<Variable>* before)
{
    std::map<QString, QString> earlier;
    for (const VariableRow& row :
         before == nullptr ? std::vector<VariableRow>() : variableRows(*before))
        earlier[row.path] = row.text;
    const std::vector<VariableRow> rows = variableRows(variables);
    const int scrolled = verticalScrollBar()->value();
    const QSignalBlocker quiet(this);
    clear();
    std::vector<QTreeWidgetItem*> parents{invisibleRootItem()};
    for (size_t index = 0; const Variable& variable : variables) {
        const VariableRow& row = rows[index++];
        parents.resize(std::clamp<size_t>(variable.depth + 1, 1, parents.size()));
        auto* item
            = new QTreeWidgetItem(parents.back(),
                                  {oneLine(variable.name),
                                   variable.object == 0 ? QString() : fill("#%1", variable.object),
                                   engine::shortened(oneLine(row.text), 400)});
        parents.push_back(item);
        item->setData(NameColumn, Qt::UserRole, row.path);
        item->setExpanded(m_opened.contains(row.path) ? m_opened[row.path] : row.hasObjects);
        item->setFont(NameColumn, m_theme.font(Font::MonoStrong));
        item->setForeground(ObjectColumn, m_theme.color(Tone::Muted));
        if (variable.object != 0
            && std::ranges::count(variables, variable.object, &Variable::object) > 1) {
            item->setBackground(ObjectColumn, m_theme.color({Tone::Partition, variable.object}));
            item->setForeground(ObjectColumn, m_theme.color(Tone::OnStrong));
        }
        if (variable.object != 0)
            item->setToolTip(
                ObjectColumn,
                tr("Within this call, rows with the same number are one and the same object."));
        if (before != nullptr && earlier[row.path] != row.text)
            item->setBackground(TextColumn, m_theme.color(Tone::HighlightSoft));
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

} // namespace ui
