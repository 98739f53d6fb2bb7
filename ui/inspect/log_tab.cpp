#include "ui/inspect/log_tab.h"

#include "ui/scene/drawing/words.h"
#include "ui/widgets/text_view.h"

namespace ui {

using namespace engine;

LogTab::LogTab(const Session& session, Player& player, const Theme& theme)
    : Follower(player), m_session(session), m_text(new TextView(theme))
{
    m_text->setObjectName("log");
    m_text->setAccessibleName(tr("Log"));
    setContent(m_text);
}

void LogTab::showRun(const Timeline& timeline, int /*job*/)
{
    constexpr qsizetype mostLines = 1200;
    QStringList lines;
    qsizetype total = std::ssize(m_session.shown()->outcome.driverLog);
    for (const QString& text : m_session.shown()->outcome.driverLog)
        lines << m_text->inked(tr("driver"), Tone::Muted) + u' '
                + TextView::mono(shortened(text, 300));
    for (int index = 0; const TaskTrace& task : timeline.trace().tasks) {
        total += std::ssize(task.log);
        for (const LogLine& line :
             std::span(task.log).first(std::clamp(mostLines - lines.size(), qsizetype{0},
                                                  static_cast<qsizetype>(task.log.size())))) {
            const Playhead position = playheadAt(timeline, {index, line.event});
            lines << m_text->link(taskName(task.id.kind, task.id.task),
                                  [this, position] { player().reveal(position); })
                    + u' ' + TextView::mono(shortened(line.text, 300));
        }
        ++index;
    }
    if (total > lines.size())
        lines << m_text->inked(fill(tr("+ %1 more lines"), total - lines.size()), Tone::Muted);
    m_text->showHtml(lines.isEmpty()
                         ? m_text->inked(tr("What the job writes with console.log shows here, and "
                                            "beside the step that wrote it."),
                                         Tone::Muted)
                         : lines.join("<br>"));
}

} // namespace ui
