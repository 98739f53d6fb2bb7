#include "ui/window/main_window.h"

#include "engine/support/language.h"
#include "ui/course/lesson_panel.h"
#include "ui/editor/encoding_dialog.h"
#include "ui/editor/input_tab.h"
#include "ui/editor/java_bar.h"
#include "ui/editor/output_tab.h"
#include "ui/scene/words.h"
#include "ui/widgets/parts.h"
#include "ui/window/workspace.h"
#include "ui/work/templates.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>

namespace ui {

MainWindow::MainWindow(Desk& desk) : m_desk(desk)
{
    setAcceptDrops(true);
    connect(&desk, &Desk::opened, this, &MainWindow::showTitle);
    connect(
        &desk, &Desk::problem, this, [this](const QString& message) { showMessage(this, message); },
        Qt::QueuedConnection);
    desk.askThrough(
        [this](const QStringList& drivers) {
            bool chosen = false;
            const QString driver = QInputDialog::getItem(
                this, tr("Open"), tr("The folder has several drivers. Open the job of:"), drivers,
                0, false, &chosen);
            return chosen ? std::optional(driver) : std::nullopt;
        },
        EncodingDialog::question(this));
    rebuild();
}

MainWindow::~MainWindow()
{
    delete takeCentralWidget(); // Its widgets borrow the theme.
}

void MainWindow::rebuild()
{
    Preferences& preferences = m_desk.preferences();
    const QString language = preferences.value(languagePreference).toString();
    const QString before = engine::currentLanguage();
    if (engine::languages().contains(language))
        engine::useLanguage(language);
    delete takeCentralWidget();
    m_theme
        = std::make_unique<Theme>(preferences.value(themePreference) == "dark" ? "dark" : "light");
    m_theme->applyToApplication();
    m_workspace = new Workspace(m_desk, *m_theme, [this](QMenu& menu) { fillMenu(menu); });
    setCentralWidget(m_workspace);
    addCommands();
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

QAction* MainWindow::addCommand(const QString& name, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& act)
{
    auto* action = new QAction(text, m_workspace);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, act);
    m_workspace->addAction(action);
    return action;
}

void MainWindow::addCommands()
{
    addCommand("showCourse", tr("All lessons"), {"Ctrl+K"}, [this] { m_workspace->showCourse(); });
    addCommand("open", tr("Open a job or a work file…"), QKeySequence::Open,
               [this] { chooseFileToOpen(); });
    addCommand("openLesson", tr("Open a folder of Java, or a lesson's…"), {}, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a folder"));
            !folder.isEmpty())
            m_desk.open(folder);
    });
    addCommand("openInput", tr("Use other input files…"), {"Ctrl+I"}, [this] {
        m_workspace->showInputTab();
        m_workspace->inputTab().chooseFiles(InputTab::Use::ReplaceInput);
    });
    addCommand("save", tr("Save as a work file…"), QKeySequence::Save,
               [this] { chooseFileToSave(); });
    addCommand("saveOutputFolder", tr("Save the output folder…"), {},
               [this] { m_workspace->outputTab().chooseFolderToSave(); });
    addCommand("export", tr("Export for Hadoop…"), {},
               [this] { JavaBar::chooseFolderToExport(m_desk, this); });
    addCommand("foldLesson", tr("Show or fold the lesson"), Qt::Key_F9, [this] {
        m_workspace->setFolded(Workspace::LessonSide,
                               !m_workspace->isFolded(Workspace::LessonSide));
    });
    addCommand("foldCode", tr("Show or fold the code"), Qt::Key_F10, [this] {
        m_workspace->setFolded(Workspace::CodeSide, !m_workspace->isFolded(Workspace::CodeSide));
    });
    addCommand("quit", tr("Quit"), {"Ctrl+Q"}, [this] { close(); });
}

void MainWindow::fillMenu(QMenu& menu)
{
    const auto add = [&](std::initializer_list<const char*> names) {
        for (const char* name : names)
            menu.addAction(m_workspace->findChild<QAction*>(name));
    };
    add({"showCourse"});
    menu.addSeparator();
    fillJobMenus(menu);
    add({"open", "openLesson", "openInput", "save", "saveOutputFolder", "export"});
    menu.actions().back()->setEnabled(m_desk.jobInJava().isJava
                                      && !m_desk.jobInJava().code.isEmpty());
    menu.addSeparator();
    add({"foldLesson", "foldCode"});
    fillViewMenu(menu);
    menu.addSeparator();
    add({"quit"});
}

void MainWindow::fillJobMenus(QMenu& menu)
{
    QMenu* fresh = menu.addMenu(tr("New job"));
    for (const JobTemplate& each : jobTemplates())
        fresh->addAction(each.title, this,
                         [this, each] { m_desk.openNewJob(each.title, each.job); });
    QMenu* kept = menu.addMenu(tr("Your jobs"));
    for (const Drafts::Entry& entry : m_desk.keptWork()) {
        kept->addAction(
            asMenuText(engine::shortened(entry.title, 40)) + u'\t'
                + QLocale(engine::currentLanguage()).toString(entry.saved, QLocale::ShortFormat),
            this, [this, entry] { m_desk.openKeptWork(entry.key); });
    }
    kept->setEnabled(!kept->isEmpty());
}

void MainWindow::fillViewMenu(QMenu& menu)
{
    Preferences& preferences = m_desk.preferences();
    const bool asks = preferences.value(LessonPanel::askQuestions, true).toBool();
    addChoice(menu, tr("Ask the lessons' questions"), asks, [this, &preferences, asks] {
        preferences.set(LessonPanel::askQuestions, !asks);
        m_workspace->lessonPanel().showPage();
    });
    // The menu belongs to the workspace that is about to go, so that waits until it has closed.
    const auto change = [this, &preferences](const char* name, const QString& value) {
        return [this, &preferences, name, value] {
            preferences.set(name, value);
            QTimer::singleShot(0, this, &MainWindow::rebuild);
        };
    };
    const bool dark = preferences.value(themePreference) == "dark";
    addChoice(menu, tr("Dark theme"), dark, change(themePreference, dark ? "light" : "dark"));
    QMenu* languages = menu.addMenu("Language · 语言");
    addChoice(*languages, "English", engine::currentLanguage() == "en",
              change(languagePreference, "en"));
    addChoice(*languages, "简体中文", engine::currentLanguage() == "zh_CN",
              change(languagePreference, "zh_CN"));
}

void MainWindow::chooseFileToOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open"), {}, tr("Jobs and work files") + " (*.js *.java *.jar pom.xml *.shuffle)");
    if (!path.isEmpty())
        m_desk.open(path);
}

void MainWindow::chooseFileToSave()
{
    QFileDialog dialog(this, tr("Save as a work file"), {}, tr("Work files") + " (*.shuffle)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(workSuffix);
    dialog.selectFile(m_desk.fileName() + workSuffix);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    if (const auto saved = m_desk.saveAs(isWorkFile(path) ? path : path + workSuffix); !saved)
        showMessage(this, saved.error().describe());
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
    m_desk.preferences().set("geometry", saveGeometry());
}

} // namespace ui
