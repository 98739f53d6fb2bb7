#include "ui/window/main_menu.h"

#include "engine/languages/registry.h"
#include "engine/system/locale.h"
#include "engine/system/text.h"
#include "ui/course/lesson_panel.h"
#include "ui/editor/language_bar.h"
#include "ui/editor/output_tab.h"
#include "ui/widgets/parts.h"
#include "ui/window/main_window.h"
#include "ui/window/shortcut_sheet.h"
#include "ui/window/workspace.h"

#include <QMenu>

namespace ui {

MainMenu::MainMenu(WindowState& state, const Theme& theme, MainWindow& window, Workspace& workspace)
    : QObject(&workspace)
    , m_state(state)
    , m_theme(theme)
    , m_window(window)
    , m_workspace(workspace)
    , m_files(state, theme, workspace)
{
    addCommands();
    addViewCommands();
    connect(&workspace, &Workspace::saveWanted, this, [this] { m_files.saveWork(); });
    connect(&workspace, &Workspace::menuWanted, this, [this](QMenu* menu) { fill(*menu); });
    connect(&state.player(), &Player::traceChanged, this, &MainMenu::allowCommands);
    connect(&state.player(), &Player::horizonChanged, this, &MainMenu::allowCommands);
    allowCommands();
}

QAction* MainMenu::addCommand(const QString& name, const QString& text,
                              const QList<QKeySequence>& keys, const std::function<void()>& act)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, act);
    m_workspace.addAction(action);
    return action;
}

void MainMenu::addCommands()
{
    addCommand("openMenu", tr("The menu"), {{"Alt+M"}}, [this] { m_workspace.openMenu(); });
    addCommand("showCourse", tr("All lessons"), {{"Ctrl+K"}}, [this] { m_workspace.showCourse(); });
    addCommand("pageBack", tr("The lesson's previous page"), {{"Ctrl+PgUp"}},
               [this] { m_workspace.lessonPanel().turn(-1); });
    addCommand("pageOn", tr("The lesson's next page"), {{"Ctrl+PgDown"}},
               [this] { m_workspace.lessonPanel().turn(1); });
    addCommand("open", tr("Open a job or a work file…"), {QKeySequence::Open},
               [this] { m_files.openFile(); });
    addCommand("openFolder", tr("Open a job's folder, or a lesson's…"), {{"Ctrl+Shift+O"}},
               [this] { m_files.openFolder(); });
    addCommand("openInput", tr("Use other input files…"), {{"Ctrl+I"}},
               [this] { m_workspace.chooseInput(); });
    addCommand("save", tr("Save as a work file…"), {QKeySequence::Save},
               [this] { m_files.saveWork(); });
    addCommand("saveSources", tr("Save the code to its files"), {{"Ctrl+Alt+S"}},
               [this] { LanguageBar::saveToFiles(m_state.document(), &m_window); });
    addCommand("saveOutputFolder", tr("Save the output folder…"), {},
               [this] { m_workspace.outputTab().chooseFolderToSave(); });
    addCommand("export", tr("Export for Hadoop…"), {},
               [this] { LanguageBar::chooseFolderToExport(m_state.course(), &m_window); });
    addCommand("copyPicture", tr("Copy the picture"), {{"Ctrl+Shift+C"}},
               [this] { m_files.copyPicture(); });
    addCommand("savePicture", tr("Save the picture…"), {{"Ctrl+Shift+S"}},
               [this] { m_files.savePicture(); });
    addCommand("saveStoryboard", tr("Save the run as a storyboard…"), {},
               [this] { m_files.saveStoryboard(); });
    addCommand("saveCounters", tr("Save the counters…"), {}, [this] { m_files.saveCounters(); });
}

void MainMenu::addViewCommands()
{
    addCommand("present", tr("Present"), {Qt::Key_F5, Qt::Key_F11, {"Shift+F5"}},
               [this] { m_workspace.setPresenting(!m_workspace.isPresenting()); });
    addCommand("lecture", tr("Present the lesson page by page"), {Qt::Key_F7},
               [this] { m_workspace.lecture(); });
    addCommand("stageAlone", tr("Give the picture the whole screen"), {Qt::Key_F12},
               [this] { m_workspace.setStageAlone(!m_workspace.isStageAlone()); });
    addCommand("foldLesson", tr("Show or fold the lesson"), {Qt::Key_F9},
               [this] { m_workspace.toggle(Panels::LessonSide); });
    addCommand("foldCode", tr("Show or fold the code"), {Qt::Key_F10},
               [this] { m_workspace.toggle(Panels::CodeSide); });
    addCommand("writing", tr("Give the code more room"), {Qt::Key_F4},
               [this] { m_workspace.setWriting(!m_workspace.isWriting()); });
    addCommand("lineOn", tr("Step through the code: next line"), {Qt::Key_F8},
               [this] { m_state.document().stepper().stepBy(1); });
    addCommand("lineBack", tr("Step through the code: previous line"), {{"Shift+F8"}},
               [this] { m_state.document().stepper().stepBy(-1); });
    addCommand("nextPanel", tr("Go to the next panel"), {Qt::Key_F6},
               [this] { m_workspace.focusNextPanel(1); });
    addCommand("previousPanel", tr("Go to the previous panel"), {{"Shift+F6"}},
               [this] { m_workspace.focusNextPanel(-1); });
    addCommand("zoomIn", tr("Zoom in"), {{"Ctrl++"}, {"Ctrl+="}}, [this] { m_window.zoom(1); });
    addCommand("zoomOut", tr("Zoom out"), {{"Ctrl+-"}}, [this] { m_window.zoom(-1); });
    addCommand("zoomBack", tr("Zoom to 100%"), {{"Ctrl+0"}}, [this] { m_window.zoom(0); });
    addCommand("shortcuts", tr("Keyboard shortcuts"), {Qt::Key_F1},
               [this] { showShortcutSheet(m_workspace, m_theme); });
    addCommand("quit", tr("Quit"), {{"Ctrl+Q"}}, [this] { m_window.close(); });
}

void MainMenu::allowCommands()
{
    const bool hasRun = m_state.player().timeline() != nullptr;
    for (const char* name : {"copyPicture", "savePicture"})
        findChild<QAction*>(name)->setEnabled(hasRun);
    for (const char* name : {"saveStoryboard", "saveCounters"}) // They would give an answer away.
        findChild<QAction*>(name)->setEnabled(hasRun && !m_state.player().hasHorizon());
}

void MainMenu::addEntries(QMenu& menu, const QStringList& names) const
{
    for (const QString& name : names)
        name.isEmpty() ? void(menu.addSeparator()) : menu.addAction(findChild<QAction*>(name));
}

void MainMenu::fill(QMenu& menu)
{
    findChild<QAction*>("export")->setEnabled(m_state.course().jobToExport().has_value());
    addEntries(menu, {"showCourse", "present", "lecture", "stageAlone", ""});
    fillJobMenus(menu);
    addEntries(menu, {"open", "openFolder", "openInput", "", "save"});
    if (!m_state.document().sourceFiles().links().empty())
        addEntries(menu, {"saveSources"});
    addEntries(menu, {"saveOutputFolder", "export"});
    addEntries(*menu.addMenu(tr("Handouts")),
               {"copyPicture", "savePicture", "saveStoryboard", "saveCounters"});
    addEntries(menu, {"", "foldLesson", "foldCode"});
    if (Zoom::isAvailable())
        addEntries(*menu.addMenu(tr("Zoom")), {"zoomIn", "zoomOut", "zoomBack"});
    fillViewMenu(menu);
    addEntries(menu, {"", "shortcuts", "quit"});
}

void MainMenu::fillJobMenus(QMenu& menu)
{
    QMenu* fresh = menu.addMenu(tr("New job"));
    const engine::Language& preferred = m_state.course().preferredLanguage();
    for (const engine::JobTemplate& each : preferred.templates()) {
        fresh->addAction(each.title + u'\t' + preferred.traits().name, this, [this, each] {
            m_state.openNewJob(each.title, each.job);
            m_workspace.setWriting(true);
        });
    }
    QMenu* code = menu.addMenu(tr("Write jobs in"));
    for (const engine::Language* language : engine::languages())
        addChoice(*code, language->traits().name, language == &preferred,
                  [this, language] { m_state.course().chooseLanguage(*language); });
    QMenu* kept = menu.addMenu(tr("Your jobs"));
    for (const engine::Drafts::Entry& entry : m_state.document().autosave().list()) {
        kept->addAction(
            asMenuText(engine::shortened(entry.title, 40)) + u'\t'
                + QLocale(engine::currentLocale()).toString(entry.saved, QLocale::ShortFormat),
            this, [this, entry] { m_state.openDraft(entry.id); });
    }
    kept->setEnabled(!kept->isEmpty());
}

void MainMenu::fillViewMenu(QMenu& menu)
{
    Preferences& preferences = m_state.preferences();
    const auto addChoices = [&](const QString& title, const char* name, const QString& now,
                                const QList<std::pair<QString, QString>>& choices) {
        QMenu* inner = menu.addMenu(title);
        for (const auto& [text, value] : choices)
            addChoice(*inner, text, now == value,
                      [this, name, value = value] { m_window.prefer(name, value); });
    };
    addChoices(tr("Theme"), MainWindow::themePreference,
               preferences.value(MainWindow::themePreference).toString(),
               {{tr("As the system's"), ""}, {tr("Light"), "light"}, {tr("Dark"), "dark"}});
    addChoices("Language · 语言", MainWindow::languagePreference, engine::currentLocale(),
               {{"English", "en"}, {"简体中文", "zh_CN"}});

    const bool moves = m_state.player().showsMotion();
    addChoice(menu, tr("Motion"), moves, [this, moves] { m_state.showMotion(!moves); });
    const bool asks = preferences.value(LessonPanel::askQuestions, true).toBool();
    addChoice(menu, tr("Ask the lessons' questions"), asks, [this, asks] {
        m_state.preferences().set(LessonPanel::askQuestions, !asks);
        m_workspace.lessonPanel().showPage();
    });
}

} // namespace ui
