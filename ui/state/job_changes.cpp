#include "ui/state/job_changes.h"

#include "engine/languages/java/driver_editor.h"
#include "engine/languages/javascript/script_editor.h"

namespace ui {
namespace {

using namespace engine;

/// Under the new API's name, and the old one's. An empty option unsets it.
QStringList classSettingsOf(Role role)
{
    if (role == Role::Combiner)
        return {"mapreduce.job.combine.class", "mapred.combiner.class"};
    if (role == Role::Partitioner)
        return {"mapreduce.job.partitioner.class", "mapred.partitioner.class"};
    return {"mapreduce.job.output.group.comparator.class"};
}

std::optional<Job> withRoleOption(Job job, const JobSpec& spec, Role role, bool on)
{
    const QStringList names = classSettingsOf(role);
    const QStringList reducerNames{"mapreduce.job.reduce.class", "mapred.reducer.class"};
    for (int api = 0; api < names.size(); ++api) {
        const auto reducer = spec.properties.find(reducerNames[api]);
        if (!on && spec.properties.contains(names[api]))
            job.overrides[names[api]] = "";
        else if (on && role == Role::Combiner && reducer != spec.properties.end())
            job.overrides[names[api]] = reducer->second;
        else
            continue;
        return job;
    }
    return std::nullopt;
}

} // namespace

Job withSetting(Job job, int index, const QString& name, const QString& value)
{
    // Java's input is made UTF-8 before its driver runs.
    const bool isOption = job.isJava && (name == setting::encoding || job.overrides.contains(name));
    if (!job.isJava)
        job.code = JobText(job.code, index).withSetting(name, value);
    else if (const auto code = JavaText(job.code, index).withSetting(name, value);
             code && !isOption)
        job.code = *code;
    else
        job.overrides = overlay(job.overrides, {{name, value}});
    return job;
}

std::optional<Job> withRole(Job job, int index, const JobSpec& spec, Role role, bool on)
{
    const auto isItsOption
        = [&](const auto& option) { return classSettingsOf(role).contains(option.first); };
    if (job.isJava && std::erase_if(job.overrides, isItsOption) > 0)
        return job;
    const auto code = job.isJava ? JavaText(job.code, index).withRole(role, on)
                                 : JobText(job.code, index).withRole(role, on);
    if (!code)
        return job.isJava ? withRoleOption(job, spec, role, on) : std::nullopt;
    job.code = *code;
    return job;
}

Properties optionsOf(const Job& job)
{
    Properties options = job.overrides;
    options.erase(setting::tracedKey);
    return options;
}

} // namespace ui
