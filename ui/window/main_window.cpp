#include "ui/window/main_window.h"

#include "engine/documents/job_loader.h"
#include "engine/system/locale.h"
#include "ui/editor/encoding_dialog.h"
#include "ui/editor/input_tab.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/application_style.h"
#include "ui/widgets/parts.h"
#include "ui/window/fetch_dialog.h"
#include "ui/window/main_menu.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QDropEvent>
#include <QInputDialog>
#include <QMessageBox>
#include <QMimeData>

namespace ui {
namespace {

constexpr auto zoomPreference = "zoom";

} // namespace

MainWindow::MainWindow(WindowState& state) : m_state(state)
{
    setAcceptDrops(true);
    setMinimumSize(800, 540);
    connect(&state.course(), &Course::opened, this, &MainWindow::showTitle);
    connect(
        &state, &WindowState::problem, this,
        [this](const QString& message) { showMessage(this, message); }, Qt::QueuedConnection);
    connect(&m_systemTheme, &SystemTheme::changed, this, [this] {
        if (m_state.preferences().value(themePreference).toString().isEmpty())
            rebuildSoon();
    });
    rebuild();
    m_zoom.set(state.preferences().value(zoomPreference, 100).toInt());
}

MainWindow::~MainWindow()
{
    delete takeCentralWidget(); // Its widgets borrow the theme and the editors' memory.
}

void MainWindow::askInDialogs()
{
    const auto askDriver = [this](const QStringList& drivers) {
        bool chosen = false;
        const QString driver = QInputDialog::getItem(
            this, tr("Open"), tr("The folder has several drivers. Open the job of:"), drivers, 0,
            false, &chosen);
        return chosen ? std::optional(driver) : std::nullopt;
    };
    m_state.askThrough({{}, askDriver, EncodingDialog::question(this), fetchQuestion(this)});
}

void MainWindow::prefer(const char* name, const QString& value)
{
    m_state.preferences().set(name, value);
    rebuildSoon();
}

void MainWindow::zoom(int direction)
{
    // Larger controls would only leave less room for a presented picture.
    if (m_workspace->isPresenting() && (direction > 0 || m_workspace->isStageAlone()))
        return m_workspace->setStageAlone(direction > 0);
    direction == 0 ? m_zoom.set(100) : m_zoom.step(direction);
    if (!m_workspace->isPresenting())
        m_state.preferences().set(zoomPreference, m_zoom.percent());
}

/// A presentation has a zoom of its own, so that the controls and plots reach the back row too.
void MainWindow::showPresenting(bool presenting)
{
    const int usual = m_state.preferences().value(zoomPreference, 100).toInt();
    if (!presenting)
        m_zoom.set(usual);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    if (presenting)
        m_zoom.set(std::max(usual, m_zoom.largestFor({1200, 680})));
}

/// An open menu or dialog belongs to the workspace that is about to go, so that waits for it.
void MainWindow::rebuildSoon()
{
    const bool isBusy = QApplication::activeModalWidget() != nullptr;
    QTimer::singleShot(isBusy ? 200 : 0, this, [this] {
        QApplication::activeModalWidget() == nullptr ? rebuild() : rebuildSoon();
    });
}

void MainWindow::rebuild()
{
    const Preferences& preferences = m_state.preferences();
    const QString language = preferences.value(languagePreference).toString();
    const QString before = engine::currentLocale();
    if (engine::locales().contains(language))
        engine::useLocale(language);

    const bool wasPresenting = m_workspace != nullptr && m_workspace->isPresenting();
    const bool wasWriting = m_workspace != nullptr && m_workspace->isWriting();
    const QString chosen = preferences.value(themePreference).toString();
    const auto tabs = m_workspace == nullptr ? std::pair(0, 0) : m_workspace->frontTabs();
    delete takeCentralWidget();
    m_theme = std::make_unique<Theme>(
        chosen == "dark" || (chosen.isEmpty() && m_systemTheme.isDark()) ? "dark" : "light");
    styleApplication(*m_theme);
    m_workspace = new Workspace(m_state, *m_theme, m_editorMemory);
    m_workspace->setFrontTabs(tabs);
    m_workspace->setWriting(wasWriting);
    m_workspace->setPresenting(wasPresenting);
    new MainMenu(m_state, *m_theme, *this, *m_workspace);
    connect(m_workspace, &Workspace::presentingChanged, this, &MainWindow::showPresenting);
    setCentralWidget(m_workspace);
    showTitle();
    m_workspace->setFocus();
    if (before != engine::currentLocale() && !m_state.course().title().isEmpty())
        m_state.course().takeNewLocale();
}

void MainWindow::showTitle()
{
    setWindowTitle(oneLine(m_state.course().title()).replace("[*]", "[*][*]") + " – ShuffleScope");
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls()
                       && std::ranges::all_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    event->setDropAction(Qt::CopyAction); // A move would have the sender delete the user's files.
    event->accept();
    QTimer::singleShot(0, this,
                       [this, paths] { openPaths(paths); }); // A dialog must not hold up the drag.
}

void MainWindow::openPaths(const QStringList& paths)
{
    QStringList jobs;
    QStringList inputs;
    for (const QString& path : paths)
        (lessons::isLesson(path) || engine::isJobFile(path) ? jobs : inputs) << path;
    m_state.openAll(jobs);
    if (inputs.isEmpty())
        return;
    m_workspace->showInputTab();
    m_workspace->inputTab().import(inputs, InputTab::Use::ReplaceInput);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_state.flush()) {
        const auto choice = QMessageBox::warning(
            this, "ShuffleScope", tr("Your latest changes could not be saved. Quit and lose them?"),
            QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel);
        event->setAccepted(choice == QMessageBox::Discard);
    }
    if (event->isAccepted())
        m_workspace->setPresenting(false);
    m_state.preferences().set("geometry", saveGeometry());
}

} // namespace ui
