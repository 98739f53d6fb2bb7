#include "ui/editor/job_tab.h"

#include "ui/editor/code_editor.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/java_bar.h"
#include "ui/widgets/parts.h"

namespace ui {
namespace {

using namespace engine;

std::optional<Role> roleIn(const TaskTrace& task, const Event& event, const JobSpec& spec)
{
    switch (event.kind) {
    case EventKind::Read:
    case EventKind::Write: return Role::Mapper;
    case EventKind::Compare:
    case EventKind::Sort:
    case EventKind::MergeTake: return Role::SortComparator;
    case EventKind::Combine: return Role::Combiner;
    case EventKind::Value:
        return spec.has(Role::GroupingComparator) ? Role::GroupingComparator : Role::Reducer;
    case EventKind::Output:
        if (const Role writer = task.id.kind == TaskKind::Map ? Role::Mapper : Role::Reducer;
            spec.has(writer))
            return writer;
        return Role::RecordWriter;
    default: return std::nullopt;
    }
}

} // namespace

JobTab::JobTab(Desk& desk, const Theme& theme)
    : m_desk(desk), m_bar(new JavaBar(desk, theme)), m_editor(new CodeEditor(theme))
{
    setLayout(
        newLayout<QVBoxLayout>({m_bar, m_editor, new FindBar(*m_editor, *this)}, 0, {0, 2, 0, 0}));
    Session& session = desk.session();
    connect(&session, &Session::opened, this, &JobTab::load);
    connect(m_bar, &JavaBar::lineWanted, this, &JobTab::showLine);
    connect(m_bar, &JavaBar::codeChanged, this, [this, &session] {
        if (m_bar->isReading() || m_editor->isReadOnly())
            load();
        else if (QString::fromUtf8(m_editor->content()) != session.job().code)
            m_editor->change(session.job().code.toUtf8());
        markRunning();
    });
    connect(m_editor, &TextEditor::typed, this, [this, &session] {
        session.editCode(QString::fromUtf8(m_editor->content()), Session::Rerun::AfterPause);
    });
    connect(&session, &Session::statusChanged, this, &JobTab::markError);
    connect(&desk.player(), &Player::moved, this, &JobTab::markRunning);
    load();
    markRunning();
}

void JobTab::load()
{
    const Job job = m_bar->isReading() ? m_desk.jobInJava() : m_desk.session().job();
    m_editor->setJava(job.isJava);
    m_editor->load(job.code.toUtf8());
    m_editor->setReadOnly(m_bar->isReading() || (job.code.isEmpty() && !job.jars.empty()));
    markError();
}

void JobTab::showLine(int line)
{
    m_editor->showLine(line);
    m_editor->setFocus();
}

void JobTab::markRunning()
{
    const Timeline* timeline = m_desk.player().timeline();
    const Playhead position = m_desk.player().view().position;
    const EventRef moment
        = timeline == nullptr ? EventRef{} : timeline->focus(position.step, position.task);
    if (!moment || m_editor->isReadOnly()
        || m_desk.session().shown()->job.code != m_desk.session().job().code)
        return m_editor->markRunning({});
    const Trace& trace = timeline->trace();
    const TaskTrace& task = trace.task(moment.task);
    const Event& event = timeline->event(moment);
    const JobSpec& spec = trace.jobOf(moment.task).spec;
    const auto role = roleIn(task, event, spec);
    const CodeFunction function = role ? spec.function(*role) : CodeFunction{};
    RecordRef written = event.kind == EventKind::Write || event.kind == EventKind::Output
        ? event.record
        : RecordRef{};
    if (event.kind == EventKind::Combine && !task.groups[event.item].outputs.empty())
        written = task.groups[event.item].outputs.front();
    m_editor->markRunning(
        {function.firstLine, function.lastLine, written ? trace.record(written).codeLine : 0});
}

void JobTab::markError()
{
    const Session& session = m_desk.session();
    const auto failure = m_editor->isReadOnly() ? std::nullopt : session.failure();
    if (!session.isBusy() || session.shown() == nullptr)
        m_editor->markError(failure ? failure->codeLine : 0,
                            failure ? failure->message : QString());
}

} // namespace ui
