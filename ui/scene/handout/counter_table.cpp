#include "ui/scene/handout/counter_table.h"

#include "engine/model/csv.h"

namespace ui {

QByteArray countersCsv(const engine::Timeline& timeline)
{
    QList<QStringList> rows{{"job", "group", "name", "counter", "value"}};
    for (int step = 0; step < timeline.stepCount(); ++step) {
        if (step < timeline.lastStep() && timeline.jobAt(step + 1) == timeline.jobAt(step))
            continue;
        const engine::Counters counters = timeline.countersAt(step);
        for (int slot = 0; slot < counters.size(); ++slot) {
            const engine::CounterName name = counters.name(slot);
            rows << QStringList{QString::number(timeline.jobAt(step) + 1), name.group,
                                name.label.trimmed(), name.id, QString::number(counters.at(slot))};
        }
    }
    return engine::toCsv(rows);
}

} // namespace ui
