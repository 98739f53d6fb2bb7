#include "engine/runner/report.h"

#include "engine/cluster/cluster_model.h"
#include "engine/cluster/cluster_report.h"
#include "engine/system/text.h"

#include <QJsonArray>

namespace engine {
namespace {

QJsonObject describeMap(const JobSummary& job, const MapSummary& map)
{
    const auto describe = [&](const FileRange& range) {
        return QJsonObject{{"file", job.files[range.file].name},
                           {"start", range.storedStart},
                           {"length", range.storedLength}};
    };
    QJsonObject object = describe(map.split.ranges.front());
    if (map.split.ranges.size() > 1) {
        QJsonArray ranges;
        std::ranges::transform(map.split.ranges, std::back_inserter(ranges), describe);
        object["ranges"] = ranges;
        object["length"] = map.split.storedLength();
    }
    QJsonArray spills;
    std::ranges::copy(map.spills, std::back_inserter(spills));
    object["spills"] = spills;
    return object;
}

QJsonObject describeJob(const JobSummary& job)
{
    QJsonObject counters;
    for (int slot = 0; slot < job.counters.size(); ++slot)
        counters[job.counters.name(slot).id] = job.counters.at(slot);
    QJsonArray maps;
    for (const MapSummary& map : job.maps)
        maps << describeMap(job, map);
    return {{"counters", counters}, {"maps", maps}};
}

QJsonObject describeFailure(const Failure& failure)
{
    QJsonObject object{{"status", "FAILED"}, {"error", failure.message}};
    for (const auto& [name, value] : std::initializer_list<std::pair<QString, QJsonValue>>{
             {"advice", (failure.reason + u' ' + failure.advice).trimmed()},
             {"jobFile", failure.codeFile},
             {"jobLine", failure.codeFile.isEmpty() ? failure.codeLine : failure.lineInFile},
             {"task", failure.task},
             {"inputFile", failure.inputFile},
             {"inputLine", failure.inputLine},
             {"record", failure.record}}) {
        if (!value.toString().isEmpty() || value.toInteger() > 0)
            object[name] = value;
    }
    return object;
}

} // namespace

QJsonObject reportOf(const Outcome& outcome, const std::vector<Finding>& warnings)
{
    QJsonObject report
        = outcome.failure ? describeFailure(*outcome.failure) : describeJob(outcome.jobs.back());
    QJsonArray texts;
    std::ranges::transform(warnings, std::back_inserter(texts), &Finding::text);
    report["warnings"] = texts;
    if (canModel(outcome.loads)) {
        if (const ClusterRun run = modelCluster(outcome.loads); run.failure || !outcome.failure)
            report["cluster"] = reportOf(run);
    }
    if (outcome.failure)
        return report;
    report["status"] = "SUCCEEDED";
    if (outcome.jobs.size() > 1) {
        QJsonArray jobs;
        std::ranges::transform(outcome.jobs, std::back_inserter(jobs), describeJob);
        report["jobs"] = jobs;
    }
    return report;
}

QString countersText(const Counters& counters)
{
    std::vector<int> order(counters.size());
    std::ranges::iota(order, 0);
    // The job's own counters come before those of the input and the output format.
    std::ranges::sort(order.begin() + static_cast<int>(Counter::BytesRead), order.end(), {},
                      [&](int slot) {
                          return std::tuple(slot < builtInCounters, counters.name(slot).group,
                                            counters.name(slot).label);
                      });
    QString text = fill("Counters: %1\n", counters.size());
    QString group;
    for (const int slot : order) {
        const CounterName name = counters.name(slot);
        if (std::exchange(group, name.group) != name.group)
            text += u'\t' + group + u'\n';
        text += fill("\t\t%1=%2\n", name.label, counters.at(slot));
    }
    return text;
}

} // namespace engine
