#include "ui/state/document.h"

#include "engine/languages/registry.h"
#include "engine/runner/worker/confinement_proof.h"

#include <QCryptographicHash>

namespace ui {

using namespace engine;

bool haveSameContent(const Job& a, const Job& b)
{
    return a.program == b.program && a.inputs == b.inputs && a.cacheFiles == b.cacheFiles
        && a.options() == b.options();
}

Document::Document(const QString& program, const QString& draftsFolder, Preferences& preferences)
    : m_preferences(preferences)
    , m_session(program)
    , m_autosave(draftsFolder, [this] { return currentWork(); })
{
    connect(&m_session, &Session::edited, this, [this] {
        m_beforeReset.reset();
        m_autosave.noteEdit();
    });
    connect(&m_sourceFiles, &SourceFiles::changed, this, [this] {
        Job& original = m_origin.work.job; // Reset goes back to the files as they are now.
        original = languageOf(original.program)
                       .withListing(original, listingOfFiles(m_sourceFiles.links()));
        m_autosave.noteEdit();
    });
    connect(&m_session, &Session::runShown, this, [this] {
        const RunPtr& run = m_session.shown();
        m_player.setTrace(run ? Run::traceOf(run) : nullptr);
    });
}

Document::~Document()
{
    m_autosave.blockSignals(true);
    m_autosave.flush();
}

Work Document::currentWork() const
{
    return {title(), m_origin.work.lesson, m_session.job(), m_player.momentName().text(),
            m_sourceFiles.links()};
}

Result<void> Document::saveAs(const QString& path) const
{
    return saveWorkFile(path, currentWork());
}

void Document::open(const Origin& origin)
{
    m_autosave.flush();
    m_player.setHorizon({});
    const bool isOfLesson = origin.draft.isReachedByLesson();
    if (std::exchange(m_origin, origin).draft == origin.draft && isOfLesson)
        return m_session.setDefaults(origin.work.job.defaults);

    const Drafts::Opened draft = m_autosave.open(origin.draft);
    m_beforeReset.reset();
    Work work = draft.work.value_or(origin.work);
    if (isOfLesson)
        work.job.defaults = origin.work.job.defaults;
    else
        m_origin.work = work;

    const QStringList subjects = subjectsOfTrust(work.job);
    const bool agreed = std::ranges::any_of(
        subjects, [this](const QString& each) { return m_preferences.isTrusted(each); });
    if (agreed) // The job's name stands for it from now on, however it is edited.
        m_preferences.trust(subjects.front());
    m_sourceFiles.link(work.links);
    m_session.open(work.job, subjects.isEmpty() || agreed);
    m_player.goTo(MomentName::parse(work.position).value_or(MomentName()));
    for (const QString& message : draft.problems)
        emit problem(message);
}

QStringList Document::subjectsOfTrust(const Job& job) const
{
    if (m_origin.isOurs || !runsUnconfined(job.program, m_session.workerProgram()))
        return {};
    if (draft().isReachedByLesson())
        return {draft().name};
    QCryptographicHash content(QCryptographicHash::Sha256);
    content.addData(job.program.listing().toUtf8());
    for (const Source& library : job.program.libraries) {
        QFile file(library.path);
        library.isOnDisk() && file.open(QIODevice::ReadOnly) ? void(content.addData(&file))
                                                             : content.addData(library.content);
    }
    return {draft().stored(), content.result().toHex()};
}

void Document::agreeToRun()
{
    for (const QString& subject : subjectsOfTrust(m_origin.work.job))
        m_preferences.trust(subject);
    m_session.allow();
}

bool Document::differsFromOriginal() const
{
    return !haveSameContent(m_session.job(), m_origin.work.job);
}

void Document::reset()
{
    const bool undoing = canUndoReset();
    const Job before = m_session.job();
    Job wanted = m_beforeReset.value_or(m_origin.work.job);
    wanted.defaults = before.defaults;
    changeFiles(wanted);
    m_beforeReset = undoing ? std::nullopt : std::optional(before);
    emit m_session.statusChanged();
}

void Document::changeFiles(const Job& job)
{
    const Job& now = m_session.job();
    if (job.inputs != now.inputs || job.cacheFiles != now.cacheFiles)
        m_fileHistories[draft().stored()].note(now);
    m_session.edit(job, Session::Rerun::Now);
}

bool Document::canStepFiles(FileHistory::Direction direction) const
{
    const auto history = m_fileHistories.find(draft().stored());
    return history != m_fileHistories.end() && history->second.canStep(direction);
}

void Document::stepFiles(FileHistory::Direction direction)
{
    if (canStepFiles(direction))
        m_session.edit(m_fileHistories[draft().stored()].step(direction, m_session.job()),
                       Session::Rerun::Now);
}

} // namespace ui
