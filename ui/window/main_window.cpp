#include "ui/window/main_window.h"

#include "engine/support/language.h"
#include "ui/editor/encoding_dialog.h"
#include "ui/editor/input_tab.h"
#include "ui/scene/words.h"
#include "ui/widgets/parts.h"
#include "ui/window/main_menu.h"
#include "ui/window/workspace.h"
#include "ui/window/zoom.h"

#include <QApplication>
#include <QDropEvent>
#include <QInputDialog>
#include <QMessageBox>
#include <QMimeData>

namespace ui {
namespace {

constexpr auto zoomPreference = "zoom";

} // namespace

MainWindow::MainWindow(Desk& desk)
    : m_desk(desk)
    , m_zoom(std::clamp(desk.preferences().value(zoomPreference, 100).toInt(), 80, 300))
{
    setAcceptDrops(true);
    connect(&desk, &Desk::opened, this, &MainWindow::showTitle);
    connect(
        &desk, &Desk::problem, this, [this](const QString& message) { showMessage(this, message); },
        Qt::QueuedConnection);
    connect(&m_systemTheme, &SystemTheme::changed, this, [this] {
        if (m_desk.preferences().value(themePreference).toString().isEmpty())
            rebuildSoon();
    });
    rebuild();
    applyZoom(*this, m_zoom);
    // This may be a smaller screen than the one that the zoom was chosen on.
    while (m_zoom > 100 && !fitsItsScreen(*this))
        zoom(-1);
}

MainWindow::~MainWindow()
{
    delete takeCentralWidget(); // Its widgets borrow the theme.
}

void MainWindow::askAboutJava()
{
    const auto askDriver = [this](const QStringList& drivers) {
        bool chosen = false;
        const QString driver = QInputDialog::getItem(
            this, tr("Open"), tr("The folder has several drivers. Open the job of:"), drivers, 0,
            false, &chosen);
        return chosen ? std::optional(driver) : std::nullopt;
    };
    m_desk.askThrough(askDriver, EncodingDialog::question(this));
}

void MainWindow::prefer(const char* name, const QString& value)
{
    m_desk.preferences().set(name, value);
    rebuildSoon();
}

void MainWindow::zoom(int direction)
{
    m_zoom = direction == 0 ? 100 : nextZoom(*this, m_zoom, direction);
    m_desk.preferences().set(zoomPreference, m_zoom);
    applyZoom(*this, m_zoom);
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
    const Preferences& preferences = m_desk.preferences();
    const QString language = preferences.value(languagePreference).toString();
    const QString before = engine::currentLanguage();
    if (engine::languages().contains(language))
        engine::useLanguage(language);

    const bool wasPresenting = m_workspace != nullptr && m_workspace->isPresenting();
    const QString chosen = preferences.value(themePreference).toString();
    delete takeCentralWidget();
    m_theme = std::make_unique<Theme>(
        chosen == "dark" || (chosen.isEmpty() && m_systemTheme.isDark()) ? "dark" : "light");
    m_theme->applyToApplication();
    m_workspace = new Workspace(m_desk, *m_theme);
    m_workspace->setPresenting(wasPresenting);
    new MainMenu(m_desk, *m_theme, *this, *m_workspace);
    connect(m_workspace, &Workspace::presentingChanged, this, [this](bool presenting) {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    });
    setCentralWidget(m_workspace);
    showTitle();
    m_workspace->setFocus();
    // The worker words failures and findings, so it has to run again in the new language.
    if (before != engine::currentLanguage() && !m_desk.title().isEmpty())
        m_desk.session().rerun();
}

void MainWindow::showTitle()
{
    setWindowTitle(oneLine(m_desk.title()).replace("[*]", "[*][*]") + " – ShuffleScope");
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
    QStringList inputs;
    for (const QString& path : paths) {
        if (path.endsWith(".js", Qt::CaseInsensitive) || isWorkFile(path) || lessons::isLesson(path)
            || engine::isJavaJob(path))
            m_desk.open(path);
        else
            inputs << path;
    }
    if (inputs.isEmpty())
        return;
    m_workspace->showInputTab();
    m_workspace->inputTab().import(inputs, InputTab::Use::ReplaceInput);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_desk.flush()) {
        const auto choice = QMessageBox::warning(
            this, "ShuffleScope", tr("Your latest changes could not be saved. Quit and lose them?"),
            QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel);
        event->setAccepted(choice == QMessageBox::Discard);
    }
    if (event->isAccepted())
        m_workspace->setPresenting(false);
    m_desk.preferences().set("geometry", saveGeometry());
}

} // namespace ui
