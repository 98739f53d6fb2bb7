#include "ui/state/desk.h"

#include "engine/languages/java/java_tools.h"
#include "engine/runner/runner.h"
#include "engine/system/text.h"
#include "ui/state/job_changes.h"

#include <QCryptographicHash>
#include <QUuid>

namespace ui {
namespace {

using namespace engine;

constexpr auto ownJobPrefix = "job-";
constexpr auto motionPreference = "motion";
constexpr auto javaPreference = "lessonsInJava";

bool sameContent(const Job& a, const Job& b)
{
    return a.code == b.code && a.inputs == b.inputs && a.cacheFiles == b.cacheFiles
        && (!a.isJava || optionsOf(a) == optionsOf(b));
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
    m_player.showMotion(m_preferences.value(motionPreference, true).toBool());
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
    return {title(), m_original.lesson, m_session.job(), m_player.momentName().text()};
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

QString Desk::fileName() const
{
    return m_lesson ? m_lesson->id : "job";
}

void Desk::askThrough(const DriverQuestion& driver, const EncodingQuestion& encoding)
{
    const auto noting = [this](const auto& ask) {
        return [this, ask](const auto&... question) {
            auto answer = ask(question...);
            m_cancelled = !answer;
            return answer;
        };
    };
    m_askDriver = noting(driver);
    m_askEncoding = noting(encoding);
}

Result<Work> Desk::readJob(const QString& path) const
{
    if (isWorkFile(path)) {
        return readWork(path, Paths::Refused).map([&](Work work) {
            work.title = QFileInfo(path).completeBaseName();
            return work;
        });
    }
    const Result<Job> code = isJavaJob(path)
        ? readJavaJob(path, {}, m_askDriver, m_askEncoding)
        : readTextFile(path).map([](const QString& text) { return Job{text}; });
    // Code has no input of its own, so it starts with the one that is open.
    return code.map([&](Job job) {
        job.inputs = m_session.job().inputs;
        job.cacheFiles = m_session.job().cacheFiles;
        const auto main = job.defaults.find(setting::javaMain);
        return Work{.title = main == job.defaults.end() ? QDir(path).dirName()
                                                        : main->second.section(u'.', -1),
                    .job = job};
    });
}

bool Desk::open(const QString& lessonOrFile)
{
    Result<void> result;
    const QFileInfo entry(lessonOrFile);
    if (lessons::isLesson(lessonOrFile) || !entry.exists())
        result = lessons::loadLesson(lessonOrFile).map([this](const lessons::LessonPtr& lesson) {
            openLesson(lesson);
        });
    else if (entry.isDir() && !isJavaJob(lessonOrFile))
        result = tl::unexpected(
            Failure{fill(tr("%1 has neither a lesson.json nor Java files."), lessonOrFile)});
    else
        result
            = readJob(lessonOrFile).map([this](const Work& work) { openOwn(newJobKey(), work); });
    if (!std::exchange(m_cancelled, false) && !result)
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
    openOwn(newJobKey(), {.title = title, .job = job});
}

void Desk::openOwn(const QString& key, const Work& fresh)
{
    flush();
    m_lesson.reset();
    openDraft(key, fresh);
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
    openOwn(key, {});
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
    const QStringList keys = agreementKeys(work.job);
    const bool agreed = std::ranges::any_of(
        keys, [this](const QString& each) { return m_preferences.value(each).toBool(); });
    if (agreed) // The job's name stands for it from now on, however it is edited.
        m_preferences.set(keys.front(), true);
    m_session.open(work.job, keys.isEmpty() || agreed);
    m_player.goTo(MomentName::parse(work.position).value_or(MomentName()));
    for (const QString& message : draft.problems)
        emit problem(message);
}

QStringList Desk::agreementKeys(const Job& job) const
{
    if (!job.isJava || (m_lesson && m_lesson->isBuiltIn()))
        return {};
    if (m_lesson)
        return {"agreed/" + lessonKey()};
    QCryptographicHash content(QCryptographicHash::Sha256);
    content.addData(job.code.toUtf8());
    for (const Source& jar : job.jars) {
        QFile file(jar.path);
        jar.isOnDisk() && file.open(QIODevice::ReadOnly) ? void(content.addData(&file))
                                                         : content.addData(jar.content);
    }
    return {"agreed/" + m_draftKey, "agreed/" + content.result().toHex()};
}

void Desk::agreeToRun()
{
    for (const QString& key : agreementKeys(m_original.job))
        m_preferences.set(key, true);
    m_session.allow();
}

void Desk::showMotion(bool shown)
{
    m_preferences.set(motionPreference, shown);
    m_player.showMotion(shown);
}

void Desk::preferJava(bool preferred)
{
    m_preferences.set(javaPreference, preferred);
    const MomentName moment = m_player.momentName();
    turnTo(m_page);
    m_player.goTo(moment);
}

bool Desk::wantsLessonInJava() const
{
    return m_lesson && m_lesson->hasJava() && m_preferences.value(javaPreference).toBool();
}

void Desk::lookForJavaAgain()
{
    m_lesson ? turnTo(m_page) : m_session.rerun();
}

Job Desk::jobInJava() const
{
    Job job = m_session.job();
    if (job.isJava || !m_lesson)
        return job;
    job.code = m_original.job.code;
    return m_lesson->inJava(job);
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
    Job job = isAtExercise() ? m_lesson->exercise : m_lesson->job;
    if (!isAtExercise())
        job.defaults = overlay(job.defaults, m_lesson->pages[m_page].settings);
    return wantsLessonInJava() && JavaTools::find() ? m_lesson->inJava(job) : job;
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
    const Job job = lessonJob();
    const QString key = lessonKey() + (apart ? ".change" : "") + (job.isJava ? ".java" : "");
    if (key != m_draftKey)
        openDraft(key,
                  {.lesson = m_lesson->isBuiltIn() ? m_lesson->id : m_lesson->folder, .job = job});
    m_original.job = job;
    m_session.setDefaults(m_original.job.defaults);
    if (isAtExercise()) // The nearest to that is the end of the last job.
        m_player.goTo(*MomentName::parse(fill("job %1 end", limits::chainedJobs)));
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
