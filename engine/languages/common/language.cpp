#include "engine/languages/common/language.h"

#include "engine/system/text.h"

namespace engine {

std::vector<JobTemplate> Language::templates() const
{
    std::vector<JobTemplate> found;
    for (const auto& [title, name] :
         {std::pair(Tr::tr("Blank job"), "blank"), std::pair(Tr::tr("Count by key"), "count"),
          std::pair(Tr::tr("Sum with a bean"), "bean"),
          std::pair(Tr::tr("Top three for each key"), "top-n"),
          std::pair(Tr::tr("Secondary sort"), "secondary-sort"),
          std::pair(Tr::tr("Map-only filter"), "filter")}) {
        if (const QString path = ":/templates/" + QString(name) + m_traits.suffix;
            QFile::exists(path))
            found.push_back(
                {title,
                 {programOf(readWhole(path)),
                  {{.name = "sales.csv", .content = readWhole(":/templates/sales.csv")}}}});
    }
    return found;
}

} // namespace engine
