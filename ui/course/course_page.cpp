#include "ui/course/course_page.h"

#include "engine/system/locale.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_view.h"

#include <QHeaderView>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>

namespace ui {
namespace {

enum CourseColumn { NumberColumn, TitleColumn, SummaryColumn, ProgressColumn };

TextView* newGlossary(const Theme& theme)
{
    auto* view = new TextView(theme);
    view->setObjectName("glossary");
    view->setAccessibleName(CoursePage::tr("Glossary"));
    std::map<int, QString> entries;
    for (const auto& [id, term] : lessons::glossary(engine::currentLocale()).sections)
        entries[term.body.line] = "<p>" + view->inked(term.heading, Tone::Accent, true) + "<br>"
            + asHtml(term.body.markdown.simplified().remove(u'`')) + "</p>";
    QString html;
    for (const auto& [line, entry] : entries)
        html += entry;
    view->showHtml(html);
    return view;
}

} // namespace

CoursePage::CoursePage(Course& course, const Theme& theme)
    : m_course(course), m_theme(theme), m_summary(newLabel({}, "small")), m_lessons(new QTreeWidget)
{
    m_lessons->setObjectName("lessons");
    m_lessons->setAccessibleName(tr("Lessons"));
    m_lessons->setColumnCount(4);
    m_lessons->setHeaderHidden(true);
    m_lessons->setRootIsDecorated(false);
    m_lessons->setAlternatingRowColors(true);
    m_lessons->viewport()->setCursor(Qt::PointingHandCursor);
    m_lessons->header()->setStretchLastSection(false);
    m_lessons->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_lessons->header()->setSectionResizeMode(SummaryColumn, QHeaderView::Stretch);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("courseTabs");
    tabs->tabBar()->setAccessibleName(tr("The course"));
    tabs->addTab(m_lessons, tr("Lessons"));
    tabs->addTab(newGlossary(theme), tr("Glossary"));
    QToolButton* close = newButton("closeCourse", tr("Back to the run"));
    setLayout(newLayout<QVBoxLayout>(
        {newRow({newLabel(tr("The course"), "heading"), m_summary, nullptr, close}, 12), tabs}, 0,
        {12, 8, 12, 8}));
    setFocusProxy(m_lessons);

    connect(close, &QToolButton::clicked, this, &CoursePage::closeWanted);
    const auto open = [this](const QTreeWidgetItem* item) {
        if (isVisible()) // A built-in lesson always loads.
            std::ignore = m_course.open(item->data(NumberColumn, Qt::UserRole).toString());
    };
    connect(m_lessons, &QTreeWidget::itemClicked, this, open);
    connect(m_lessons, &QTreeWidget::itemActivated, this, open);
}

void CoursePage::showEvent(QShowEvent* /*event*/)
{
    m_lessons->clear();
    int solved = 0;
    for (const QString& id : lessons::courseOrder()) {
        const lessons::LessonText text = lessons::builtInText(id, engine::currentLocale());
        const auto done = std::ranges::count_if(text.sections, [&](const auto& section) {
            return m_course.preferences().isDone(id, section.first);
        });
        const bool isSolved = m_course.preferences().isDone(id, lessons::Lesson::exerciseSection);
        solved += isSolved ? 1 : 0;
        const QString begun
            = done == 0 ? QString() : fill(tr("%1 of %2"), done, text.sections.size());
        auto* item = new QTreeWidgetItem(m_lessons,
                                         {QString::number(m_lessons->topLevelItemCount() + 1),
                                          text.title + "   ", QString(text.summary).remove(u'`'),
                                          isSolved ? "✓ " + tr("Solved") : begun});
        item->setData(NumberColumn, Qt::UserRole, id);
        item->setSizeHint(NumberColumn, {34, 27});
        item->setTextAlignment(NumberColumn, Qt::AlignCenter);
        item->setFont(TitleColumn, m_theme.font(Font::Strong));
        item->setToolTip(SummaryColumn, asHtml(item->text(SummaryColumn)));
        item->setForeground(SummaryColumn, m_theme.color(Tone::Muted));
        item->setForeground(ProgressColumn, m_theme.color(isSolved ? Tone::Good : Tone::Muted));
        if (m_course.lesson() && m_course.lesson()->storageName() == id)
            m_lessons->setCurrentItem(item);
    }
    m_summary->setText(
        fill(tr("%1 of %2 exercises solved"), solved, m_lessons->topLevelItemCount()));
}

} // namespace ui
