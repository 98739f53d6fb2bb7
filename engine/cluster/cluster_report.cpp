#include "engine/cluster/cluster_report.h"

#include "engine/system/text.h"

#include <QJsonArray>

namespace engine {
namespace {

template <typename Enum> QString wordFor(Enum value, std::initializer_list<const char*> words)
{
    return words.begin()[std::to_underlying(value)];
}

QString wordFor(Distance distance)
{
    return wordFor(distance, {"node", "rack", "off"});
}

double rounded(double seconds)
{
    return std::round(seconds * 1000) / 1000;
}

QJsonObject describeNode(const ClusterRun& run, int node)
{
    QJsonObject object{{"name", ClusterSettings::nameOf(node)},
                       {"rack", QString(QChar(u'A' + run.settings.rackOf(node)))}};
    if (run.stopOf(node) <= run.seconds)
        object["stopped"] = run.stopOf(node);
    return object;
}

QJsonObject describeBlock(const ClusterRun& run, const ClusterBlock& block)
{
    QJsonArray nodes;
    QJsonArray added;
    for (const Replica& replica : block.replicas) {
        if (replica.started == block.replicas.front().started)
            nodes << ClusterSettings::nameOf(replica.node);
        else if (replica.arrived <= run.seconds)
            added << ClusterSettings::nameOf(replica.node);
    }
    QJsonObject object{{block.isOutput ? "writer" : "file", block.file},
                       {"job", block.job + 1},
                       {"start", block.start},
                       {"nodes", nodes}};
    if (!added.isEmpty())
        object["added"] = added;
    return object;
}

QJsonObject describeAttempt(const PlacedAttempt& attempt)
{
    QJsonObject object{
        {"task", QChar(attempt.id.letter()) + asText(attempt.id.task)},
        {"job", attempt.id.job + 1},
        {"node", ClusterSettings::nameOf(attempt.node)},
        {"start", rounded(attempt.start)},
        {"end", rounded(attempt.end)},
        {"reason",
         wordFor(attempt.reason,
                 {"first", "failed", "node lost", "output lost", "master lost", "preempted",
                  "speculative"})},
        {"status", wordFor(attempt.status, {"RUNNING", "SUCCEEDED", "FAILED", "KILLED"})}};
    if (attempt.id.kind == TaskKind::Map)
        object["locality"] = wordFor(attempt.locality);
    if (attempt.outputLost != never) // Hadoop, too, changes its mind about it.
        object["status"] = "KILLED";
    return object;
}

QJsonObject countersOf(const ClusterRun& run)
{
    QJsonObject counters;
    const auto count = [&](const QString& name) { counters[name] = counters[name].toInt() + 1; };
    for (const PlacedAttempt& attempt : run.attempts) {
        const bool isMap = attempt.id.kind == TaskKind::Map;
        count(isMap ? "TOTAL_LAUNCHED_MAPS" : "TOTAL_LAUNCHED_REDUCES");
        if (isMap)
            count(wordFor(attempt.asksForLocality() ? attempt.locality : Distance::Off,
                          {"DATA_LOCAL_MAPS", "RACK_LOCAL_MAPS", "OTHER_LOCAL_MAPS"}));
    }
    return counters;
}

} // namespace

QJsonObject reportOf(const ClusterRun& run)
{
    QJsonArray nodes;
    for (int node = 0; node < run.settings.nodeCount(); ++node)
        nodes << describeNode(run, node);
    QJsonArray blocks;
    QJsonArray outputBlocks;
    for (const ClusterBlock& block : run.blocks)
        (block.isOutput ? outputBlocks : blocks) << describeBlock(run, block);
    QJsonArray masters;
    for (const Master& master : run.masters)
        masters << QJsonObject{{"job", master.job + 1},
                               {"node", ClusterSettings::nameOf(master.node)},
                               {"start", rounded(master.start)},
                               {"end", rounded(master.end)}};
    QJsonArray attempts;
    std::ranges::transform(run.attempts, std::back_inserter(attempts), describeAttempt);
    QJsonObject shuffled;
    for (const Distance distance : {Distance::Node, Distance::Rack, Distance::Off})
        shuffled[wordFor(distance)] = run.shuffledBytes.at(std::to_underlying(distance));
    return {{"seconds", rounded(run.seconds)},
            {"scale", run.settings.scale},
            {"nodes", nodes},
            {"blocks", blocks},
            {"outputBlocks", outputBlocks},
            {"masters", masters},
            {"attempts", attempts},
            {"counters", countersOf(run)},
            {"shuffleBytes", shuffled}};
}

} // namespace engine
