#include "ui/state/course.h"

#include "engine/languages/registry.h"
#include "engine/system/text.h"

namespace ui {

using namespace engine;

Course::Course(QString program, Document& document, Preferences& preferences)
    : m_program(std::move(program)), m_document(document), m_preferences(preferences)
{
    connect(&document.session(), &Session::jobChanged, this, [this] {
        if (isAtExercise())
            m_exercise->noteJob(m_document.session().job());
    });
}

QString Course::title() const
{
    return m_lesson ? m_lesson->text().title : m_document.title();
}

QString Course::fileName() const
{
    return m_lesson ? m_lesson->id : "job";
}

Result<void> Course::open(const QString& lesson)
{
    return lessons::loadLesson(lesson).transform([this](const lessons::LessonPtr& loaded) {
        // The widgets of the old page borrow its exercise until the page has turned.
        const std::unique_ptr<Exercise> old = std::move(m_exercise);
        m_lesson = loaded;
        m_page = 0; // The old page may be past this lesson's last.
        if (!loaded->checks.empty()) {
            m_exercise = std::make_unique<Exercise>(loaded, m_program);
            connect(m_exercise.get(), &Exercise::solved, this, [this] {
                m_preferences.markDone(m_lesson->storageName(), lessons::Lesson::exerciseSection);
            });
        }
        m_document.player().pin({});
        turnTo(m_preferences.pageOf(loaded->storageName()));
        emit opened();
    });
}

void Course::leaveFor(const Document::Origin& origin)
{
    const std::unique_ptr<Exercise> old = std::move(m_exercise);
    m_lesson.reset();
    m_document.open(origin);
    emit opened();
}

const Language& Course::language() const
{
    if (!m_lesson)
        return languageOf(m_document.session().job().program);
    const QString chosen = m_preferences.lessonLanguage();
    return m_lesson->code.contains(chosen) ? *languageNamed(chosen) : m_lesson->firstLanguage();
}

void Course::chooseLanguage(const Language& language)
{
    m_preferences.setLessonLanguage(language.traits().id);
    if (!m_lesson)
        return;
    const MomentName moment = m_document.player().momentName();
    const View view = m_document.player().shownView();
    turnTo(m_page);
    m_document.player().showView(view);
    m_document.player().goTo(moment);
}

const Language& Course::preferredLanguage() const
{
    const Language* chosen = languageNamed(m_preferences.lessonLanguage());
    return chosen == nullptr ? defaultLanguage() : *chosen;
}

void Course::reopenIn(const Language& language)
{
    Job job = m_document.session().job();
    job.program = language.programOf(job.program.listing());
    if (m_lesson && m_lesson->code.contains(language.traits().id) && language.findRuntime()) {
        chooseLanguage(language);
        return m_document.session().editCode(job.program.listing(), Session::Rerun::Now);
    }
    leaveFor({DraftId::forNewJob(), {.title = title(), .job = job}});
    m_document.autosave().noteEdit();
}

void Course::lookForRuntimeAgain()
{
    m_lesson ? turnTo(m_page) : m_document.session().rerun();
}

Job Course::pageJobIn(const Language& language) const
{
    if (isAtExercise())
        return m_lesson->exerciseIn(language);
    Job job = m_lesson->jobIn(language);
    job.defaults = overlay(job.defaults, m_lesson->pages[m_page].settings);
    return job;
}

std::optional<Job> Course::jobToExport() const
{
    Job job = m_document.session().job();
    const auto canExport = [&job] { return languageOf(job.program).canExport(job.program); };
    for (const Language* other :
         m_lesson ? m_lesson->languages() : std::vector<const Language*>()) {
        if (!canExport())
            job.program = pageJobIn(*other).program;
    }
    return canExport() ? std::optional(job) : std::nullopt;
}

void Course::turnTo(int page)
{
    const lessons::Lesson& lesson = *m_lesson;
    m_page = std::clamp(page, 0,
                        static_cast<int>(lesson.pages.size()) - (lesson.checks.empty() ? 1 : 0));
    m_preferences.setPage(lesson.storageName(), m_page);
    m_answer.reset();

    const Language& played = language().findRuntime() ? language() : lesson.firstLanguage();
    const DraftId draft{.name = lesson.storageName(),
                        .isExercise
                        = isAtExercise() && !haveSameContent(lesson.exercise, lesson.job),
                        .language = &played == &defaultLanguage() ? QString() : played.traits().id};
    m_document.open({draft,
                     {title(), lesson.isBuiltIn() ? lesson.id : lesson.folder, pageJobIn(played)},
                     lesson.isBuiltIn()});

    Player& player = m_document.player();
    player.showView(isAtExercise() ? View::Task : lesson.pages[m_page].view);
    if (isAtExercise()) // The nearest to that is the end of the last job.
        player.goTo(*MomentName::parse(fill("job %1 end", limits::chainedJobs)));
    else
        player.goTo(lesson.pages[m_page].moment, lesson.pages[m_page].phase);
    emit pageTurned();
}

lessons::Section Course::section() const
{
    const QString id
        = isAtExercise() ? lessons::Lesson::exerciseSection : m_lesson->pages[m_page].id;
    return m_lesson->text().sections.at(id).writtenFor(
        languageOf(m_document.session().job().program).traits().id);
}

lessons::CodeFocus Course::codeInFocus() const
{
    const Player& player = m_document.player();
    if (!m_lesson)
        return {};
    if (isAtExercise())
        return player.step() == player.lastReachableStep() ? m_lesson->exerciseCode
                                                           : lessons::CodeFocus{};
    const lessons::Page& page = m_lesson->pages[m_page];
    const bool applies
        = player.hasHorizon() || m_answer || player.momentName().text() == page.moment.text();
    return applies ? page.code : lessons::CodeFocus{};
}

void Course::giveAnswer(const QString& answer)
{
    m_answer = answer;
    m_preferences.markDone(m_lesson->storageName(), m_lesson->pages[m_page].id);
}

void Course::takeNewLocale()
{
    m_document.session().rerun();
    if (m_exercise)
        m_exercise->checkAgain();
}

} // namespace ui
