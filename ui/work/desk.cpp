#include "ui/work/desk.h"

#include "engine/run/runner.h"
#include "engine/support/text.h"

#include <QCryptographicHash>
#include <QUuid>

namespace ui {
namespace {

using namespace engine;

constexpr auto ownJobPrefix = "job-";

bool sameContent(const Job& a, const Job& b)
{
    return a.code == b.code && a.inputs == b.inputs && a.cacheFiles == b.cacheFiles;
}

QString newJobKey()
{
    return ownJobPrefix + QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

Desk::Desk(const QString& program, const QString& dataFolder, QObject* parent)
    : QObject(parent)
    , m_program(program)
    , m_preferences(dataFolder + "/preferences.ini")
    , m_drafts(dataFolder + "/drafts")
    , m_session(program)
{
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(250);
    m_saveSoon.callOnTimeout(this, [this] {
        const Result<void> saved = m_drafts.save(currentWork());
        if (!std::exchange(m_saveFailed, !saved) && !saved)
            emit problem(fill(tr("Your work could not be saved. %1"), saved.error().message));
    });
    connect(&m_session, &Session::edited, this, [this] {
        m_beforeReset.reset();
        if (!m_saveSoon.isActive()) // Not restarted, so that steady typing is saved too.
            m_saveSoon.start();
    });
    connect(&m_session, &Session::runShown, this, [this] {
        const RunPtr& run = m_session.shown();
        m_player.setTrace(run ? std::shared_ptr<const Trace>(run, &run->outcome.trace) : nullptr);
    });
}

Desk::~Desk()
{
    flush();
}

bool Desk::flush()
{
    const bool hasEdits = m_saveSoon.isActive() || m_saveFailed;
    m_saveSoon.stop();
    if (hasEdits || m_drafts.isSaved()) // With no edits, only the position is new.
        m_saveFailed = !m_drafts.save(currentWork()) && hasEdits;
    return !m_saveFailed;
}

Work Desk::currentWork() const
{
    return {title(), m_original.lesson, m_session.job(), m_player.bookmark().text()};
}

QString Desk::title() const
{
    return m_lesson ? m_lesson->text().title : m_original.title;
}

QString Desk::lessonKey() const
{
    if (m_lesson->isBuiltIn())
        return m_lesson->id;
    return "folder-"
        + QCryptographicHash::hash(m_lesson->folder.toUtf8(), QCryptographicHash::Sha1)
              .toHex()
              .left(12);
}

bool Desk::open(const QString& lessonOrFile)
{
    const QFileInfo file(lessonOrFile);
    Result<void> result;
    if (!file.isFile() || lessons::isLesson(lessonOrFile)) {
        result = lessons::loadLesson(lessonOrFile).map([this](const lessons::LessonPtr& lesson) {
            openLesson(lesson);
        });
    } else {
        // A script has no input of its own, so it starts with the one that is open.
        const auto withPresentInput = [&](const QString& code) {
            return Work{.title = file.fileName(),
                        .job = {code, m_session.job().inputs, m_session.job().cacheFiles}};
        };
        const Result<Work> work = isWorkFile(lessonOrFile)
            ? readWork(lessonOrFile, Paths::Refused)
            : readTextFile(lessonOrFile).map(withPresentInput);
        result = work.map([&](Work fresh) {
            flush();
            m_lesson.reset();
            fresh.title = isWorkFile(lessonOrFile) ? file.completeBaseName() : fresh.title;
            openDraft(newJobKey(), fresh);
            emit opened();
        });
    }
    if (!result)
        emit problem(result.error().describe());
    return result.has_value();
}

void Desk::resume()
{
    const QString last = m_preferences.value("open").toString();
    const bool resumed
        = last.startsWith(ownJobPrefix) || last.contains(u'+') ? openKeptWork(last) : false;
    if (!resumed && !(lessons::isLesson(last) && open(last)))
        open(lessons::courseOrder().front());
}

void Desk::openNewJob(const QString& title, const Job& job)
{
    flush();
    m_lesson.reset();
    openDraft(newJobKey(), {.title = title, .job = job});
    emit opened();
}

std::vector<Drafts::Entry> Desk::keptWork() const
{
    std::vector<Drafts::Entry> entries = m_drafts.list();
    std::erase_if(entries, [](const Drafts::Entry& entry) {
        return !entry.key.startsWith(ownJobPrefix) && !entry.key.contains(u'+');
    });
    return entries;
}

bool Desk::openKeptWork(const QString& key)
{
    const std::vector<Drafts::Entry> entries = keptWork();
    if (std::ranges::count(entries, key, &Drafts::Entry::key) == 0)
        return false;
    flush();
    m_lesson.reset();
    openDraft(key, {});
    emit opened();
    return true;
}

Result<void> Desk::saveAs(const QString& path) const
{
    return writeWork(path, currentWork(), Paths::Refused);
}

void Desk::openDraft(const QString& key, const Work& fresh)
{
    const Drafts::Opened draft = m_drafts.open(key);
    m_draftKey = key;
    m_beforeReset.reset();
    m_saveFailed = false;
    m_original = m_lesson || !draft.work ? fresh : *draft.work;
    Work work = draft.work.value_or(m_original);
    if (m_lesson)
        work.job.defaults = m_original.job.defaults;
    m_preferences.set("open", m_lesson ? m_original.lesson : key);
    m_player.setHorizon({});
    m_session.open(work.job);
    m_player.goTo(Bookmark::parse(work.position).value_or(Bookmark()));
    for (const QString& message : draft.problems)
        emit problem(message);
}

void Desk::openLesson(const lessons::LessonPtr& lesson)
{
    flush();
    m_lesson = lesson;
    m_draftKey.clear();
    m_player.pin({});
    turnTo(m_preferences.value("page/" + lessonKey()).toInt());
    emit opened();
}

Job Desk::lessonJob() const
{
    if (isAtExercise())
        return m_lesson->exercise;
    Job job = m_lesson->job;
    job.defaults = overlay(job.defaults, m_lesson->pages[m_page].settings);
    return job;
}

void Desk::turnTo(int page)
{
    const bool isOpen = !m_draftKey.isEmpty();
    if (isOpen)
        flush();
    m_page = std::clamp(
        page, 0, static_cast<int>(m_lesson->pages.size()) - (m_lesson->checks.empty() ? 1 : 0));
    m_preferences.set("page/" + lessonKey(), m_page);
    m_player.setHorizon({});
    // An exercise that starts from other code or input is kept apart from the lesson's own job.
    const bool apart = isAtExercise() && !sameContent(m_lesson->exercise, m_lesson->job);
    const QString key = lessonKey() + (apart ? ".change" : "");
    if (key != m_draftKey)
        openDraft(key,
                  {.lesson = m_lesson->isBuiltIn() ? m_lesson->id : m_lesson->folder,
                   .job = lessonJob()});
    m_original.job = lessonJob();
    m_session.setDefaults(m_original.job.defaults);
    if (isAtExercise()) // The nearest to that is the end of the last job.
        m_player.goTo(*Bookmark::parse(fill("job %1 end", limits::chainedJobs)));
    else
        m_player.goTo(m_lesson->pages[m_page].moment, m_lesson->pages[m_page].phase);
    emit pageTurned();
}

bool Desk::differsFromOriginal() const
{
    return !sameContent(m_session.job(), m_original.job);
}

void Desk::reset()
{
    const bool undoing = canUndoReset();
    const Job before = m_session.job();
    Job wanted = m_beforeReset.value_or(m_original.job);
    wanted.defaults = before.defaults;
    m_session.edit(wanted, Session::Rerun::Now);
    m_beforeReset = undoing ? std::nullopt : std::optional(before);
    emit m_session.statusChanged();
}

} // namespace ui
