#include "ui/editor/run_status.h"

#include "ui/editor/language_bar.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_view.h"

#include "engine/languages/registry.h"
#include <QProgressBar>

namespace ui {

using namespace engine;

namespace {

/// A driver runs before its own settings are known, so its time is not set in the code.
void allowTenMinutes(Session& session)
{
    const QString tenMinutes = "600000";
    Job job = session.job();
    if (session.isCurrent() && !session.failure()->task.isEmpty()) {
        const int failed = static_cast<int>(session.shown()->outcome.trace.jobs.size()) - 1;
        job = languageOf(job.program).withSetting(job, failed, setting::timeout, tenMinutes);
    } else {
        job.defaults[setting::timeout] = tenMinutes;
    }
    session.edit(job, Session::Rerun::Now);
}

} // namespace

RunStatus::RunStatus(Course& course, const Theme& theme)
    : m_course(course)
    , m_session(course.document().session())
    , m_player(course.document().player())
    , m_text(new TextView(theme, 150))
    , m_progress(new QProgressBar)
    , m_agree(newButton("agree", tr("I trust it: run this job"), "primary"))
{
    m_text->setObjectName("status");
    m_text->setAccessibleName(tr("How the run went"));
    QToolButton* stop = newButton("stop", tr("Stop"));
    m_progressRow = newRow({m_progress, stop}, 6, {4, 2, 4, 2});
    m_progressRow->hide();
    m_progress->setRange(0, 100);
    setLayout(newLayout<QVBoxLayout>({m_progressRow, m_text, m_agree}, 0, {4, 0, 4, 2}));
    connect(m_agree, &QToolButton::clicked, &course.document(), &Document::agreeToRun);
    // Most runs are over before anyone could read that they are running.
    m_slowRun.setInterval(400);
    m_slowRun.callOnTimeout(this, &RunStatus::showProgress);
    connect(stop, &QToolButton::clicked, &m_session, &Session::stop);
    connect(&m_session, &Session::statusChanged, this, &RunStatus::showStatus);
    connect(&course.document().stepper(), &Stepper::linesCounted, this,
            [this] { // The code needs the room.
                m_text->setMaximumHeight(m_course.document().stepper().isOpen() ? 46
                                                                                : QWIDGETSIZE_MAX);
            });
    connect(&m_player, &Player::horizonChanged, this, &RunStatus::showStatus);
    showStatus();
}

void RunStatus::showProgress()
{
    const auto [done, elapsed] = m_session.progress();
    if (!m_session.isRunning() || elapsed < m_slowRun.interval() / 2)
        return;
    const auto secondsLeft
        = done > 0.02 ? qCeil(static_cast<double>(elapsed) / 1000 * (1 - done) / done) : -1;
    m_progress->setValue(qRound(100 * done));
    m_progress->setFormat(secondsLeft < 0 ? tr("Running…")
                                          : fill(tr("Running: about %1 s left"), secondsLeft));
    m_progressRow->show();
    m_text->hide();
}

QString RunStatus::linksHtml(std::optional<Playhead> position, int line)
{
    QStringList links;
    if (position)
        links << m_text->link(tr("Show the moment"),
                              [this, position] { m_player.reveal(*position); });
    const auto [file, lineInFile] = m_session.job().program.placeOf(line);
    const QString place = file.isEmpty() ? fill(tr("Line %1 of the code"), line)
                                         : fill(tr("%1, line %2"), file, lineInFile);
    if (line > 0)
        links << m_text->link(place, [this, line] { emit lineWanted(line); });
    return links.join(" · ");
}

/// A job that has just been opened has the input of the one before it.
QString RunStatus::inputHtml()
{
    const std::vector<Source>& inputs = m_session.job().inputs;
    const QString reads = inputs.empty()
        ? tr("It has no input yet.")
        : fill(tr("Its input is %1."),
               shortened(inputs.front().name, 40) + (inputs.size() > 1 ? ", …" : ""));
    return asHtml(reads + u' ')
        + m_text->link(tr("Use other input files…"), [this] { emit inputWanted(); });
}

/// A link that mends the failure, if there is one.
QString RunStatus::cureHtml(const Failure& failure)
{
    const Program& program = m_session.job().program;
    if (const auto mended = languageOf(program).withImportsFor(program, failure.problems))
        return " · "
            + m_text->link(tr("Add the missing imports"), [this, listing = mended->listing()] {
                  if (!m_session.isBusy()) // Or it would undo what has been typed since.
                      m_session.editCode(listing, Session::Rerun::Now);
              });
    if (const Language* other = failure.cause == Cause::OtherLanguage
            ? languageNamed(failure.arguments.value(0))
            : nullptr)
        return " · " + m_text->link(fill(tr("Run it as %1"), other->traits().name), [this, other] {
            m_course.reopenIn(*other);
        });
    return {};
}

QString RunStatus::failureHtml(const Failure& failure)
{
    const Session& session = m_session;
    const bool isShown = session.shown() != nullptr && session.shown()->outcome.failure
        && (session.isCurrent() || session.showsOtherRun());
    const bool hasReason = !failure.reason.isEmpty();
    QString html = "<p>"
        + m_text->inked("✕ " + (hasReason ? failure.reason : failure.message), Tone::Warning, true)
        + u' '
        + linksHtml(isShown ? std::optional(Playhead{m_player.timeline()->lastStep()})
                            : std::nullopt,
                    failure.codeLine)
        + cureHtml(failure) + "</p>";
    if (hasReason && failure.cause != Cause::OtherLanguage)
        html += "<p>" + m_text->inked(failure.message, Tone::Muted) + "</p>";
    for (size_t index = 1; index < failure.problems.size(); ++index)
        html += "<p>" + m_text->inked("✕ " + failure.problems[index].message, Tone::Warning) + u' '
            + linksHtml({}, failure.problems[index].codeLine) + "</p>";
    if (failure.codeLine == 0 && !failure.codeFile.isEmpty())
        html += "<p>" + asHtml(fill(tr("%1, line %2"), failure.codeFile, failure.lineInFile))
            + "</p>";
    if (failure.inputLine > 0)
        html += "<p>" + asHtml(fill(tr("On line %1 of %2: "), failure.inputLine, failure.inputFile))
            + TextView::mono(failure.record) + "</p>";
    else if (!failure.record.isEmpty())
        html += "<p>" + asHtml(failure.isOfScript ? tr("On the input line ") : tr("On the key "))
            + TextView::mono(failure.record) + "</p>";
    if (failure.inputLine == 1 && !m_course.lesson())
        html += "<p>" + inputHtml() + "</p>";
    return failure.advice.isEmpty() || failure.cause == Cause::OtherLanguage
        ? html
        : html + "<p>" + asHtml(failure.advice) + "</p>";
}

QString RunStatus::findingsHtml()
{
    QString html;
    for (const Finding& finding : m_session.findings()) {
        const auto position = finding.moment
            ? std::optional(playheadAt(*m_player.timeline(), finding.moment))
            : std::nullopt;
        html += "<p>" + m_text->inked("⚠ ", Tone::Warning, true) + asHtml(finding.text) + u' '
            + linksHtml(position, finding.codeLine) + "</p>";
    }
    return html;
}

void RunStatus::showStatus()
{
    Session& session = m_session;
    m_agree->setVisible(!session.isAllowed());
    if (!session.isAllowed()) {
        m_slowRun.stop();
        m_progressRow->hide();
        m_text->show();
        m_text->showHtml(
            m_text->inked(tr("This code came from outside, and has not been run."), Tone::Warning,
                          true)
            + "<br>"
            + asHtml(
                fill(tr("This system cannot confine %1, so the job can read, change and send your "
                        "files, like any program that you start. Run it only if you trust it."),
                     m_course.language().traits().name))
            + "<br>" + inputHtml());
        return;
    }
    if (session.isBusy()) {
        if (!m_slowRun.isActive())
            m_slowRun.start();
        if (session.hasChangedOnDisk())
            m_text->showHtml(m_text->inked(
                tr("An input file is changing. The job will run again once it has settled."),
                Tone::Muted));
        else if (session.shown() == nullptr || !session.job().pathsOnDisk().isEmpty())
            m_text->showHtml(m_text->inked(tr("Running…"), Tone::Muted));
        return;
    }
    m_slowRun.stop();
    m_progressRow->hide();
    m_text->show();
    QString html;
    if (session.showsOtherRun())
        html += "<p>" + asHtml(tr("This is the run of the check that failed. "))
            + m_text->link(tr("Back to your input"), [&session] { session.rerun(); }) + "</p>";
    // What the run gets wrong may be just what a question asks. After a failure, it is the cause.
    const bool isOfShownRun = !session.failure() || session.isCurrent() || session.showsOtherRun();
    const bool isQuiet = m_course.lesson() && m_course.lesson()->isQuiet
        && !m_course.document().differsFromOriginal();
    if (isOfShownRun && !m_player.hasHorizon() && !isQuiet)
        html += findingsHtml();
    if (session.failure()) {
        html += failureHtml(*session.failure());
        if (session.failure()->kind == Failure::Kind::Tools)
            html += LanguageBar::runtimeLinks(m_course, *m_text);
        else if (session.failure()->cause == Cause::TimedOut && !session.showsOtherRun())
            html += m_text->link(tr("Allow ten minutes, as Hadoop does"),
                                 [&session] { allowTenMinutes(session); });
        else if (!session.isCurrent() && session.failure()->codeLine == 0)
            html += m_text->link(tr("Run again"), [&session] { session.rerun(); });
    }
    m_text->showHtml(html.isEmpty() ? m_text->inked("✓ " + tr("Up to date"), Tone::Good) : html);
}

} // namespace ui
