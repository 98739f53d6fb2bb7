#include "engine/model/cluster_settings.h"

#include "engine/model/property_reader.h"

namespace engine {
namespace {

/// Reads `node2,node5`, or `node2@10,node5@42.5`.
std::map<int, double> readNodes(PropertyReader& read, const QString& name, int count, bool isTimed)
{
    static const QRegularExpression form(R"(^node(\d{1,3})(?:@(\d{1,9}(?:\.\d+)?))?$)");
    std::map<int, double> nodes;
    for (const QString& each : read.text(name).value_or("").split(u',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(each.trimmed());
        const int number = match.captured(1).toInt();
        if (number < 1 || number > count || match.captured(2).isEmpty() == isTimed
            || !nodes.emplace(number - 1, match.captured(2).toDouble()).second)
            read.reject(name,
                        fill(Tr::tr("It must list different nodes from node1 to node%1, as in %2."),
                             count, isTimed ? "node1@42.5" : "node1"));
    }
    return nodes;
}

} // namespace

ClusterSettings readClusterSettings(PropertyReader& read)
{
    constexpr qint64 fastest = qint64{1} << 40;
    const QString ours = "shufflescope.cluster.";
    ClusterSettings cluster;
    read.whole(ours + "racks", cluster.racks, 1, 10);
    read.whole(ours + "nodes", cluster.nodesInRack, 1, limits::nodes / cluster.racks);
    // The application master takes one container, and the tasks need another.
    read.whole(ours + "containers", cluster.containers, cluster.nodeCount() == 1 ? 2 : 1, 16);
    cluster.stops = readNodes(read, ours + "stop", cluster.nodeCount(), true);
    for (const auto& [node, time] : readNodes(read, ours + "slow", cluster.nodeCount(), false))
        cluster.slowNodes.push_back(node);

    read.whole("dfs.replication", cluster.replication, 1, 512);
    read.fraction("mapreduce.job.reduce.slowstart.completedmaps", cluster.slowStart, true);
    read.whole("mapreduce.reduce.shuffle.parallelcopies", cluster.parallelCopies, 1, 100'000);

    read.whole(ours + "disk", cluster.diskBytes, 1, fastest);
    read.whole(ours + "network", cluster.networkBytes, 1, fastest);
    read.whole(ours + "uplink", cluster.uplinkBytes, 1, fastest);
    read.whole(ours + "records", cluster.records, 1, fastest);
    read.whole(ours + "start", cluster.startSeconds, 1, 3600);
    read.whole(ours + "detect", cluster.detectSeconds, 1, 3600);
    read.whole(ours + "scale", cluster.scale, 1, fastest);
    return cluster;
}

} // namespace engine
