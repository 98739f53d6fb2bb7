#include "ui/window/save_warning.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/text_view.h"

namespace ui {

SaveWarning::SaveWarning(Autosave& autosave, Preferences& preferences, const Theme& theme,
                         QWidget* parent)
    : QFrame(parent)
    , m_autosave(autosave)
    , m_preferences(preferences)
    , m_text(new TextView(theme, 80))
{
    setObjectName("saveWarning");
    m_text->setObjectName("saveProblem");
    m_text->setProperty("role", "bare");
    m_text->setAccessibleName(tr("Your work is not saved."));
    setLayout(newLayout<QVBoxLayout>({m_text}, 0, {10, 2, 10, 2}));
    connect(&autosave, &Autosave::problemChanged, this, &SaveWarning::showState);
    connect(&preferences, &Preferences::saveProblemChanged, this, &SaveWarning::showState);
    showState();
}

void SaveWarning::showState()
{
    const bool isWork = !m_autosave.problem().isEmpty();
    const QString reason = isWork ? m_autosave.problem() : m_preferences.saveProblem();
    const QString heading
        = isWork ? tr("Your work is not saved.") : tr("Your progress is not saved.");
    const QString link = isWork
        ? m_text->link(tr("Save this job somewhere else…"), [this] { emit saveWanted(); })
        : QString();
    m_text->showHtml(
        m_text->inked("⚠ " + heading, Tone::Warning, true) + u' '
        + asHtml(tr(
            "It is kept while this window is open, and will be saved as soon as that is possible."))
        + u' ' + link + "<br>" + asHtml(reason));
    setHidden(reason.isEmpty());
}

} // namespace ui
