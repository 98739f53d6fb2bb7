#include "ui/course/question_box.h"

#include "lessons/figures.h"
#include "ui/course/lesson_view.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QRadioButton>

namespace ui {

QuestionBox::QuestionBox(Course& course, const Theme& theme, const lessons::Page& page)
    : m_course(course)
    , m_player(course.document().player())
    , m_question(page.question.value_or(lessons::Question{}))

    , m_choices(newColumn({}, 4))
    , m_group(new QButtonGroup(this))
    , m_typed(new QLineEdit)
    , m_submit(newButton("answer", tr("Play to find out"), "primary"))
    , m_mark(newLabel())
    , m_reason(new LessonView(theme))
{
    setObjectName("question");
    m_typed->setObjectName("typedAnswer");
    m_typed->setPlaceholderText(tr("Your answer"));
    m_typed->setAccessibleName(tr("Your answer"));
    m_reason->setAccessibleName(tr("Why"));
    m_mark->setObjectName("mark");
    m_mark->setWordWrap(true);
    m_mark->setFont(theme.font(Font::Strong));
    setLayout(newLayout<QVBoxLayout>({m_choices, m_typed, m_submit, m_mark, m_reason}, 8,
                                     {10, 10, 10, 10}));
    m_mark->hide();
    m_reason->hide();

    const auto allowSubmit = [this] { m_submit->setEnabled(!answer().trimmed().isEmpty()); };
    connect(m_group, &QButtonGroup::buttonToggled, this, allowSubmit);
    connect(m_typed, &QLineEdit::textChanged, this, allowSubmit);
    connect(m_typed, &QLineEdit::returnPressed, m_submit, &QToolButton::click);
    connect(m_submit, &QToolButton::clicked, this, &QuestionBox::submit);
    connect(m_reason, &LessonView::momentWanted, this,
            [this](const engine::MomentName& moment) { m_player.goTo(moment); });
    connect(&m_player, &Player::traceChanged, this, &QuestionBox::showState);
    if (!course.answer())
        m_player.setHorizon(page.moment);
    showState();
}

void QuestionBox::showState()
{
    m_course.answer() ? showMark() : showChoices();
}

QString QuestionBox::answer() const
{
    const QAbstractButton* chosen = m_group->checkedButton();
    return chosen == nullptr ? m_typed->text() : chosen->property("choice").toString();
}

void QuestionBox::showChoices()
{
    const QString before = answer();
    const engine::Timeline* timeline = m_player.timeline();
    qDeleteAll(m_group->buttons());
    const QStringList choices
        = timeline == nullptr ? QStringList() : lessons::choicesFor(m_question, *timeline);
    // A key or a value such as a phone number is a name, however many digits it has.
    const bool isCount = !m_question.figure.contains(QRegularExpression(R"(\b(key|value|hash)\b)"));
    for (const QString& choice : choices) {
        auto* button = new QRadioButton(asMenuText(engine::shortened(
            isCount && choice.toLongLong() >= 100'000 ? countText(choice.toLongLong()) : choice,
            26)));
        button->setProperty("choice", choice);
        setPlainToolTip(button, choice.size() > 26 ? choice : QString());
        m_group->addButton(button);
        m_choices->layout()->addWidget(button);
        button->setChecked(choice == before);
    }
    m_choices->setVisible(!choices.isEmpty());
    m_typed->setVisible(choices.isEmpty());
    m_submit->setEnabled(!answer().trimmed().isEmpty());
}

void QuestionBox::submit()
{
    m_course.giveAnswer(answer());
    if (isAncestorOf(window()->focusWidget())) { // The keyboard goes on from the reason.
        m_reason->show();
        m_reason->setFocus();
    }

    showMark();
    m_player.setHorizon({});
    m_player.playTo(m_question.reveal);
}

void QuestionBox::showMark()
{
    m_choices->hide();
    m_typed->hide();
    m_submit->hide();
    const engine::Timeline* timeline = m_player.timeline();
    const QString given = m_course.answer().value_or(QString());
    const auto right
        = timeline == nullptr ? std::nullopt : lessons::figureOf(*timeline, m_question.figure);
    const bool isRight = right && lessons::isRightAnswer(m_question, *timeline, given);
    if (!right)
        m_mark->setText(tr("After your changes, the run no longer answers this. Reset brings the "
                           "lesson's job back."));
    else if (given.isEmpty())
        m_mark->setText(fill(tr("The answer is %1."), *right));
    else
        m_mark->setText(isRight ? "✓ " + fill(tr("Right: %1"), *right)
                                : "✕ " + fill(tr("You said %1, but it is %2."), given, *right));
    setRole(m_mark, isRight || (right && given.isEmpty()) ? "good" : "warning");
    m_mark->show();
    m_reason->showPassage(right ? m_course.section().part("why") : QString(), timeline);
}

} // namespace ui
