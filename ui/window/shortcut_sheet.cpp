#include "ui/window/shortcut_sheet.h"

#include "ui/scene/drawing/words.h"
#include "ui/transport/play_keys.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_view.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QScreen>

namespace ui {
namespace {

QString shortcutRow(const TextView& view, const QList<QKeySequence>& keys, QString text)
{
    QStringList names;
    for (const QKeySequence& key : keys.first(std::min<qsizetype>(keys.size(), 2))) {
        const std::map<int, QString> arrows{
            {Qt::Key_Left, "←"}, {Qt::Key_Right, "→"}, {Qt::Key_Up, "↑"}, {Qt::Key_Down, "↓"}};
        const int code = key[0].toCombined();
        names << (arrows.contains(code) ? arrows.at(code) : key.toString(QKeySequence::NativeText));
    }
    return engine::fill("<tr><td>%1</td><td>%2</td></tr>",
                        view.inked(names.join(",  ") + "    ", Tone::Accent, true),
                        asHtml(text.remove(u'…')));
}

} // namespace

void showShortcutSheet(QWidget& workspace, const Theme& theme)
{
    auto* dialog = new QDialog(&workspace);
    auto* view = new TextView(theme);
    const auto heading = [&](const QString& text) {
        return "<tr><td colspan=2><br>" + view->inked(text, Tone::Muted, true) + "</td></tr>";
    };

    QString left = heading(Tr::tr("Playing, outside an editor"));
    for (const PlayKey& key : playKeys())
        left += shortcutRow(*view, key.keys, key.text);
    left += heading(Tr::tr("On the stage"))
        + shortcutRow(*view, {Qt::Key_N, {"Shift+N"}}, Tr::tr("Pick a record, a task or a phase"))
        + shortcutRow(*view, {Qt::Key_Return}, Tr::tr("Follow, watch or pin what is picked"))
        + heading(Tr::tr("In an editor")) + shortcutRow(*view, {QKeySequence::Find}, Tr::tr("Find"))
        + shortcutRow(*view, {{"Ctrl+Space"}}, Tr::tr("Complete a name of the API"))
        + shortcutRow(*view, {Qt::Key_Escape}, Tr::tr("Back to the stage"));
    QString right = heading(Tr::tr("In the window"));
    for (const QAction* action : workspace.actions())
        right += action->shortcut().isEmpty()
            ? QString()
            : shortcutRow(*view, action->shortcuts(), action->text());
    view->showHtml(
        engine::fill("<table cellpadding=6><tr><td><table cellpadding=2>%1</table></td><td><table "
                     "cellpadding=2>%2</table></td></tr></table>",
                     left, right));
    view->setObjectName("shortcutList");
    view->setAccessibleName(Tr::tr("Keyboard shortcuts"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(newLayout<QVBoxLayout>({newCard(view), buttons}, 8, {8, 8, 8, 8}));
    dialog->setWindowTitle(view->accessibleName());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(QSize(820, 590).boundedTo(workspace.screen()->availableSize()));
    dialog->open();
}

} // namespace ui
