#include "tests/support/window_rig.h"

#include "ui/editor/text_editor.h"
#include "ui/stage/stage_view.h"

#include "engine/system/confinement.h"
#include <QtWidgets>

WindowRig::WindowRig(const QString& lessonOrFile, const QString& dataFolder, QSize size)
    : m_state(programPath(), dataFolder.isEmpty() ? m_firstStart.path() : dataFolder)
    , m_window(m_state)
{
    QLoggingCategory::setFilterRules("default.warning=false");
    if (lessonOrFile.isEmpty() || !m_state.open(lessonOrFile))
        m_state.resume();
    m_window.resize(size);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        qFatal("The window did not open");
    settle();
}

ui::StageView& WindowRig::stage() const
{
    return *find<ui::StageView>("stage");
}

void WindowRig::settle()
{
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return !session().isBusy() && !session().isDiagnosing(); },
                         120'000))
        qFatal("The run did not end");
    QCoreApplication::processEvents();
}

void WindowRig::click(const QString& name)
{
    QTest::mouseClick(find(name), Qt::LeftButton);
    settle();
}

void WindowRig::clickTab(const QString& name, int index)
{
    QWidget* widget = find(name);
    auto* tabs = qobject_cast<QTabWidget*>(widget);
    QTabBar* bar = tabs == nullptr ? qobject_cast<QTabBar*>(widget) : tabs->tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    settle();
}

void WindowRig::choose(const QString& button, const QStringList& entries)
{
    QTest::mouseClick(find(button), Qt::LeftButton);
    for (const QString& entry : entries) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu == nullptr ? QList<QAction*>() : menu->actions();
        auto action = std::ranges::find(actions, entry, &QAction::text);
        if (action == actions.end())
            action = std::ranges::find_if(
                actions, [&](const QAction* each) { return each->text().startsWith(entry); });
        if (action == actions.end())
            qFatal("There is no menu entry %s", qPrintable(entry));
        // In Qt 6.8, a menu ignores a click until the mouse has moved over it.
        const QPoint place = menu->actionGeometry(*action).center();
        for (int moves = 0; moves < 8; ++moves) {
            QMouseEvent move(QEvent::MouseMove, place, menu->mapToGlobal(place), {}, {}, {});
            QCoreApplication::sendEvent(menu, &move);
        }
        QTest::mouseClick(menu, Qt::LeftButton, {}, place);
        if (QMenu* inner = entry == entries.back() ? nullptr : (*action)->menu())
            std::ignore = QTest::qWaitFor([inner] { return inner->isVisible(); });
    }
    settle();
}

void WindowRig::press(Qt::Key key, int times)
{
    if (m_window.focusWidget() == nullptr || !m_window.focusWidget()->isVisible())
        stage().setFocus();
    for (int count = 0; count < times; ++count)
        QTest::keyClick(m_window.focusWidget(), key);
    settle();
}

QWidget* WindowRig::select(const QString& editor, const QString& old) const
{
    auto* widget = find<ui::TextEditor>(editor);
    QTest::mouseClick(widget->viewport(), Qt::LeftButton);
    widget->setFocus();
    if (old.isEmpty())
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    else if (!widget->findFirst(old, false, true, false, true, true, 0, 0))
        qFatal("The editor lacks %s", qPrintable(old));
    return widget;
}

void WindowRig::retype(const QString& editor, const QString& old, const QString& text)
{
    QTest::keyClicks(select(editor, old), text);
    find<ui::TextEditor>(editor)->cancelList();
    settle();
}

void WindowRig::enter(const QString& editor, const QString& old, const QString& text)
{
    QWidget* widget = select(editor, old);
    QTest::keyClick(widget, Qt::Key_Delete);
    QInputMethodEvent event;
    event.setCommitString(text);
    QCoreApplication::sendEvent(widget, &event);
    find<ui::TextEditor>(editor)->cancelList();
    settle();
}

void WindowRig::clickLink(const QString& view, const QString& text)
{
    auto* browser = find<QTextBrowser>(view);
    QTextCursor cursor = browser->document()->find(text, 0, QTextDocument::FindCaseSensitively);
    if (cursor.isNull())
        qFatal("There is no link %s in %s", qPrintable(text), qPrintable(browser->toPlainText()));
    cursor.setPosition(cursor.selectionStart() + 1);
    browser->setTextCursor(cursor);
    browser->ensureCursorVisible();
    QTest::mouseClick(browser->viewport(), Qt::LeftButton, {},
                      browser->cursorRect(cursor).center());
    settle();
}

void WindowRig::clickItem(const ui::Item& item)
{
    QTest::mouseClick(&stage(), Qt::LeftButton, {}, stage().toWidget(item.rect.center()));
    settle();
}

void WindowRig::agreeIfAsked()
{
    if (!engine::canConfine() && !session().isAllowed())
        click("agree");
}

void WindowRig::drop(const QStringList& paths)
{
    QMimeData mime;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    mime.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction | Qt::MoveAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QDropEvent release({5, 5}, Qt::CopyAction | Qt::MoveAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &release);
    settle();
}

QString WindowRig::text(const QString& name) const
{
    QWidget* widget = find(name);
    if (const auto* editor = qobject_cast<ui::TextEditor*>(widget))
        return editor->content();
    const auto* view = qobject_cast<QTextEdit*>(widget);
    return view == nullptr ? widget->property("text").toString() : view->toPlainText();
}

QStringList WindowRig::stageTexts() const
{
    QStringList texts;
    for (const ui::Item& item : stage().scene()) {
        if (!item.text.isEmpty())
            texts << item.text;
    }
    return texts;
}

Files WindowRig::output()
{
    return readFolder(session().shown()->outputFolder);
}

QString WindowRig::takeMessage()
{
    QMessageBox* box = nullptr;
    if (!QTest::qWaitFor([&] {
            return (box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) != nullptr;
        }))
        return {};
    QString message = box->text();
    QTest::mouseClick(box->button(QMessageBox::Ok), Qt::LeftButton);
    m_window.activateWindow();
    return message;
}

void whenDialogOpens(const std::function<void(QWidget&)>& act)
{
    auto* poll = new QTimer(qApp);
    poll->callOnTimeout([poll, act] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            poll->deleteLater();
            poll->stop();
            act(*dialog);
        }
    });
    poll->start(10);
}
