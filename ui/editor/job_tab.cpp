#include "ui/editor/job_tab.h"

#include "engine/languages/registry.h"
#include "engine/system/text.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/language_bar.h"
#include "ui/widgets/parts.h"

#include <QTabBar>

namespace ui {

using namespace engine;

namespace {

bool haveSameTexts(const Program& a, const Program& b)
{
    return std::ranges::equal(a.files, b.files, {}, &CodeFile::text, &CodeFile::text);
}

} // namespace

JobTab::JobTab(Course& course, const Theme& theme, EditorMemory& memory)
    : m_course(course)
    , m_session(course.document().session())
    , m_player(course.document().player())
    , m_stepper(course.document().stepper())
    , m_bar(new LanguageBar(course, theme))
    , m_files(new QTabBar)
    , m_editor(new CodeEditor(theme, memory))
{
    m_files->setObjectName("codeFiles");
    m_files->setAccessibleName(tr("The job's files"));
    m_files->setFocusPolicy(Qt::TabFocus);
    m_files->setExpanding(false);
    m_bar->takeIn(m_files);
    setLayout(newLayout<QVBoxLayout>({m_bar, m_editor, new FindBar(*m_editor, *this)}, 0));

    connect(&m_session, &Session::opened, this, [this] {
        m_file = 0;
        load();
    });
    connect(m_files, &QTabBar::currentChanged, this, [this](int file) {
        m_file = file;
        load();
        markRunning(false);
    });
    connect(m_bar, &LanguageBar::lineWanted, this, &JobTab::showLine);
    connect(m_bar, &LanguageBar::removalWanted, this, [this] {
        Program rest = program();
        rest.files.erase(rest.files.begin() + m_file);
        m_session.editCode(rest.listing(), Session::Rerun::Now);
    });
    connect(m_bar, &LanguageBar::codeChanged, this, &JobTab::followJob);
    connect(m_editor, &TextEditor::typed, this, &JobTab::takeTyping);
    connect(m_editor, &CodeEditor::breakpointClicked, this, &JobTab::takeBreakpoint);
    connect(m_editor, &TextEditor::pastedTooMuch, this, [this] {
        showMessage(this,
                    fill(tr("That was not pasted, since a line of code may have at most %1 "
                            "characters. If it is data, put it on the Input tab."),
                         TextEditor::longestLine));
    });
    const auto follow = [this] { markRunning(true); };
    connect(&m_session, &Session::statusChanged, this, [this] { markErrors(true); });
    connect(&m_player, &Player::moved, this, follow);
    connect(&m_stepper, &Stepper::changed, this, follow);
    connect(&course, &Course::pageTurned, this, follow);
    connect(&m_stepper, &Stepper::linesCounted, this, &JobTab::markRuns);
    connect(&m_player, &Player::horizonChanged, this, &JobTab::markRuns);
    load();
    markRunning(true);
}

Program JobTab::program() const
{
    return m_bar->isReading() ? m_course.pageJobIn(m_course.language()).program
                              : m_session.job().program;
}

int JobTab::lineInFile(int line) const
{
    const bool isLast = m_file + 1 >= m_files->count();
    return line > m_linesBefore && (isLast || line < m_linesBefore + m_editor->lines() + 1)
        ? line - m_linesBefore
        : 0;
}

Program JobTab::withTypedText() const
{
    Program changed = m_unsplit.value_or(program());
    if (m_file >= std::ssize(changed.files))
        changed.files.resize(m_file + 1);
    QString& text = changed.files[m_file].text = QString::fromUtf8(m_editor->content());
    if (m_file + 1 < std::ssize(changed.files) && !text.endsWith(u'\n')) // A heading comes next.
        text += u'\n';
    if (changed.listing().isEmpty()) // A language may have no file at all then.
        changed.files = languageOf(changed).programOf({}).files;
    return changed;
}

void JobTab::followJob()
{
    if (m_unsplit)
        return;
    if (withTypedText().files != program().files || m_bar->isReading() || m_editor->isReadOnly())
        load();
    showTabs(program());
    markRunning(true);
    markRuns();
}

void JobTab::takeTyping()
{
    const Program typed = withTypedText();
    // A typed heading splits the text into files. The editor follows only once it has stopped
    // reporting this change, and any others that come with it.
    if (!m_unsplit && !haveSameTexts(languageOf(typed).programOf(typed.listing()), typed)) {
        m_unsplit = typed;
        QTimer::singleShot(0, this, [this] {
            m_unsplit.reset();
            load();
            followJob();
        });
    }
    m_session.editCode(typed.listing(), Session::Rerun::AfterPause);
    m_stepper.setBreakpoints(m_file, m_editor->breakpoints());
}

void JobTab::takeBreakpoint()
{
    m_stepper.setBreakpoints(m_file, m_editor->breakpoints());
    if (m_session.isCurrent() && !m_stepper.canStop() && !m_editor->breakpoints().empty())
        showBriefly(this, tr("This run is too large to stop at a line. Try a smaller input."));
}

void JobTab::showTabs(const Program& program)
{
    const QSignalBlocker quiet(m_files);
    while (m_files->count() > std::ssize(program.files))
        m_files->removeTab(m_files->count() - 1);
    for (int index = 0; const CodeFile& file : program.files) {
        if (index == m_files->count())
            m_files->addTab({});
        if (const QString name = asMenuText(file.name); m_files->tabText(index++) != name)
            m_files->setTabText(index - 1, name);
    }
    m_files->setCurrentIndex(m_file);
    m_files->setVisible(program.files.size() > 1);
    m_linesBefore = m_file < m_files->count() ? program.linesBeforeFiles()[m_file] : 0;
}

void JobTab::load()
{
    const Program shown = program();
    m_file = std::max(0, std::min(m_file, static_cast<int>(shown.files.size()) - 1));
    const CodeFile file = shown.files.empty() ? CodeFile() : shown.files[m_file];
    const QByteArray text = file.text.toUtf8();
    showTabs(shown);
    m_editor->setLanguage(languageOf(shown));
    if (m_bar->isReading() || shown.isCompiled() || !TextEditor::canEdit(text))
        m_editor->loadLocked(text);
    else
        m_editor->load(fill("%1//%2/%3", m_course.document().draft().stored(), m_file,
                            file.hasHeading ? file.name : QString()),
                       text);
    m_editor->foldImports();
    m_editor->setBreakpoints(m_stepper.breakpointsIn(m_file));
    markErrors(false);
    markRuns();
}

void JobTab::openFileOf(int line)
{
    if (line > 0 && m_files->count() > 1
        && std::exchange(m_file, program().fileOf(line)) != program().fileOf(line))
        load();
}

void JobTab::showLine(int line)
{
    openFileOf(line);
    m_editor->showLine(line - m_linesBefore);
    m_editor->setFocus();
}

void JobTab::setWriting(bool writing)
{
    m_editor->setWriting(writing);
}

CodeEditor::Running JobTab::running() const
{
    const Timeline* timeline = m_player.timeline();
    if (timeline == nullptr || m_editor->isReadOnly() || m_session.shown() == nullptr
        || m_session.shown()->job.program != m_session.job().program)
        return {};
    if (const CodeStep* step = m_stepper.step())
        return {step->line, 0, step->line, true, m_stepper.wasAsked()};
    const auto [step, watched] = m_player.view().position;
    const Trace& trace = timeline->trace();
    const JobSpec& spec = trace.jobs[timeline->jobAt(step)].spec;
    const auto [place, texts] = m_course.codeInFocus();
    for (const QString& text : texts) {
        const QString listing = m_session.job().program.listing();
        if (const qsizetype found = listing.indexOf(text); found >= 0)
            return {static_cast<int>(listing.left(found).count(u'\n')) + 1};
    }
    if (place == "end" && spec.isStreaming) // What sets the job up is in its last file.
        return {static_cast<int>(m_session.job().program.listing().count(u'\n'))};
    if (place == "start" || place == "end") // With no last line, it scrolls and marks nothing.
        return {m_linesBefore + (place == "start" ? 1 : m_editor->lines())};
    if (const CodeFunction function
        = place.isEmpty() ? CodeFunction{} : spec.function(rolesByName().at(place));
        function.firstLine > 0)
        return {function.firstLine, function.lastLine};
    const EventRef moment = timeline->focus(step, watched);
    if (!moment)
        return {};
    const TaskTrace& task = trace.task(moment.task);
    const Event& event = timeline->event(moment);
    const auto role = event.kind == EventKind::Value && spec.has(Role::GroupingComparator)
        ? Role::GroupingComparator
        : roleAt(trace, moment);
    const CodeFunction function = role ? spec.function(*role) : CodeFunction{};
    RecordRef written = event.kind == EventKind::Write || event.kind == EventKind::Output
        ? event.record
        : RecordRef{};
    if (event.kind == EventKind::Combine && !task.groups[event.item].outputs.empty())
        written = task.groups[event.item].outputs.front();
    return {function.firstLine, function.lastLine, written ? trace.record(written).codeLine : 0};
}

void JobTab::markRunning(bool mayTurn)
{
    const CodeEditor::Running now = running();
    // The tab turns when the playhead comes to another function, and not while the user reads or
    // types.
    if (std::exchange(m_runningLine, now.firstLine) != now.firstLine && mayTurn
        && (now.insists || !m_editor->hasFocus()))
        openFileOf(now.firstLine);
    const int first = lineInFile(now.firstLine);
    m_editor->markRunning({first, first == 0 ? 0 : lineInFile(now.lastLine),
                           lineInFile(now.writeLine), now.isStep && first > 0, now.insists});
}

void JobTab::markErrors(bool mayTurn)
{
    if (m_session.isBusy() && m_session.shown() != nullptr && mayTurn)
        return;
    const auto failure = m_editor->isReadOnly() ? std::nullopt : m_session.failure();
    std::vector<CodeProblem> problems = failure ? failure->problems : std::vector<CodeProblem>();
    if (failure && (problems.empty() || !failure->reason.isEmpty()))
        problems.insert(
            problems.begin(),
            {failure->codeLine, failure->reason.isEmpty() ? failure->message : failure->reason});
    if (mayTurn && !problems.empty() && !m_editor->hasFocus() && m_stepper.step() == nullptr)
        openFileOf(problems.front().codeLine);
    std::map<int, QString> messages;
    for (const CodeProblem& problem : problems) {
        if (const int line = lineInFile(problem.codeLine); line > 0)
            messages.emplace(line, problem.message);
    }
    m_editor->markErrors(messages);
}

void JobTab::markRuns()
{
    std::map<int, qint64> runs;
    if (m_session.shown() != nullptr && m_session.shown()->job.program == program()) {
        for (const auto& [line, count] : m_stepper.lineRuns())
            runs[lineInFile(line)] = count;
    }
    m_editor->showRuns(m_stepper.countsLines() ? std::optional(runs) : std::nullopt);
}

} // namespace ui
