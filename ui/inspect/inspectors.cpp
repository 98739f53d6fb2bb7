#include "ui/inspect/inspectors.h"

#include "ui/inspect/counters_tab.h"
#include "ui/inspect/log_tab.h"
#include "ui/inspect/record_tab.h"
#include "ui/inspect/step_tab.h"
#include "ui/plots/plots_tab.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"

namespace ui {

QTabWidget* newInspectors(Document& document, const Theme& theme)
{
    Player& player = document.player();
    auto* record = new RecordTab(player, document.stepper(), theme);
    auto* step = new StepTab(document, theme);
    QTabWidget* tabs = newTabs("inspectors", Tr::tr("About the run"),
                               {{Tr::tr("Plots"), new PlotsTab(player, theme)},
                                {Tr::tr("Counters"), new CountersTab(player)},
                                {Tr::tr("Record"), record},
                                {Tr::tr("Log"), new LogTab(document.session(), player, theme)},
                                {Tr::tr("Step"), step}});
    QObject::connect(record, &RecordTab::keyWanted, &document.session(), &Session::traceKey);
    QObject::connect(&player, &Player::journeyChanged, tabs, [tabs, record, &player] {
        if (player.view().journey)
            tabs->setCurrentWidget(record);
    });
    QObject::connect(&document.stepper(), &Stepper::showingWanted, tabs,
                     [tabs, step] { tabs->setCurrentWidget(step); });
    return tabs;
}

} // namespace ui
