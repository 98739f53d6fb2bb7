#include "ui/window/workspace.h"

#include "engine/languages/registry.h"
#include "ui/compare/compare_page.h"
#include "ui/course/course_page.h"
#include "ui/course/lesson_panel.h"
#include "ui/editor/input_tab.h"
#include "ui/editor/job_tab.h"
#include "ui/editor/output_tab.h"
#include "ui/editor/run_status.h"
#include "ui/stage/stage_view.h"
#include "ui/stage/view_bar.h"
#include "ui/transport/play_keys.h"
#include "ui/transport/transport_bar.h"
#include "ui/widgets/parts.h"
#include "ui/window/save_warning.h"
#include "ui/window/tab_order.h"
#include "ui/window/top_bar.h"

#include "ui/inspect/inspectors.h"
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace ui {
namespace {

QString staleNotice(const engine::Run& run)
{
    return run.outcome.failure ? Workspace::tr("Out of date: this is an earlier run, which failed")
                               : Workspace::tr("Out of date: this is the last run that worked");
}

} // namespace

Workspace::Workspace(WindowState& state, const Theme& theme, EditorMemory& memory)
    : m_state(state)
    , m_theme(theme)
    , m_compare(new ComparePage(state.comparison(), theme))
    , m_topBar(new TopBar(state, theme))
    , m_lessonPanel(new LessonPanel(state.course(), theme))
    , m_stage(new StageView(state.player(), theme))
    , m_viewBar(new ViewBar(state.player()))
    , m_inputTab(new InputTab(state.document(), theme, memory))
    , m_outputTab(new OutputTab(state.session(), state.player(), theme))
    , m_transport(new TransportBar(state.player(), theme))
    , m_middle(new QStackedWidget)
    , m_body(new QStackedWidget)
    , m_inspectors(newInspectors(state.document(), theme))
    , m_underStage(new QSplitter(Qt::Vertical))
    , m_underCode(new QSplitter(Qt::Vertical))
{
    m_underStage->addWidget(newColumn({m_viewBar, m_stage}, 2));
    m_underStage->setCollapsible(0, false);
    m_middle->addWidget(m_underStage);
    m_middle->addWidget(newCard(m_compare));
    m_underCode->addWidget(newCard(newEditors(memory)));
    m_underCode->addWidget(newCard(m_inspectors));
    m_underCode->setSizes({660, 340});
    m_underCode->setMinimumWidth(270);
    for (QSplitter* column : {m_underStage, m_underCode})
        column->setHandleWidth(8);
    m_panels = new Panels(newCard(m_lessonPanel), m_middle, m_underCode);
    m_body->addWidget(m_panels);
    auto* saveWarning
        = new SaveWarning(state.document().autosave(), state.preferences(), theme, this);
    connect(saveWarning, &SaveWarning::saveWanted, this, &Workspace::saveWanted);
    auto* column = newLayout<QVBoxLayout>(
        {m_topBar, saveWarning, newColumn({m_body}, 0, {8, 8, 8, 8}), m_transport}, 0);
    column->setStretch(2, 1);
    setLayout(column);
    setFocusProxy(m_stage);

    connect(m_topBar, &TopBar::menuWanted, this, &Workspace::menuWanted);
    connect(m_topBar, &TopBar::titleClicked, this,
            [this] { m_body->currentIndex() == 0 ? showCourse() : showStage(); });
    connect(m_topBar, &TopBar::comparisonWanted, this, [this](Comparison::Kind kind) {
        m_state.player().setPlaying(false);
        m_body->setCurrentIndex(0);
        m_middle->setCurrentIndex(1);
        // Four outputs need the window's width.
        m_panels->setMiddleAlone(kind == Comparison::Kind::Reducers);
        m_compare->open(kind);
    });
    connect(m_transport, &TransportBar::presentWanted, this,
            [this] { setPresenting(!m_presenting); });
    connect(m_transport, &TransportBar::codeWanted, this, [this] { toggle(Panels::CodeSide); });
    connect(m_compare, &ComparePage::closeWanted, this, &Workspace::showStage);
    connect(&state.player(), &Player::playingChanged, this,
            [this](bool playing) { playing ? showStage() : void(); });
    connect(m_compare, &ComparePage::concluded, m_transport, &TransportBar::replaceCaption);
    connect(&state.player(), &Player::horizonChanged, this, &Workspace::showOpenQuestion);
    connect(&state.course(), &Course::pageTurned, this, &Workspace::showStage);
    connect(&state.course(), &Course::opened, this, &Workspace::showOpened);
    connect(&state.document().stepper(), &Stepper::showingWanted, this, &Workspace::showSteps);
    const auto countLines = [&state] {
        state.document().stepper().countLines(!state.course().lesson()
                                              || state.course().isAtExercise());
    };
    connect(&state.course(), &Course::opened, this, countLines);
    connect(&state.course(), &Course::pageTurned, this, countLines);
    countLines();
    connect(m_inspectors, &QTabWidget::currentChanged, this, [this] {
        const QList<int> heights = m_underCode->sizes(); // Variables need more room than a plot.
        if (m_state.document().stepper().isOpen() && heights.size() == 2
            && heights[1] * 60 < heights[0] * 40)
            m_underCode->setSizes({600, 400});
    });
    connect(&state.session(), &Session::statusChanged, this, &Workspace::showStatus);
    showOpened();
    showStatus();
}

QWidget* Workspace::newEditors(EditorMemory& memory)
{
    JobTab* job = m_jobTab = new JobTab(m_state.course(), m_theme, memory);
    auto* status = new RunStatus(m_state.course(), m_theme);
    m_editors = newTabs("editors", tr("The job and its files"),
                        {{tr("Job"), job}, {tr("Input"), m_inputTab}, {tr("Output"), m_outputTab}});
    m_reset = newButton("reset", {}, "quiet");
    setPlainToolTip(m_reset, tr("Back to the original code and input"));
    m_write = newButton("write", tr("Wide"), "quiet");
    setPlainToolTip(m_write, tr("Give the code more room, or take it back (F4)"));
    connect(m_write, &QToolButton::clicked, this, [this] { setWriting(!isWriting()); });
    m_editors->setCornerWidget(newRow({m_reset, m_write}, 0));
    connect(m_reset, &QToolButton::clicked, &m_state.document(), &Document::reset);
    connect(status, &RunStatus::lineWanted, this, [this, job](int line) {
        m_editors->setCurrentWidget(job);
        job->showLine(line);
    });
    connect(status, &RunStatus::inputWanted, this, &Workspace::chooseInput);
    return newColumn({m_editors, status}, 0);
}

bool Workspace::isWriting() const
{
    return m_underStage->count() > 1;
}

void Workspace::setWriting(bool writing)
{
    if (writing == isWriting() || (writing && m_presenting))
        return;
    QSplitter* column = writing ? m_underStage : m_underCode;
    column->addWidget(m_inspectors->parentWidget());
    column->setSizes(writing ? QList{600, 400} : QList{660, 340});
    m_panels->setWriting(writing);
    m_panels->setFolded(Panels::CodeSide, false);
    m_jobTab->setWriting(writing);
    m_write->setText(writing ? tr("Narrow") : tr("Wide"));
}

void Workspace::showSteps()
{
    showStage();
    if (m_isStageAlone || m_panels->isFolded(Panels::CodeSide))
        toggle(Panels::CodeSide);
    if (m_editors->currentWidget() == m_jobTab)
        return;
    m_editors->setCurrentWidget(m_jobTab);
    m_stage->setFocus(); // The keyboard would go to whatever comes first on the tab.
}

void Workspace::openMenu()
{
    m_topBar->openMenu();
}

std::pair<int, int> Workspace::frontTabs() const
{
    return {m_editors->currentIndex(), m_inspectors->currentIndex()};
}

void Workspace::setFrontTabs(std::pair<int, int> tabs)
{
    m_editors->setCurrentIndex(tabs.first);
    m_inspectors->setCurrentIndex(tabs.second);
}

void Workspace::showInputTab()
{
    m_panels->setFolded(Panels::CodeSide, false);
    m_editors->setCurrentWidget(m_inputTab);
}

void Workspace::chooseInput()
{
    showInputTab();
    m_inputTab->chooseFiles(InputTab::Use::ReplaceInput);
}

void Workspace::showCourse()
{
    if (m_body->count() == 1) {
        auto* course = new CoursePage(m_state.course(), m_theme);
        connect(course, &CoursePage::closeWanted, this, &Workspace::showStage);
        m_body->addWidget(newCard(course));
        m_body->widget(1)->setFocusProxy(course);
    }
    m_state.player().setPlaying(false);
    m_body->setCurrentIndex(1);
    m_body->widget(1)->setFocus();
}

void Workspace::showStage()
{
    const bool wasAway = m_body->currentIndex() + m_middle->currentIndex() > 0;
    m_body->setCurrentIndex(0);
    m_middle->setCurrentIndex(0);
    m_panels->setMiddleAlone(m_isStageAlone);
    if (wasAway)
        m_stage->setFocus();
}

void Workspace::showOpened()
{
    m_panels->setHasLesson(m_state.course().lesson() != nullptr);
    if (m_state.course().lesson() || !m_state.document().sourceFiles().links().empty())
        setWriting(!m_state.course().lesson());
    if (!m_state.session().isAllowed()) // The question is asked there.
        m_panels->setFolded(Panels::CodeSide, false);
    m_editors->setCurrentIndex(
        m_state.session().job().inputs.empty() && !m_state.course().title().isEmpty() ? 1 : 0);
    showStage();
    m_stage->setFocus();
}

void Workspace::showStatus()
{
    const Session& session = m_state.session();
    m_reset->setText(m_state.document().canUndoReset() ? tr("Undo reset") : tr("Reset"));
    m_reset->setEnabled(m_state.document().canUndoReset()
                        || m_state.document().differsFromOriginal());
    const bool isStarting = session.shown() == nullptr
        && engine::languageOf(session.job().program).traits().startsSlowly;
    const bool isSlow = session.hasChangedOnDisk()
        || (session.isRunning() && (session.progress().first > 0 || isStarting));
    if (!session.isAllowed())
        m_stage->setNotice(tr("This job runs once you agree to it, under the code."));
    else if (session.shown() == nullptr)
        m_stage->setNotice(session.isBusy()
                               ? (isSlow ? tr("Running the job…") : QString())
                               : tr("The job could not start. The reason is under the code."));
    else if (session.showsOtherRun())
        m_stage->setNotice(tr("The run of the check that failed"));
    else if (!session.isBusy() || isSlow)
        m_stage->setNotice(session.isCurrent() ? QString() : staleNotice(*session.shown()));
}

void Workspace::toggle(Panels::Side side)
{
    const bool wasHidden = m_isStageAlone
        || (m_compare->isVisible() && !m_panels->isFolded(side)
            && m_panels->widget(side)->isHidden());
    m_wasPresenting = m_presenting;
    setStageAlone(false);
    m_panels->setMiddleAlone(false);
    const bool folding = !m_panels->isFolded(side) && !wasHidden;
    m_panels->setFolded(side, folding);
    if (folding)
        m_stage->setFocus();
}

void Workspace::focusNextPanel(int direction)
{
    QList<QWidget*> panels{m_topBar,
                           m_lessonPanel,
                           m_middle->currentIndex() == 0 ? m_underStage->widget(0) : m_middle,
                           m_editors,
                           m_inspectors,
                           m_body->widget(1),
                           m_transport};
    panels.removeIf(
        [](QWidget* panel) { return panel == nullptr || tabStopsIn(*panel).isEmpty(); });
    const auto here = std::ranges::find_if(
        panels, [this](const QWidget* panel) { return panel->isAncestorOf(focusWidget()); });
    QWidget* next = panels[(here - panels.begin() + direction + panels.size()) % panels.size()];
    const bool isStage = next->isAncestorOf(m_stage) && m_stage->isVisible();
    (isStage ? m_stage : tabStopsIn(*next).front())->setFocus(Qt::TabFocusReason);
}

bool Workspace::focusNextPrevChild(bool next)
{
    const QList<QWidget*> stops = tabStopsIn(*this);
    const qsizetype here = stops.indexOf(focusWidget());
    if (here < 0) // The widget that has the focus is being hidden.
        return QWidget::focusNextPrevChild(next);
    stops[(here + (next ? 1 : stops.size() - 1)) % stops.size()]->setFocus(
        next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

std::optional<Picture> Workspace::pictureOfComparison() const
{
    if (!m_compare->isVisible())
        return std::nullopt;
    return Picture{m_middle->size(),
                   [this](QPainter& painter, int /*page*/) { m_middle->render(&painter); }};
}

/// A question stops the clicker, so it must not stay out of sight.
void Workspace::showOpenQuestion()
{
    if (m_presenting && m_state.player().hasHorizon()
        && (m_isStageAlone || m_panels->isFolded(Panels::LessonSide)))
        toggle(Panels::LessonSide);
}

void Workspace::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) == presenting)
        return;
    m_isLecturing = false;
    if (presenting) {
        setWriting(false);
        m_transport->takeIn(m_viewBar);
    } else {
        setStageAlone(false);
        static_cast<QBoxLayout*>(m_underStage->widget(0)->layout())->insertWidget(0, m_viewBar);
    }
    m_panels->setPresenting(presenting);
    m_transport->setPresenting(presenting);
    m_stage->setPresenting(presenting);
    presenting ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    showOpenQuestion();
    if (!m_compare->isVisible())
        showStage();
    m_stage->setFocus();
    emit presentingChanged(presenting);
}

void Workspace::lecture()
{
    setPresenting(true);
    m_isLecturing = m_state.course().lesson() != nullptr;
    m_panels->setFolded(Panels::LessonSide, !m_isLecturing);
}

void Workspace::setStageAlone(bool alone)
{
    if (alone == m_isStageAlone)
        return;
    if (alone)
        m_wasPresenting = m_presenting;
    m_isStageAlone = false;
    setPresenting(alone || (m_wasPresenting && m_presenting));
    m_isStageAlone = alone;
    m_topBar->setVisible(!alone);
    m_transport->showCaptionAlone(alone);
    m_panels->setMiddleAlone(alone);
}

/// While presenting, a clicker steps wherever the keyboard is.
bool Workspace::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !isAncestorOf(qobject_cast<QWidget*>(watched)))
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() != Qt::Key_PageUp && key.key() != Qt::Key_PageDown)
        return false;
    showStage();
    if (!m_isLecturing)
        return playByKey(m_state.player(), key);
    m_lessonPanel->walk(key.key() == Qt::Key_PageDown ? 1 : -1);
    return true;
}

void Workspace::keyPressEvent(QKeyEvent* event)
{
    // Each press of Escape undoes one thing.
    const bool escapes = event->key() == Qt::Key_Escape;
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else if (escapes && !m_stage->isVisible())
        showStage();
    else if (escapes && m_editors->isAncestorOf(focusWidget()))
        m_stage->setFocus(Qt::TabFocusReason);
    else if (escapes && !m_state.player().view().journey)
        m_isStageAlone ? setStageAlone(false) : setPresenting(false);
    else
        event->setAccepted(m_stage->isVisible() && playByKey(m_state.player(), *event));
}

} // namespace ui
