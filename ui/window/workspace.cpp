#include "ui/window/workspace.h"

#include "ui/compare/compare_page.h"
#include "ui/controls/job_controls.h"
#include "ui/course/course_page.h"
#include "ui/course/lesson_panel.h"
#include "ui/editor/input_tab.h"
#include "ui/editor/job_tab.h"
#include "ui/editor/output_tab.h"
#include "ui/editor/run_status.h"
#include "ui/inspect/counters_tab.h"
#include "ui/inspect/log_tab.h"
#include "ui/inspect/record_tab.h"
#include "ui/plots/plots_tab.h"
#include "ui/stage/stage_view.h"
#include "ui/transport/transport_bar.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace ui {
namespace {

QTabWidget* newTabs(const QString& name, std::initializer_list<std::pair<QString, QWidget*>> pages)
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    for (const auto& [title, page] : pages)
        tabs->addTab(page, title);
    return tabs;
}

QSplitter* newSplitter(Qt::Orientation orientation, std::initializer_list<QWidget*> parts)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(8);
    for (QWidget* part : parts)
        splitter->addWidget(part);
    return splitter;
}

} // namespace

Workspace::Workspace(Desk& desk, const Theme& theme,
                     const std::function<void(QMenu&)>& fillMainMenu)
    : m_desk(desk)
    , m_theme(theme)
    , m_stage(new StageView(desk.player(), theme))
    , m_transport(new TransportBar(desk.player(), theme))
    , m_lessonPanel(new LessonPanel(desk, theme))
    , m_compare(new ComparePage(desk, theme))
    , m_inputTab(new InputTab(desk.session(), theme))
    , m_outputTab(new OutputTab(desk, theme))
    , m_middle(new QStackedWidget)
    , m_body(new QStackedWidget)
{
    m_middle->addWidget(m_stage);
    m_middle->addWidget(newCard(m_compare));
    QSplitter* right = newSplitter(Qt::Vertical, {newCard(newEditors()), newCard(newInspectors())});
    right->setSizes({640, 360});
    right->setMinimumWidth(270);
    m_panels = newSplitter(Qt::Horizontal, {newCard(m_lessonPanel), m_middle, right});
    m_panels->setObjectName("panels");
    m_panels->setCollapsible(1, false);
    m_panels->setStretchFactor(1, 1);
    m_body->addWidget(m_panels);
    setLayout(newLayout<QVBoxLayout>(
        {newTopBar(fillMainMenu), newColumn({m_body}, 0, {8, 8, 8, 8}), m_transport}, 0));
    static_cast<QBoxLayout*>(layout())->setStretch(1, 1);
    setFocusProxy(m_stage);

    connect(m_panels, &QSplitter::splitterMoved, this, [this] { m_userSizedPanels = true; });
    connect(m_compare, &ComparePage::closeWanted, this, &Workspace::showStage);
    connect(&desk.player(), &Player::playingChanged, this,
            [this](bool playing) { playing ? showStage() : void(); });
    connect(&desk, &Desk::pageTurned, this, &Workspace::showStage);
    connect(&desk, &Desk::opened, this, &Workspace::showOpened);
    connect(&desk.session(), &Session::statusChanged, this, &Workspace::showStatus);
    showOpened();
    showStatus();
}

QWidget* Workspace::newTopBar(const std::function<void(QMenu&)>& fillMainMenu)
{
    QToolButton* menu = newMenuButton("menu", fillMainMenu, "title");
    menu->setText("☰");
    menu->setAccessibleName(tr("Menu"));
    m_title = newButton("course", {}, "title");
    setPlainToolTip(m_title, tr("All lessons"));
    connect(m_title, &QToolButton::clicked, this,
            [this] { m_body->currentIndex() == 0 ? showCourse() : showStage(); });

    auto* bar = new QFrame;
    bar->setObjectName("controlBar");
    bar->setFocusPolicy(Qt::ClickFocus);
    bar->setLayout(newLayout<QHBoxLayout>(
        {menu, m_title, nullptr, new JobControls(m_desk, m_theme), nullptr, newCompareButtons()}, 2,
        {6, 3, 10, 5}));
    bar->setMinimumWidth(1000);
    return bar;
}

QWidget* Workspace::newEditors()
{
    auto* job = new JobTab(m_desk, m_theme);
    auto* status = new RunStatus(m_desk, m_theme);
    m_editors = newTabs("editors",
                        {{tr("Job"), job}, {tr("Input"), m_inputTab}, {tr("Output"), m_outputTab}});
    m_reset = newButton("reset", {}, "quiet");
    setPlainToolTip(m_reset, tr("Back to the original code and input"));
    m_editors->setCornerWidget(m_reset);
    connect(m_reset, &QToolButton::clicked, &m_desk, &Desk::reset);
    connect(status, &RunStatus::lineWanted, this, [this, job](int line) {
        m_editors->setCurrentWidget(job);
        job->showLine(line);
    });
    return newColumn({m_editors, status}, 0);
}

QWidget* Workspace::newInspectors()
{
    Player& player = m_desk.player();
    auto* record = new RecordTab(player, m_theme);
    QTabWidget* tabs = newTabs("inspectors",
                               {{tr("Plots"), new PlotsTab(player, m_theme)},
                                {tr("Counters"), new CountersTab(player)},
                                {tr("Record"), record},
                                {tr("Log"), new LogTab(m_desk.session(), player, m_theme)}});
    connect(record, &RecordTab::keyWanted, &m_desk.session(), &Session::traceKey);
    connect(&player, &Player::journeyChanged, tabs, [tabs, record, &player] {
        if (player.view().journey)
            tabs->setCurrentWidget(record);
    });
    return tabs;
}

QWidget* Workspace::newCompareButtons()
{
    const auto add = [this](const QString& name, const QString& text, const QString& help,
                            void (ComparePage::*compare)()) {
        QToolButton* button = newButton(name, text);
        button->setAccessibleName(help);
        setPlainToolTip(button, help);
        connect(button, &QToolButton::clicked, this, [this, compare] {
            m_desk.player().setPlaying(false);
            m_body->setCurrentIndex(0);
            m_middle->setCurrentIndex(1);
            (m_compare->*compare)();
        });
        return button;
    };
    m_compareButtons = newRow(
        {add("comparePinned", tr("Pin"), tr("Pin this run, and compare what follows with it"),
             &ComparePage::compareWithPinned),
         add("compareReducers", "1·2·3·6", tr("Compare 1, 2, 3 and 6 reducers"),
             &ComparePage::compareReducers),
         add("compareCombiner", tr("Combiner"), tr("Compare the combiner off and on"),
             &ComparePage::compareCombiner)},
        2);
    connect(&m_desk.player(), &Player::traceChanged, this, &Workspace::allowComparing);
    connect(&m_desk.player(), &Player::horizonChanged, this, &Workspace::allowComparing);
    allowComparing();
    return newColumn({newLabel(tr("Compare"), "small"), m_compareButtons}, 1, {12, 0, 0, 0});
}

void Workspace::allowComparing()
{
    m_compareButtons->setEnabled(m_desk.session().shown() != nullptr
                                 && !m_desk.player().hasHorizon());
    m_compareButtons->findChild<QToolButton*>("compareCombiner")
        ->setEnabled(m_compare->canCompareCombiner());
}

void Workspace::showInputTab()
{
    setFolded(CodeSide, false);
    m_editors->setCurrentWidget(m_inputTab);
}

void Workspace::showCourse()
{
    if (m_body->count() == 1) {
        auto* course = new CoursePage(m_desk, m_theme);
        connect(course, &CoursePage::closeWanted, this, &Workspace::showStage);
        m_body->addWidget(newCard(course));
        m_body->widget(1)->setFocusProxy(course);
    }
    m_desk.player().setPlaying(false);
    m_body->setCurrentIndex(1);
    m_body->widget(1)->setFocus();
}

void Workspace::showStage()
{
    const bool wasAway = m_body->currentIndex() + m_middle->currentIndex() > 0;
    m_body->setCurrentIndex(0);
    m_middle->setCurrentIndex(0);
    if (wasAway)
        m_stage->setFocus();
}

void Workspace::showOpened()
{
    m_panels->widget(LessonSide)->setVisible(m_desk.lesson() != nullptr);
    m_editors->setCurrentIndex(
        m_desk.session().job().inputs.empty() && !m_desk.title().isEmpty() ? 1 : 0);
    showStage();
    sizePanels();
    m_stage->setFocus();
}

void Workspace::showStatus()
{
    const Session& session = m_desk.session();
    m_reset->setText(m_desk.canUndoReset() ? tr("Undo reset") : tr("Reset"));
    m_reset->setEnabled(m_desk.canUndoReset() || m_desk.differsFromOriginal());
    const bool isSlow = session.isRunning()
        && (session.progress().first > 0 || (session.job().isJava && session.shown() == nullptr));
    if (!session.isAllowed())
        m_stage->setNotice(tr("This job runs once you agree to it, under the code."));
    else if (session.shown() == nullptr)
        m_stage->setNotice(session.isBusy()
                               ? (isSlow ? tr("Running the job…") : QString())
                               : tr("The job could not start. The reason is under the code."));
    else if (session.showsOtherRun())
        m_stage->setNotice(tr("The run of the check that failed"));
    else if (!session.isBusy() || isSlow)
        m_stage->setNotice(
            session.isCurrent() ? QString() : tr("Out of date: this is the last run that worked"));
}

bool Workspace::isFolded(Side side) const
{
    return m_panels->sizes()[side] == 0;
}

void Workspace::setFolded(Side side, bool folded)
{
    if (folded == isFolded(side))
        return;
    QList<int> sizes = m_panels->sizes();
    const int wanted = folded ? 0 : usualWidth(side);
    sizes[1] -= wanted - std::exchange(sizes[side], wanted);
    m_panels->setSizes(sizes);
    m_userSizedPanels = true;
}

int Workspace::usualWidth(Side side) const
{
    return side == LessonSide ? std::clamp(width() * 19 / 100, 210, 380)
                              : std::clamp(width() * 297 / 1000, 270, 520);
}

void Workspace::sizePanels()
{
    const int titleRoom = std::max(60, width() - 1075);
    m_title->setText(
        asMenuText(
            m_theme.metrics(Font::Title).elidedText(m_desk.title(), Qt::ElideRight, titleRoom))
        + " ▾");
    if (m_userSizedPanels)
        return;
    const int left = m_desk.lesson() ? usualWidth(LessonSide) : 0;
    m_panels->setSizes({left, width() - left - usualWidth(CodeSide) - 32, usualWidth(CodeSide)});
}

void Workspace::resizeEvent(QResizeEvent* /*event*/)
{
    sizePanels();
}

void Workspace::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !m_stage->isVisible())
        showStage();
    else if (m_stage->isVisible())
        event->setAccepted(m_transport->handleKey(*event));
}

} // namespace ui
