#include "ui/editor/java_bar.h"

#include "engine/documents/hadoop_export.h"
#include "engine/languages/java/java_listing.h"
#include "engine/languages/java/java_tools.h"
#include "engine/system/text.h"
#include "ui/state/job_changes.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_view.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QTabBar>

namespace ui {

using namespace engine;

JavaBar::JavaBar(Desk& desk, const Theme& theme)
    : m_desk(desk)
    , m_tabs(new QTabBar)
    , m_menu(newMenuButton(
          "javaMenu", [this](QMenu& menu) { fillMenu(menu); }, "quiet"))
    , m_note(new TextView(theme, 200))
{
    m_tabs->setObjectName("codeLanguage");
    m_tabs->setAccessibleName(tr("The code's language"));
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->addTab("JavaScript");
    m_tabs->addTab("Java");
    m_note->setObjectName("javaNote");
    m_note->setAccessibleName(tr("About the Java job"));
    setLayout(newLayout<QVBoxLayout>({newRow({m_tabs, nullptr, m_menu}), m_note}, 2, {0, 0, 4, 2}));

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { m_desk.preferJava(tab == 1); });
    connect(&desk.session(), &Session::jobChanged, this, &JavaBar::showState);
    connect(&desk, &Desk::opened, this, &JavaBar::showState);
    connect(&desk, &Desk::pageTurned, this, &JavaBar::showState);
    showState();
}

bool JavaBar::isReading() const
{
    return m_desk.wantsLessonInJava() && !m_desk.session().job().isJava;
}

void JavaBar::showState()
{
    const Job& job = m_desk.session().job();
    const bool hasTabs = m_desk.lesson() && m_desk.lesson()->hasJava();
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(m_desk.wantsLessonInJava() ? 1 : 0);
    m_tabs->setVisible(hasTabs);
    m_menu->setVisible(job.isJava || isReading());
    m_menu->setText((job.isJava && filesOfListing(job.code).size() > 1 ? tr("Files and options")
                                                                       : tr("Options"))
                    + " ▾");
    setVisible(hasTabs || job.isJava);

    QStringList lines;
    if (const auto tools = isReading() ? JavaTools::find() : JavaTools(); !tools) {
        lines << asHtml(
            fill(tr("%1, so this is only for reading; the stage plays the JavaScript. %2"),
                 tools.error().message, tools.error().advice))
              << toolLinks(m_desk, *m_note);
    }
    if (job.isJava && job.code.isEmpty() && !job.jars.empty())
        lines << asHtml(fill(tr("The job is in %1, which has no source to show. Open its source "
                                "folder to see and edit the code."),
                             job.jars.front().name));
    for (const auto& [name, value] : job.isJava ? optionsOf(job) : Properties()) {
        lines << TextView::mono(fill("-D %1=%2 ", name, value))
                + m_note->link(tr("Remove"), [this, name = name] {
                      Job changed = m_desk.session().job();
                      changed.overrides.erase(name);
                      m_desk.session().edit(changed, Session::Rerun::Now);
                  });
    }
    m_note->showHtml(lines.join("<br>"));
    m_note->setVisible(!lines.isEmpty());
    emit codeChanged();
}

QString JavaBar::toolLinks(Desk& desk, TextView& view)
{
    const auto link = [&](const QString& text, JavaTools::Part part) {
        return view.link(text, [&desk, &view, text, part] {
            if (const QString folder = QFileDialog::getExistingDirectory(&view, text);
                !folder.isEmpty())
                JavaTools::choose(part, folder);
            desk.lookForJavaAgain();
        });
    };
    return link(tr("Choose the JDK's folder…"), JavaTools::Part::Jdk) + " · "
        + link(tr("Choose Hadoop's folder…"), JavaTools::Part::Hadoop) + " · "
        + view.link(tr("Look again"), [&desk] { desk.lookForJavaAgain(); });
}

void JavaBar::fillMenu(QMenu& menu)
{
    const std::vector<ListedFile> files = filesOfListing(m_desk.session().job().code);
    for (const ListedFile& file : files.size() > 1 ? files : std::vector<ListedFile>())
        menu.addAction(asMenuText(file.name), this,
                       [this, line = file.linesBefore + 1] { emit lineWanted(line); });
    menu.addSeparator();
    menu.addAction(tr("Arguments of main…"), this, &JavaBar::askForArguments)
        ->setEnabled(!isReading());
    menu.addAction(tr("Export for Hadoop…"), this, [this] { chooseFolderToExport(m_desk, this); });
}

void JavaBar::askForArguments()
{
    auto* dialog = new QInputDialog(this);
    const QString usual = "/input /output";
    const QString now = optionsOf(m_desk.session().job())[setting::javaArguments];
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Arguments of main"));
    dialog->setLabelText(tr("The input files are in /input, and the cache files in /cache."));
    dialog->setTextValue(now.isEmpty() ? usual : now);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, usual](const QString& text) {
        Job job = m_desk.session().job();
        job.overrides[setting::javaArguments] = text.trimmed();
        if (text.trimmed().isEmpty() || text.trimmed() == usual)
            job.overrides.erase(setting::javaArguments);
        m_desk.session().edit(job, Session::Rerun::Now);
    });
    dialog->open();
}

void JavaBar::chooseFolderToExport(Desk& desk, QWidget* parent)
{
    const QString path = QFileDialog::getSaveFileName(
        parent, tr("Name a new folder for the Maven project"), desk.fileName(), {}, nullptr,
        QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        showSaved(parent, path, exportForHadoop(desk.jobInJava(), path));
}

} // namespace ui
