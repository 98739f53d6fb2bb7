#include "lessons/verifier.h"

#include "engine/cluster/scheduler.h"
#include "engine/system/text.h"
#include "lessons/figures.h"
#include "lessons/lesson_reader.h"
#include "lessons/marker.h"

namespace lessons {
namespace {

using namespace engine;

class Verifier {
public:
    Verifier(LessonPtr lesson, const QString& program, QString language, const Language& code)
        : m_lesson(std::move(lesson))
        , m_program(program)
        , m_language(std::move(language))
        , m_code(code)
        , m_client(program)
    {
    }

    Verification verify()
    {
        for (const Page& page : m_lesson->pages)
            verifyPage(page);
        if (!m_lesson->checks.empty())
            verifyExercise();
        return m_result;
    }

private:
    [[nodiscard]] QString fileOf(const QString& part) const
    {
        return part + m_code.traits().suffix;
    }

    void note(const QString& file, int line, const QString& message)
    {
        m_result.mistakes << fill("%1:%2: %3", QDir(m_lesson->folder).filePath(file), line,
                                  message);
    }

    /// Nothing, with a mistake noted, if the job does not get as far as starting.
    std::optional<Timeline> play(const Job& job, const QString& file)
    {
        if (m_run == nullptr || m_run->job != job)
            m_run = m_client.runToEnd(job, true);
        const std::optional<Failure>& failure = m_run->outcome.failure;
        if (m_run->outcome.trace.jobs.empty()) {
            note(file, std::max(1, failure->codeLine), failure->describe());
            return std::nullopt;
        }
        if (failure)
            m_result.transcript += fill("[%1]\n", failure->message);
        return timelineOf(Run::traceOf(m_run));
    }

    void verifySection(const QString& id, const Timeline& timeline)
    {
        for (const auto& [language, text] : m_lesson->texts) {
            const QString& path = text.path;
            const Section written = text.sections.at(id).writtenFor(m_code.traits().id);
            forEachMatch(written, figurePattern(), [&](const QString& figure, int line) {
                if (!figureOf(timeline, figure))
                    note(path, line, fill(Tr::tr("The run has no \"%1\"."), figure));
            });
            forEachMatch(written, linkPattern(), [&](const QString& address, int line) {
                if (const Link link = Link::parse(address);
                    link.moment && !link.moment->findIn(timeline))
                    note(path, line, fill(Tr::tr("The run has no \"%1\"."), link.moment->text()));
            });
        }
        const Section section
            = m_lesson->text(m_language).sections.at(id).writtenFor(m_code.traits().id);
        QString whole = fill("## %1: %2\n%3", id, section.heading, section.body.markdown);
        for (const auto& [name, part] : section.parts)
            whole += fill("### %1\n%2", name, part.markdown);
        m_result.transcript += withFigures(timeline, whole);
    }

    void verifyPage(const Page& page)
    {
        Job job = m_lesson->jobIn(m_code);
        job.defaults = overlay(job.defaults, page.settings);
        const auto timeline = play(job, fileOf("job"));
        if (!timeline)
            return;
        verifySection(page.id, *timeline);
        const auto need = [&](bool exists, const QString& what) {
            if (!exists)
                note("lesson.json", page.line, fill(Tr::tr("The run has no \"%1\"."), what));
        };
        const auto asked = page.moment.findIn(*timeline);
        need(asked.has_value(), page.moment.text());
        if (!page.question)
            return;
        const auto answer = figureOf(*timeline, page.question->figure);
        const auto revealed = page.question->reveal.findIn(*timeline);
        need(answer.has_value(), page.question->figure);
        need(revealed.has_value(), page.question->reveal.text());
        if (asked && revealed && revealed->step <= asked->step)
            note("lesson.json", page.line,
                 Tr::tr("The answer must be revealed after the moment at which it is asked for."));
        m_result.transcript
            += fill("[%1] → %2\n\n", choicesFor(*page.question, *timeline).join(" | "),
                    answer.value_or("?"));
    }

    void verifyExercise()
    {
        if (const auto timeline = play(m_lesson->exerciseIn(m_code), fileOf("exercise")))
            verifySection(Lesson::exerciseSection, *timeline);
        Marker marker(m_lesson, m_program);
        const Verdict start = marker.markToEnd(m_lesson->exerciseIn(m_code));
        m_result.transcript += fill("[%1]\n", start.text);
        if (start.passed)
            note("lesson.json", 1, Tr::tr("The starting code already passes the exercise."));
        if (const Verdict solved = marker.markToEnd(m_lesson->solutionIn(m_code)); !solved.passed)
            note(fileOf("solution"), 1, solved.text);
    }

    LessonPtr m_lesson;
    QString m_program;
    QString m_language;
    const Language& m_code;
    WorkerClient m_client;
    RunPtr m_run;
    Verification m_result;
};

} // namespace

Verification verifyLesson(const LessonPtr& lesson, const QString& program, const QString& language,
                          const Language& code)
{
    return Verifier(lesson, program, language, code).verify();
}

} // namespace lessons
