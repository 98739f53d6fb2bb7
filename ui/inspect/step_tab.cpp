#include "ui/inspect/step_tab.h"

#include "ui/inspect/variable_list.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QSlider>

namespace ui {

using namespace engine;

namespace {

QString functionText(const QString& name)
{
    return name.isEmpty() ? StepTab::tr("a function with no name") : oneLine(name);
}

} // namespace

StepTab::StepTab(Document& document, const Theme& theme)
    : Follower(document.player())
    , m_session(document.session())
    , m_stepper(document.stepper())
    , m_calls(new QComboBox)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_place(newLabel())
    , m_variables(new VariableList(theme))
{
    m_calls->setObjectName("calls");
    m_calls->setAccessibleName(tr("The calls at this moment"));
    m_calls->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_calls->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setPlainToolTip(
        m_calls,
        tr("The calls that Hadoop makes into your code around this moment, in their order"));
    m_slider->setObjectName("lineSlider");
    m_slider->setAccessibleName(tr("The steps of the call"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_place->setObjectName("stepPlace");
    m_place->setWordWrap(true);
    QToolButton* back = newButton("previousLine", "‹ " + tr("Back"));
    QToolButton* next = newButton("nextLine", tr("Next line") + " ›", "primary");
    setPlainToolTip(back, tr("The line before (Shift+F8)"));
    setPlainToolTip(next, tr("Run this line (F8)"));
    setContent(newColumn({newRow({back, next, m_slider, m_calls}, 6), m_place, m_variables}, 4,
                         {6, 4, 4, 0}));

    connect(back, &QToolButton::clicked, this, [this] { m_stepper.stepBy(-1); });
    connect(next, &QToolButton::clicked, this, [this] { m_stepper.stepBy(1); });
    connect(m_calls, &QComboBox::activated, this, [this](int call) { m_stepper.seek({call, 0}); });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int step) { m_stepper.seek({m_stepper.place().call, step}); });
    connect(&m_stepper, &Stepper::changed, this, &StepTab::showCall);
}

void StepTab::showEvent(QShowEvent* event)
{
    m_stepper.setOpen(true);
    Follower::showEvent(event);
    showCall();
}

void StepTab::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) // The window may only have been minimised.
        m_stepper.setOpen(false);
}

QString StepTab::placeText() const
{
    const auto [index, number] = m_stepper.place();
    const CodeCall& call = m_stepper.calls()[index];
    const int line = m_session.shown()->job.program.placeOf(call.steps[number].line).line;
    const QString step = fill(call.isCut ? tr("Step %1 of the first %2.") : tr("Step %1 of %2."),
                              number + 1, call.steps.size());
    QString text = call.steps[number].depth == 0
        ? fill(tr("Line %1 is about to run."), line)
        : fill(tr("Inside %1, line %2 is about to run."), functionText(call.steps[number].function),
               line);
    if (m_stepper.showsLeaving())
        text = fill(tr("The mapper left at line %1, and wrote nothing."), line);
    return text + u' ' + step;
}

void StepTab::showCall()
{
    if (!isVisible())
        return;
    const std::vector<CodeCall>& calls = m_stepper.calls();
    const auto [index, number] = m_stepper.place();
    const QSignalBlocker quiet(m_slider);
    m_slider->setEnabled(!calls.empty());
    m_calls->setEnabled(calls.size() > 1);
    m_calls->clear();
    if (calls.empty()) {
        m_slider->setRange(0, 0);
        m_place->setText(m_stepper.notice());
        return m_variables->clear();
    }
    std::map<QString, int> seen;
    for (const CodeCall& call : calls) {
        const QString name = functionText(call.name);
        m_calls->addItem(std::ranges::count(calls, call.name, &CodeCall::name) > 1
                             ? fill("%1 (%2)", name, ++seen[name])
                             : name);
    }
    m_calls->setCurrentIndex(index);
    const std::vector<CodeStep>& steps = calls[index].steps;
    m_slider->setRange(0, static_cast<int>(steps.size()) - 1);
    m_slider->setValue(number);
    m_place->setText(placeText());
    // The step before in the same function, past those of any function that it has called.
    int before = number - 1;
    while (before >= 0 && steps[before].depth > steps[number].depth)
        --before;
    const bool goesOn = before >= 0 && steps[before].depth == steps[number].depth;
    m_variables->showVariables(steps[number].variables,
                               goesOn ? &steps[before].variables : nullptr);
}

} // namespace ui
