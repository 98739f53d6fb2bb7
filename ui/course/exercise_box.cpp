#include "ui/course/exercise_box.h"

#include "ui/course/lesson_view.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"

namespace ui {

using lessons::Lesson;

ExerciseBox::ExerciseBox(Desk& desk, const Theme& theme)
    : m_desk(desk)
    , m_lesson(desk.lesson())
    , m_marker(m_lesson, desk.program())
    , m_hints(m_lesson->text().sections.at(Lesson::exerciseSection).partsNamed("hint"))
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
    m_verdict->hide();
    check->setEnabled(desk.session().isAllowed());
    connect(&desk.session(), &Session::statusChanged, check,
            [check, &desk] { check->setEnabled(desk.session().isAllowed()); });

    connect(check, &QToolButton::clicked, this, [this] {
        m_verdict->showHtml(m_verdict->inked(tr("Running the checks…"), Tone::Muted));
        m_verdict->show();
        m_askedForHelp = false;
        m_marker.mark(m_desk.session().job());
    });
    connect(&m_marker, &lessons::Marker::marked, this, &ExerciseBox::showVerdict);
    connect(&desk.session(), &Session::edited, m_verdict, &QWidget::hide);
    connect(m_more, &QToolButton::clicked, this, [this] {
        ++m_helpShown;
        m_askedForHelp = true;
        showHelp();
    });
    connect(m_useSolution, &QToolButton::clicked, this, [this] {
        const engine::Job script{m_lesson->solution};
        m_desk.session().editCode(m_desk.session().job().isJava ? m_lesson->inJava(script).code
                                                                : script.code,
                                  Session::Rerun::Now);
    });
    connect(m_help, &LessonView::momentWanted, this,
            [&desk](const engine::MomentName& moment) { desk.player().goTo(moment); });
    connect(&desk.player(), &Player::traceChanged, this, &ExerciseBox::showHelp);
    showHelp();
}

void ExerciseBox::showVerdict(const lessons::Verdict& verdict)
{
    if (verdict.passed) {
        m_desk.preferences().markDone(m_desk.lessonKey(), Lesson::exerciseSection);
        m_verdict->showHtml(m_verdict->inked(
            "✓ " + fill(tr("Solved. Your job passes all %1 checks."), m_lesson->checks.size()),
            Tone::Good, true));
        return;
    }
    QString html = m_verdict->inked("✕ " + tr("Not yet."), Tone::Warning, true) + u' '
        + asHtml(verdict.text);
    if (verdict.run != nullptr && !verdict.run->outcome.trace.jobs.empty()) {
        html += u' ' + m_verdict->link(tr("Show me"), [this, verdict] {
            m_desk.session().showOtherRun(verdict.run);
            Player& player = m_desk.player();
            player.seek(verdict.moment ? playheadAt(*player.timeline(), verdict.moment)
                                       : engine::Playhead{player.timeline()->lastStep()});
            if (verdict.moment)
                player.follow(player.timeline()->event(verdict.moment).record);
        });
    }
    m_verdict->showHtml(html);
}

void ExerciseBox::showHelp()
{
    const qsizetype hints = std::ssize(m_hints);
    QString markdown;
    for (qsizetype index = 0; index < std::min(m_helpShown, hints); ++index)
        markdown += fill("**%1** %2\n\n", fill(tr("Hint %1:"), index + 1),
                         m_hints[index].markdown.trimmed());
    if (m_helpShown > hints)
        markdown += fill("**%1** %2", tr("Solution:"),
                         m_lesson->text().sections.at(Lesson::exerciseSection).part("solution"));
    m_help->showPassage(markdown, m_desk.player().timeline());
    m_more->setText(m_helpShown < hints ? tr("Hint") : tr("Solution"));
    m_more->setVisible(m_helpShown <= hints);
    m_useSolution->setVisible(m_helpShown > hints);
}

} // namespace ui
