#include "ui/state/window_state.h"

#include "engine/documents/imported_files.h"
#include "engine/documents/job_loader.h"
#include "engine/system/text.h"

namespace ui {
namespace {

using namespace engine;

constexpr auto motionPreference = "motion";
constexpr auto openPreference = "open"; ///< A lesson's id or folder, or a stored DraftId.

} // namespace

WindowState::WindowState(const QString& program, const QString& dataFolder)
    : m_preferences(dataFolder + "/preferences.ini")
    , m_document(program, dataFolder + "/drafts", m_preferences)
    , m_course(program, m_document, m_preferences)
    , m_comparison(program, m_document.session())
{
    ScratchFolder::clearAbandoned(dataFolder);
    player().showMotion(m_preferences.value(motionPreference, true).toBool());
    connect(&m_document, &Document::problem, this, &WindowState::problem);
    connect(&m_course, &Course::opened, this, [this] {
        const lessons::LessonPtr& lesson = m_course.lesson();
        if (lesson)
            m_preferences.set(openPreference, lesson->isBuiltIn() ? lesson->id : lesson->folder);
        else
            m_preferences.set(openPreference, m_document.draft().stored());
    });
}

bool WindowState::open(const QString& lessonOrFile, const QStringList& companions)
{
    bool cancelled = false; // The user gave no answer, and needs no message about that.
    const bool isLesson = lessons::isLesson(lessonOrFile) || !QFile::exists(lessonOrFile);
    const Result<void> result
        = isLesson ? m_course.open(lessonOrFile) : openJob(lessonOrFile, companions, cancelled);
    if (!result && !cancelled)
        emit problem(result.error().describe());
    return result.has_value();
}

void WindowState::openAll(const QStringList& paths)
{
    if (areScriptsOfOneJob(paths))
        return void(open(paths.front(), paths.mid(1)));
    for (const QString& path : paths)
        open(path);
}

Result<void> WindowState::openJob(const QString& path, const QStringList& companions,
                                  bool& cancelled)
{
    if (QFileInfo(path).isDir() && !isJobFile(path))
        return std::unexpected(
            Failure{fill(tr("%1 has neither a lesson.json nor a job's source files."), path)});
    const auto noting = [&cancelled](const auto& ask) {
        return [&cancelled, ask](const auto&... question) {
            auto answer = ask(question...);
            cancelled = !answer;
            return answer;
        };
    };
    return loadJob(path,
                   {{},
                    noting(m_choices.askDriver),
                    noting(m_choices.askEncoding),
                    m_choices.fetch,
                    companions})
        .transform([&](Work work) {
            if (!isWorkFile(path))
                giveInput(work.job);
            m_course.leaveFor({DraftId::forNewJob(), work});
        });
}

/// Code that names no input of its own, or none that can be read, starts with the open one.
void WindowState::giveInput(Job& job)
{
    QStringList named;
    std::ranges::transform(job.inputs, std::back_inserter(named), &Source::path);
    job.inputs = importFiles(named, m_choices.askEncoding).value_or(std::vector<Source>());
    if (job.inputs.empty()) {
        job.inputs = session().job().inputs;
        job.cacheFiles = session().job().cacheFiles;
    }
}

void WindowState::resume()
{
    const QString last = m_preferences.value(openPreference).toString();
    if (!(lessons::isLesson(last) ? open(last) : openDraft(DraftId::fromStored(last))))
        open(lessons::courseOrder().front());
}

void WindowState::openNewJob(const QString& title, const Job& job)
{
    m_course.leaveFor({DraftId::forNewJob(), {.title = title, .job = job}});
}

bool WindowState::openDraft(const DraftId& id)
{
    if (id.isReachedByLesson()
        || std::ranges::count(m_document.autosave().list(), id, &Drafts::Entry::id) == 0)
        return false;
    m_course.leaveFor({id});
    return true;
}

void WindowState::showMotion(bool shown)
{
    m_preferences.set(motionPreference, shown);
    player().showMotion(shown);
}

bool WindowState::flush()
{
    const bool hasSavedWork = m_document.autosave().flush();
    return m_preferences.flush() && hasSavedWork;
}

} // namespace ui
