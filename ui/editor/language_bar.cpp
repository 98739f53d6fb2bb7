#include "ui/editor/language_bar.h"

#include "engine/documents/hadoop_export.h"
#include "engine/languages/registry.h"
#include "engine/system/text.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_view.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QTabBar>

namespace ui {

using namespace engine;

LanguageBar::LanguageBar(Course& course, const Theme& theme)
    : m_course(course)
    , m_session(course.document().session())
    , m_tabs(new QTabBar)
    , m_save(newButton("saveToFiles", {}, "quiet"))
    , m_menu(newMenuButton(
          "codeMenu", [this](QMenu& menu) { fillMenu(menu); }, "quiet"))
    , m_note(new TextView(theme, 200))
{
    m_tabs->setObjectName("codeLanguage");
    m_tabs->setAccessibleName(tr("The code's language"));
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const Language* language : languages())
        m_tabs->addTab(language->traits().name);
    m_note->setObjectName("codeNote");
    m_note->setAccessibleName(tr("About the job's code"));
    setLayout(newLayout<QVBoxLayout>({newRow({m_tabs, nullptr, m_save, m_menu}), m_note}, 2,
                                     {0, 0, 4, 0}));

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { m_course.chooseLanguage(*languages()[tab]); });
    connect(&m_session, &Session::jobChanged, this, &LanguageBar::showState);
    connect(m_save, &QToolButton::clicked, this,
            [this] { saveToFiles(m_course.document(), this); });
    connect(&course.document().sourceFiles(), &SourceFiles::changed, this, &LanguageBar::showState);
    connect(&course, &Course::opened, this, &LanguageBar::showState);
    connect(&course, &Course::pageTurned, this, &LanguageBar::showState);
    showState();
}

void LanguageBar::takeIn(QWidget* widget)
{
    m_guest = widget;
    placeGuest();
}

void LanguageBar::placeGuest()
{
    QWidget* place = m_tabs->isHidden() ? m_tabs->parentWidget() : this;
    if (m_guest != nullptr && m_guest->parentWidget() != place)
        static_cast<QBoxLayout*>(place->layout())
            ->insertWidget(1, m_guest, place == this ? 0 : 100);
}

void LanguageBar::saveToFiles(Document& document, QWidget* parent)
{
    SourceFiles& files = document.sourceFiles();
    if (!files.links().empty()) {
        const QString first = files.links().front().path;
        const Result<void> saved = files.save();
        showSaved(parent, files.links().size() == 1 ? first : QFileInfo(first).path(), saved);
    }
}

bool LanguageBar::isReading() const
{
    return &m_course.language() != &languageOf(m_session.job().program);
}

void LanguageBar::showTabs()
{
    const lessons::LessonPtr& lesson = m_course.lesson();
    const QSignalBlocker quiet(m_tabs);
    for (int tab = 0; const Language* language : languages()) {
        if (const bool isHad = !lesson || lesson->code.contains(language->traits().id);
            isHad != m_tabs->isTabVisible(tab))
            m_tabs->setTabVisible(tab, isHad);
        if (language == &m_course.language())
            m_tabs->setCurrentIndex(tab);
        ++tab;
    }
    m_tabs->setVisible(lesson && lesson->code.size() > 1);
    placeGuest();
}

void LanguageBar::showState()
{
    const Job& job = m_session.job();
    const Language::Traits& traits = m_course.language().traits();
    const bool hasOptions = !traits.argumentsSetting.isEmpty() || traits.isStreaming;
    showTabs();
    m_menu->setVisible(hasOptions);
    m_menu->setText(tr("Options") + " ▾");
    const SourceFiles& files = m_course.document().sourceFiles();
    m_save->setVisible(!files.links().empty());
    m_save->setEnabled(files.hasUnsavedEdits());
    m_save->setText(m_save->isEnabled() ? tr("Save to files") : tr("Same as on disk"));
    QStringList paths;
    for (const LinkedFile& link : files.links())
        paths << QDir::toNativeSeparators(link.path);
    setPlainToolTip(m_save, paths.mid(0, 12).join(u'\n'));

    QStringList lines;
    if (const auto runtime = isReading() ? m_course.language().findRuntime() : Result<void>();
        !runtime) {
        lines << asHtml(fill(tr("%1, so this is only for reading; the stage plays the %2. %3"),
                             runtime.error().message, languageOf(job.program).traits().name,
                             runtime.error().advice))
              << runtimeLinks(m_course, *m_note);
    }
    if (job.program.isCompiled())
        lines << asHtml(fill(tr("The job is in %1, which has no source to show. Open its source "
                                "folder to see and edit the code."),
                             job.program.libraries.front().name));
    for (const auto& [name, value] : hasOptions ? job.options() : Properties()) {
        lines << TextView::mono(fill("-D %1=%2 ", name, value))
                + m_note->link(tr("Remove"), [this, name = name] {
                      Job changed = m_session.job();
                      changed.overrides.erase(name);
                      m_session.edit(changed, Session::Rerun::Now);
                  });
    }
    m_note->showHtml(lines.join("<br>"));
    m_note->setVisible(!lines.isEmpty());
    setVisible(hasOptions || !m_tabs->isHidden() || !m_save->isHidden());
    emit codeChanged();
}

QString LanguageBar::runtimeLinks(Course& course, TextView& view)
{
    QStringList links;
    for (const RuntimePart& part : course.language().runtimeParts()) {
        links << view.link(part.prompt, [&course, &view, part] {
            const QString folder = QFileDialog::getExistingDirectory(&view, part.prompt);
            if (const auto chosen = folder.isEmpty() ? Result<void>() : part.choose(folder);
                !chosen)
                showMessage(view.window(), chosen.error().describe());
            course.lookForRuntimeAgain();
        });
    }
    return (links << view.link(tr("Look again"), [&course] { course.lookForRuntimeAgain(); }))
        .join(" · ");
}

void LanguageBar::fillMenu(QMenu& menu)
{
    const Program& program = m_session.job().program;
    const bool isEditable = !isReading() && !program.isCompiled();
    menu.addAction(tr("Add a file…"), this, &LanguageBar::askForNewFile)->setEnabled(isEditable);
    menu.addAction(tr("Take this file out of the job"), this, &LanguageBar::removalWanted)
        ->setEnabled(isEditable && program.files.size() > 1);
    menu.addSeparator();
    (m_course.language().traits().isStreaming
         ? menu.addAction(tr("Paste a Streaming command…"), this, &LanguageBar::askForCommand)
         : menu.addAction(tr("Arguments of main…"), this, &LanguageBar::askForArguments))
        ->setEnabled(!isReading());
    menu.addAction(tr("Export for Hadoop…"), this, [this] { chooseFolderToExport(m_course, this); })
        ->setEnabled(m_course.jobToExport().has_value());
}

void LanguageBar::askForNewFile()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add a file"));
    dialog->setLabelText(m_course.language().traits().isStreaming ? tr("The name of the script:")
                                                                  : tr("The name of its class:"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](QString name) {
        static const QRegularExpression className(R"(^[^\W\d]\w*$)",
                                                  QRegularExpression::UseUnicodePropertiesOption);
        const QString suffix = m_course.language().traits().suffix;
        name = name.trimmed().remove(suffix);
        const Program& program = m_session.job().program;
        if (!name.contains(className)
            || std::ranges::count(program.files, name + suffix, &CodeFile::name) > 0)
            return showMessage(this,
                               tr("The name must be new, and have only letters, digits and _."));
        QString listing = program.listing();
        listing += (listing.endsWith(u'\n') ? "" : "\n")
            + fill("%1%2%3\n", QString(Program::headingMark), name, suffix);
        m_session.editCode(listing, Session::Rerun::Now);
        emit lineWanted(static_cast<int>(listing.count(u'\n')) + 1);
    });
    dialog->open();
}

void LanguageBar::askForCommand()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setWindowTitle(tr("Paste a Streaming command"));
    dialog->setLabelText(
        tr("Paste your course's command. It runs this job's scripts on the input that is open."));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& text) {
        if (const Result<Job> job = m_course.language().withCommand(m_session.job(), text))
            m_session.edit(*job, Session::Rerun::Now);
        else
            showMessage(this, job.error().describe());
    });
    dialog->open();
}

void LanguageBar::askForArguments()
{
    auto* dialog = new QInputDialog(this);
    const QString usual = "/input /output";
    const QString name = m_course.language().traits().argumentsSetting;
    const QString now = m_session.job().options()[name];
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Arguments of main"));
    dialog->setLabelText(tr("The input files are in /input, and the cache files in /cache."));
    dialog->setTextValue(now.isEmpty() ? usual : now);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, usual, name](const QString& text) {
                Job job = m_session.job();
                job.overrides[name] = text.trimmed();
                if (text.trimmed().isEmpty() || text.trimmed() == usual)
                    job.overrides.erase(name);
                m_session.edit(job, Session::Rerun::Now);
            });
    dialog->open();
}

void LanguageBar::chooseFolderToExport(const Course& course, QWidget* parent)
{
    const QString path = QFileDialog::getSaveFileName(
        parent, tr("Name a new folder for the project"), course.fileName(), {}, nullptr,
        QFileDialog::DontConfirmOverwrite);
    if (const auto job = course.jobToExport(); job && !path.isEmpty())
        showSaved(parent, path, exportForHadoop(*job, path));
}

} // namespace ui
