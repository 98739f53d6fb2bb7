#include "ui/plots/plots_tab.h"

#include "ui/plots/plot.h"
#include "ui/widgets/parts.h"

#include <QMenu>

namespace ui {

QStringList PlotsTab::titles()
{
    return {tr("Records per reducer"), tr("Bytes per reducer"), tr("Records at each stage"),
            tr("Buffer fill over time"), tr("Tasks over time")};
}

PlotsTab::PlotsTab(Player& player, const Theme& theme)
    : Follower(player)
    , m_choice(newMenuButton(
          "plotKind",
          [this](QMenu& menu) {
              for (const Kind kind : {ReducerRecords, ReducerBytes, Volume, BufferFill, Tasks}) {
                  addChoice(menu, titles()[kind], kind == m_kind, [this, kind] {
                      m_kind = kind;
                      invalidate();
                  });
              }
          },
          "quiet"))
    , m_legend(newLabel({}, "small"))
    , m_plot(new Plot(theme))
{
    m_plot->setObjectName("plot");
    m_legend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    setContent(newColumn({newRow({m_choice, m_legend}, 4, {2, 2, 8, 0}), m_plot}, 0));
    connect(m_plot, &Plot::positionChosen, &player, &Player::seek);
}

void PlotsTab::showRun(const engine::Timeline& timeline, int job)
{
    const bool noReducers = timeline.trace().jobs[job].settings.reducers == 0;
    const Kind kind = noReducers && m_kind != Tasks ? Volume : m_kind;
    m_choice->setText(titles()[kind] + " ▾");
    m_plot->setAccessibleName(titles()[kind]);
    m_bars = {};
    if (kind >= BufferFill) {
        m_legend->setText(kind == Tasks ? tr("spills in colour") : tr("map 0 in colour"));
        m_plot->showCurves(kind == Tasks ? taskChart(timeline, job) : bufferChart(timeline, job),
                           timeline.lastStep());
    } else {
        m_legend->setText(tr("dashed: still to come"));
        m_bars = kind == Volume ? volumeChart(timeline, job)
                                : reducerChart(timeline, job, kind == ReducerBytes);
    }
}

void PlotsTab::showStep(const engine::Timeline& /*timeline*/, int step)
{
    if (m_bars)
        m_plot->showBars(m_bars(step));
    else
        m_plot->movePlayhead(step);
}

} // namespace ui
