#include "engine/languages/java/exported_settings.h"

#include "engine/languages/java/driver_editor.h"
#include "engine/model/failure.h"
#include "engine/system/text.h"

namespace engine {
namespace {

QString withOption(QString listing, const QString& name, const QString& value)
{
    const DriverEditor driver(listing, 0);
    if (driver.submits() == 0 && driver.maySet(name))
        refuse(fill(Tr::tr("On Hadoop, the code would override the option %1. Make that change in "
                           "the code, remove the option, and export again."),
                    name));
    for (int job = 0; job < driver.submits(); ++job)
        listing = DriverEditor(listing, job).withSetting(name, value).value_or(listing);
    return listing;
}

} // namespace

ExportedSettings::ExportedSettings(const Job& job)
    : listing(job.program.listing()), options(inHadoopsTerms(job.properties()))
{
    Properties all = job.properties();
    Properties overrides = inHadoopsTerms(job.overrides);
    if (all[setting::combiner].trimmed() == "false") {
        for (const QString& name : classSettingsOf(Role::Combiner))
            overrides[name] = "";
    }
    for (const auto& [name, value] : overrides)
        listing = withOption(listing, name, value);
    std::erase_if(options, [](const auto& option) { return option.second.isEmpty(); });

    constexpr qint64 bytesPerChecksum = 512;
    const std::optional<qint64> block = parseSize(all[setting::blockSize]);
    if (block && *block >= megabyte && *block % bytesPerChecksum == 0)
        blockSize = block;
    else if (block)
        options[setting::maxSplit]
            = asText(std::min(*block, parseSize(all[setting::maxSplit]).value_or(*block)));
}

} // namespace engine
