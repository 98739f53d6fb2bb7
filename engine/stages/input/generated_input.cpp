#include "engine/stages/input/generated_input.h"

#include "datasets/recipe.h"
#include "engine/model/failure.h"
#include "engine/model/files.h"
#include "engine/system/text.h"

#include <QSaveFile>

namespace engine {

void generateInput(const QString& recipe, const QString& path)
{
    const auto parsed = datasets::Recipe::parse(recipe);
    if (!parsed)
        refuse(fill(
            Tr::tr(
                "\"%1\" is not a recipe for at most 8 GB, such as \"words 128m skew 1.2 seed 7\""),
            recipe));
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly))
        parsed->generate([&](std::string_view piece) { writeAll(file, piece); });
    if (!file.commit())
        failToWrite(file);
}

} // namespace engine
