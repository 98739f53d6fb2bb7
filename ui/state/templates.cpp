#include "ui/state/templates.h"

#include "engine/runner/runner.h"
#include "ui/scene/drawing/words.h"

namespace ui {

std::vector<JobTemplate> jobTemplates()
{
    const auto read = [](const QString& name) {
        return engine::readTextFile(":/templates/" + name).value_or(QString());
    };
    const auto make = [&](const QString& title, const QString& code, const QString& input) {
        return JobTemplate{title, {read(code), {{.name = input, .content = read(input).toUtf8()}}}};
    };
    return {make(Tr::tr("Count by key"), "count.js", "sales.csv"),
            make(Tr::tr("Sum with a bean"), "bean.js", "sales.csv"),
            make(Tr::tr("Secondary sort"), "secondary-sort.js", "sales.csv"),
            make(Tr::tr("Map-only filter"), "filter.js", "sales.csv")};
}

} // namespace ui
