#include "app/commands.h"
#include "app/console.h"
#include "engine/stages/input/generated_input.h"

#include <QFileInfo>

namespace app {

int generateCommand(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Writes a large made-up input."));
    parser.addPositionalArgument("generate", Tr::tr("This command."));
    parser.addPositionalArgument("RECIPE",
                                 Tr::tr("Such as \"words 128m skew 1.2 seed 7\". The kinds are "
                                        "words, employees, phones and orders."));
    parser.addPositionalArgument("FILE", Tr::tr("The file to create. It must not exist."));
    if (const auto status = parse(parser, arguments))
        return *status;
    const QStringList words = parser.positionalArguments();
    if (words.size() != 3 || QFileInfo::exists(words[2]))
        return wrongCall(Tr::tr("generate needs a recipe and the name of a new file."));
    const auto result = engine::catchFailure([&] { engine::generateInput(words[1], words[2]); });
    return result ? Succeeded : report(result.error());
}

} // namespace app
