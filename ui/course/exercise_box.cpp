#include "ui/course/exercise_box.h"

#include "engine/languages/registry.h"
#include "ui/course/lesson_view.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"

namespace ui {

ExerciseBox::ExerciseBox(Course& course, const Theme& theme)
    : m_course(course)
    , m_session(course.document().session())
    , m_player(course.document().player())
    , m_lesson(course.lesson())
    , m_exercise(course.exercise())

    , m_verdict(new TextView(theme, 400))
    , m_help(new LessonView(theme))
    , m_more(newButton("hint", {}, "quiet"))
    , m_useSolution(newButton("useSolution", tr("Put the solution in the editor")))
{
    setObjectName("exercise");
    m_verdict->setObjectName("verdict");
    m_verdict->setProperty("role", "bare");
    m_verdict->document()->setDocumentMargin(0);
    m_verdict->setAccessibleName(tr("The verdict"));
    m_help->setObjectName("help");
    m_help->setAccessibleName(tr("Hints"));
    QToolButton* check = newButton("check", tr("Check my job"), "primary");
    setPlainToolTip(m_useSolution, tr("Undo in the editor brings your own code back."));
    setLayout(newLayout<QVBoxLayout>(
        {newRow({check, nullptr, m_more}, 0), m_verdict, m_help, m_useSolution}, 8,
        {10, 10, 10, 10}));
    check->setEnabled(m_session.isAllowed());
    connect(&m_session, &Session::statusChanged, check,
            [this, check] { check->setEnabled(m_session.isAllowed()); });

    connect(check, &QToolButton::clicked, this, [this] {
        m_askedForHelp = false;
        m_exercise.check(m_session.job());
    });
    connect(&m_exercise, &Exercise::changed, this, &ExerciseBox::showVerdict);
    connect(&m_exercise, &Exercise::changed, this, &ExerciseBox::showHelp);
    connect(m_more, &QToolButton::clicked, this, [this] {
        m_askedForHelp = true;
        m_exercise.showMoreHelp();
    });
    connect(m_useSolution, &QToolButton::clicked, this, [this] {
        Session& session = m_session;
        const engine::Job solution
            = m_lesson->solutionIn(engine::languageOf(session.job().program));
        session.editCode(solution.program.listing(), Session::Rerun::Now);
    });
    connect(m_help, &LessonView::momentWanted, this,
            [this](const engine::MomentName& moment) { m_player.goTo(moment); });
    connect(&m_player, &Player::traceChanged, this, &ExerciseBox::showHelp);
    showVerdict();
    showHelp();
}

QWidget* ExerciseBox::shownVerdict() const
{
    return m_verdict->isVisible() ? m_verdict : nullptr;
}

void ExerciseBox::showVerdict()
{
    m_verdict->setVisible(m_exercise.isChecking() || m_exercise.verdict());
    if (!m_exercise.verdict())
        return m_verdict->showHtml(m_verdict->inked(tr("Running the checks…"), Tone::Muted));
    const lessons::Verdict& verdict = *m_exercise.verdict();
    if (verdict.passed) {
        m_verdict->showHtml(m_verdict->inked(
            "✓ " + fill(tr("Solved. Your job passes all %1 checks."), m_lesson->checks.size()),
            Tone::Good, true));
        return;
    }
    QString html = m_verdict->inked("✕ " + tr("Not yet."), Tone::Warning, true) + u' '
        + asHtml(verdict.text);
    if (verdict.run != nullptr && !verdict.run->outcome.trace.jobs.empty()) {
        html += u' ' + m_verdict->link(tr("Show me"), [this, verdict] {
            m_session.showOtherRun(verdict.run);
            Player& player = m_player;
            player.reveal(verdict.moment ? playheadAt(*player.timeline(), verdict.moment)
                                         : engine::Playhead{player.timeline()->lastStep()});
            if (verdict.moment)
                player.follow(player.timeline()->event(verdict.moment).record);
        });
    }
    m_verdict->showHtml(html);
}

void ExerciseBox::showHelp()
{
    const lessons::Section section = m_course.section();
    const std::vector<lessons::Passage> texts = section.partsNamed("hint");
    const qsizetype hints = std::ssize(texts);
    const qsizetype shown = m_exercise.helpShown();
    QString markdown;
    for (qsizetype index = 0; index < std::min(shown, hints); ++index)
        markdown += fill("**%1** %2\n\n", fill(tr("Hint %1:"), index + 1),
                         texts[index].markdown.trimmed());
    if (shown > hints)
        markdown += fill("**%1** %2", tr("Solution:"), section.part("solution"));
    m_help->showPassage(markdown, m_player.timeline());
    m_more->setText(shown < hints ? tr("Hint") : tr("Solution"));
    m_more->setVisible(shown <= hints);
    m_useSolution->setVisible(shown > hints);
}

} // namespace ui
