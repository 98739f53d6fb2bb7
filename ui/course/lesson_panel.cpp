#include "ui/course/lesson_panel.h"

#include "lessons/figures.h"
#include "ui/course/exercise_box.h"
#include "ui/course/lesson_view.h"
#include "ui/course/question_box.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace ui {
namespace {

QString lessonAfter(const lessons::Lesson& lesson)
{
    const QStringList order = lessons::courseOrder();
    return lesson.isBuiltIn() ? order.value(order.indexOf(lesson.id) + 1) : QString();
}

} // namespace

LessonPanel::LessonPanel(Course& course, const Theme& theme)
    : m_course(course)
    , m_session(course.document().session())
    , m_player(course.document().player())
    , m_theme(theme)
    , m_parts(new QTabBar)
    , m_scroll(new QScrollArea)
    , m_heading(newLabel({}, "heading"))
    , m_text(new LessonView(theme))
    , m_changed(new TextView(theme, 200))
    , m_activity(newColumn({}))
    , m_back(newButton("previousPage", "‹ " + tr("Back"), "quiet"))
    , m_place(newLabel({}, "small"))
    , m_next(newButton("nextPage", {}, "primary"))
{
    m_parts->setObjectName("parts");
    m_parts->setAccessibleName(tr("The lesson's parts"));
    m_text->setAccessibleName(tr("The lesson's text"));
    m_parts->setExpanding(false);
    m_parts->setFocusPolicy(Qt::TabFocus);
    for (const QString& name : {tr("Watch"), tr("Predict"), tr("Change")})
        m_parts->addTab(name);
    m_heading->setObjectName("pageHeading");
    m_heading->setWordWrap(true);
    m_text->setObjectName("pageText");
    m_changed->setObjectName("changedNote");
    m_changed->setAccessibleName(tr("Note"));
    m_changed->showHtml(asHtml(tr("You have changed the job, so this text may no longer fit it."))
                        + u' '
                        + m_changed->link(tr("Reset"), [&course] { course.document().reset(); }));
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(
        newColumn({m_changed, m_heading, m_text, m_activity, nullptr}, 8, {9, 8, 9, 4}));
    setLayout(newLayout<QVBoxLayout>(
        {m_parts, m_scroll, newRow({m_back, nullptr, m_place, nullptr, m_next}, 2, {4, 4, 6, 6})},
        0));
    setMinimumWidth(192);
    setFocusPolicy(Qt::ClickFocus);

    connect(m_parts, &QTabBar::currentChanged, this, [this](int part) {
        const std::vector<int> pages = pagesInUse();
        const auto first
            = std::ranges::find(pages, part, [this](int page) { return partOf(page); });
        if (first != pages.end())
            m_course.turnTo(*first);
    });
    connect(m_back, &QToolButton::clicked, this, [this] { turn(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { turn(1); });
    connect(m_text, &LessonView::momentWanted, this,
            [this](const engine::MomentName& moment) { m_player.goTo(moment); });
    connect(&m_session, &Session::jobChanged, this, &LessonPanel::noteChanges);
    connect(&course, &Course::pageTurned, this, &LessonPanel::showPage);
    connect(&course, &Course::opened, this, [this] {
        if (!m_course.lesson())
            showPage();
    });
    connect(&m_player, &Player::traceChanged, this, &LessonPanel::showText);
    showPage();
}

void LessonPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // A wide panel has larger text, for the back row.
    const int pixels = std::clamp(width() / 20, 13, 20);
    if (std::exchange(m_textPixels, pixels) != pixels) {
        m_scroll->widget()->setStyleSheet(
            fill("ui--LessonView, #verdict, QRadioButton, #mark { font-size: %1px; } #pageHeading "
                 "{ font-size: %2px; }",
                 pixels, pixels + 2));
    }
}

LessonPanel::Part LessonPanel::partOf(int page) const
{
    const auto& pages = m_course.lesson()->pages;
    if (page == std::ssize(pages))
        return Change;
    return pages[page].question ? Predict : Watch;
}

std::vector<int> LessonPanel::pagesInUse() const
{
    const bool asks = m_course.preferences().value(askQuestions, true).toBool();
    std::vector<int> pages;
    for (int page = 0;
         page < std::ssize(m_course.lesson()->pages) + (m_course.lesson()->checks.empty() ? 0 : 1);
         ++page) {
        if (asks || partOf(page) != Predict)
            pages.push_back(page);
    }
    return pages;
}

void LessonPanel::turn(int direction)
{
    if (!m_course.lesson() || !(direction < 0 ? m_back : m_next)->isEnabled())
        return;
    const std::vector<int> pages = pagesInUse();
    const auto after = std::ranges::upper_bound(pages, m_course.page());
    const auto here = std::ranges::lower_bound(pages, m_course.page());
    if (direction < 0 && here != pages.begin())
        m_course.turnTo(*(here - 1));
    else if (direction > 0 && after != pages.end())
        m_course.turnTo(*after);
    else if (direction > 0)
        std::ignore
            = m_course.open(lessonAfter(*m_course.lesson())); // It is built in, so it loads.
}

void LessonPanel::walk(int direction)
{
    if (!m_course.lesson())
        return;
    auto* question = m_activity->findChild<QuestionBox*>();
    const std::vector<engine::MomentName> moments = m_text->moments();
    if (direction > 0 && question != nullptr && !m_course.answer()) {
        question->submit();
    } else if (const int next = m_momentsWalked + direction;
               next < 0 || next > std::ssize(moments) || m_course.isAtExercise()) {
        turn(direction);
    } else if (const lessons::Page& page = m_course.lesson()->pages[m_course.page()]; next == 0) {
        m_momentsWalked = 0;
        m_player.goTo(page.moment, page.phase);
    } else {
        m_momentsWalked = next;
        m_player.goTo(moments[next - 1]);
    }
}

void LessonPanel::showPage()
{
    m_momentsWalked = 0;
    qDeleteAll(m_activity->findChildren<QFrame*>(Qt::FindDirectChildrenOnly));
    if (!m_course.lesson())
        return;
    m_player.setHorizon({});
    if (m_course.isAtExercise()) {
        auto* exercise = new ExerciseBox(m_course, m_theme);
        m_activity->layout()->addWidget(exercise);
        // New text makes the page longer only once it has been laid out.
        QScrollBar* bar = m_scroll->verticalScrollBar();
        const auto showLatest = [this, bar, exercise] {
            if (exercise->wasAskedForHelp())
                bar->setValue(bar->maximum());
            else if (QWidget* verdict = exercise->shownVerdict())
                bar->setValue(
                    std::max(bar->value(),
                             verdict->mapTo(m_scroll->widget(), verdict->rect().bottomLeft()).y()
                                 + 14 - m_scroll->viewport()->height()));
        };
        connect(bar, &QScrollBar::rangeChanged, exercise, showLatest, Qt::QueuedConnection);
    } else if (const lessons::Page& page = m_course.lesson()->pages[m_course.page()];
               !page.question) {
        m_course.preferences().markDone(m_course.lesson()->storageName(), page.id);
    } else if (m_course.preferences().value(askQuestions, true).toBool()) {
        m_activity->layout()->addWidget(new QuestionBox(m_course, m_theme, page));
    }
    showText();
    showNavigation();
    noteChanges();
    m_scroll->verticalScrollBar()->setValue(0);
}

void LessonPanel::noteChanges()
{
    m_changed->setVisible(!m_course.isAtExercise() && m_course.document().differsFromOriginal());
}

void LessonPanel::showText()
{
    if (!m_course.lesson())
        return;
    const lessons::Section section = m_course.section();
    const engine::Timeline* timeline = m_player.timeline();
    QString heading = QString(section.heading).remove(u'`');
    m_heading->setText(timeline == nullptr ? heading.replace(lessons::figurePattern(), "…")
                                           : lessons::withFigures(*timeline, heading));
    m_text->showPassage(section.body.markdown, timeline);
}

void LessonPanel::showNavigation()
{
    const std::vector<int> pages = pagesInUse();
    const QSignalBlocker quiet(m_parts);
    for (const Part part : {Watch, Predict, Change})
        m_parts->setTabEnabled(
            part, std::ranges::any_of(pages, [&](int page) { return partOf(page) == part; }));
    m_parts->setCurrentIndex(partOf(m_course.page()));
    const bool isLast = pages.empty() || m_course.page() >= pages.back();
    m_back->setEnabled(!pages.empty() && m_course.page() > pages.front());
    m_place->setText(fill(tr("%1 of %2"),
                          std::ranges::upper_bound(pages, m_course.page()) - pages.begin(),
                          pages.size()));
    m_next->setText((isLast ? tr("Next lesson") : tr("Next")) + " ›");
    m_next->setEnabled(!isLast || !lessonAfter(*m_course.lesson()).isEmpty());
    setRole(m_next, partOf(m_course.page()) == Watch ? "primary" : "quiet");
}

} // namespace ui
