#include "engine/model/job.h"

namespace engine {

Properties Job::properties(const Properties& ofCode) const
{
    return overlay(overlay(overlay({{setting::reducers, "1"}}, defaults), ofCode), overrides);
}

Properties Job::options() const
{
    Properties given = overrides;
    given.erase(setting::tracedKey);
    return given;
}

int Job::driverTimeoutMs() const
{
    Properties outer = properties();
    std::erase_if(outer, [](const auto& entry) { return entry.first != setting::timeout; });
    return Settings::parse(outer).timeoutMs;
}

QStringList Job::pathsOnDisk() const
{
    QStringList paths;
    for (const std::vector<Source>* sources : {&inputs, &cacheFiles, &program.libraries}) {
        for (const Source& source : *sources) {
            if (source.isOnDisk())
                paths << source.path;
        }
    }
    return paths;
}

} // namespace engine
