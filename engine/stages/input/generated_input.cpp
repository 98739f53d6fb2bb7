#include "engine/stages/input/generated_input.h"

#include "datasets/recipe.h"
#include "engine/model/failure.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

#include <QDateTime>
#include <QFileInfo>

namespace engine {

void generateInput(const QString& recipe, const QString& path, qint64 mostBytes)
{
    auto parsed = datasets::Recipe::parse(recipe);
    if (!parsed)
        refuse(fill(
            Tr::tr(
                "\"%1\" is not a recipe for at most 8 GB, such as \"words 128m skew 1.2 seed 7\""),
            recipe));
    parsed->bytes = std::min(parsed->bytes, mostBytes);
    replaceFile(path, [&](QFileDevice& file) {
        parsed->generate([&](std::string_view piece) { writeAll(file, piece); });
    });
}

QString keptInput(const QString& recipe, const QString& folder)
{
    QString path = folder + "/generated-" + recipe.toUtf8().toHex();
    const auto receipt = [&] {
        const QFileInfo file(path);
        return fill("%1-%2-%3", path, file.size(), file.lastModified().toMSecsSinceEpoch());
    };
    if (!QFile::exists(receipt())) {
        generateInput(recipe, path);
        writeNew(receipt(), {});
    }
    return path;
}

} // namespace engine
