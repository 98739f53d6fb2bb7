#include "engine/cluster/cluster_model.h"
#include "engine/cluster/cluster_report.h"
#include "engine/system/text.h"
#include "tests/support/call.h"

#include <set>

using namespace engine;
using Reason = PlacedAttempt::Reason;
using Status = PlacedAttempt::Status;

namespace {

/// From "nodes=4 dfs.replication=2". A name with no dot is one of `shufflescope.cluster`.
Settings clusterOf(QString text)
{
    text.replace(QRegularExpression(R"((?<!\S)(\w+=))"), "shufflescope.cluster.\\1");
    return Settings::parse(parseSettings(text));
}

/// A job with a map for each block of 128 MB. With a generator, its tasks differ in size.
JobLoad loadOf(const QString& settings, int maps, int reducers, QRandomGenerator* random = nullptr)
{
    JobLoad job{clusterOf(settings), {{.name = "in.txt", .size = maps * 128 * megabyte}}};
    const auto about
        = [&](int usual) { return random == nullptr ? usual : random->bounded(2 * usual); };
    for (int map = 0; map < maps; ++map)
        job.maps.push_back({.records = about(10'000'000),
                            .split = {{{0, map * 128 * megabyte, 128 * megabyte}}},
                            .partitionBytes = std::vector<qint64>(reducers, about(20'000'000))});
    for (int reducer = 0; reducer < reducers; ++reducer)
        job.reducers.push_back({.records = about(20'000'000), .outputBytes = about(1000)});
    return job;
}

ClusterRun modelOf(const JobLoad& job)
{
    return modelCluster({&job, 1});
}

JobLoad withStop(JobLoad job, int node, double time)
{
    job.settings.cluster.stops[node] = time;
    return job;
}

std::vector<PlacedAttempt> attemptsOf(const ClusterRun& run, TaskKind kind, int task)
{
    std::vector<PlacedAttempt> found = run.attempts;
    std::erase_if(found,
                  [&](const auto& each) { return each.id.kind != kind || each.id.task != task; });
    return found;
}

/// All that has begun before a time.
QStringList historyOf(const ClusterRun& run, double until)
{
    QStringList lines;
    for (const PlacedAttempt& each : run.attempts) {
        if (each.start < until)
            lines << each.id.name()
                    + QString::asprintf(" %d %f %f", each.node, each.start,
                                        std::min(each.end, until));
    }
    for (const ClusterBlock& block : run.blocks) {
        for (const Replica& replica : block.replicas) {
            if (replica.started < until)
                lines << fill("%1 %2 %3", block.file, block.start, replica.node);
        }
    }
    return lines;
}

QString faultOfAttempt(const ClusterRun& run, const JobLoad& job, const PlacedAttempt& attempt)
{
    const auto isBeside = [&](const auto& other) {
        return other.node == attempt.node && other.start <= attempt.start
            && attempt.start < other.end;
    };
    if (std::ranges::count_if(run.attempts, isBeside) + std::ranges::count_if(run.masters, isBeside)
        > run.settings.containers)
        return "has no container";
    if (attempt.start >= run.stopOf(attempt.node) || attempt.end > run.seconds
        || attempt.end < attempt.start)
        return "runs at a wrong time";
    if (attempt.status == Status::Succeeded && attempt.end >= run.stopOf(attempt.node))
        return "succeeds on a node that has stopped";
    std::set<int> maps;
    for (const Copy& copy : attempt.copies) {
        const PlacedAttempt& source = run.attempts[copy.source];
        if (source.status != Status::Succeeded || copy.start < source.end
            || copy.end >= run.stopOf(source.node) || !maps.insert(source.id.task).second)
            return "copies what is not there";
    }
    const bool hasReduced
        = attempt.id.kind == TaskKind::Reduce && attempt.status == Status::Succeeded;
    return hasReduced && maps.size() < job.maps.size() ? "lacks a map's output" : "";
}

} // namespace

class TestCluster : public QObject {
    Q_OBJECT

private slots:
    void replicasFollowTheDefaultPolicy()
    {
        const ClusterRun run = modelOf(loadOf("racks=3 nodes=4", 200, 5));
        std::set<int> firsts;
        for (const ClusterBlock& block : run.blocks) {
            const std::vector<Replica>& all = block.replicas;
            QCOMPARE(all.size(), 3);
            QCOMPARE(run.distance(all[0].node, all[1].node), Distance::Off);
            QCOMPARE(run.distance(all[1].node, all[2].node), Distance::Rack);
            firsts.insert(all[0].node);
        }
        QCOMPARE(firsts.size(), 12);
        const auto writer = std::ranges::find(run.attempts, run.blocks.back().file,
                                              [](const auto& each) { return each.id.name(); });
        QCOMPARE(run.blocks.back().replicas[0].node, writer->node);
        QCOMPARE(modelOf(loadOf("racks=1 nodes=2", 1, 0)).blocks[0].replicas.size(), 2);
    }

    void fewerReplicasMeanFewerLocalMaps()
    {
        const auto localMaps = [](const char* settings) {
            return reportOf(modelOf(loadOf(settings, 20, 0)))["counters"][u"DATA_LOCAL_MAPS"]
                .toInt();
        };
        QCOMPARE(localMaps("racks=2 nodes=5 dfs.replication=10"), 20);
        QVERIFY(localMaps("racks=2 nodes=5 dfs.replication=1") < 20);
    }

    void reducersStartBeforeTheLastMap_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<bool>("overlaps");
        QTest::newRow("by default") << "" << true;
        QTest::newRow("not with slow-start at 1")
            << "mapreduce.job.reduce.slowstart.completedmaps=1" << false;
    }
    void reducersStartBeforeTheLastMap()
    {
        QFETCH(QString, settings);
        const ClusterRun run = modelOf(loadOf(settings, 30, 2));
        double lastMap = 0;
        for (const PlacedAttempt& each : run.attempts)
            lastMap = std::max(lastMap, each.id.kind == TaskKind::Map ? each.end : 0);
        const PlacedAttempt reducer = attemptsOf(run, TaskKind::Reduce, 0).front();
        QTEST(reducer.copies.front().end < lastMap, "overlaps");
        QVERIFY(reducer.copied > lastMap);
    }

    void aFinishedMapRunsAgainAndACommittedReducerDoesNot()
    {
        const JobLoad job = loadOf("detect=5 mapreduce.reduce.speculative=false", 4, 14);
        const ClusterRun calm = modelOf(job);
        const PlacedAttempt map = attemptsOf(calm, TaskKind::Map, 1).front();
        const auto reducer = std::ranges::find_if(calm.attempts, [&](const PlacedAttempt& each) {
            return each.id.kind == TaskKind::Reduce && each.node == map.node;
        });
        const ClusterRun run = modelOf(withStop(job, map.node, reducer->end + 1));
        QVERIFY(!run.failure);
        QCOMPARE(attemptsOf(run, TaskKind::Map, 1).back().reason, Reason::OutputLost);
        QCOMPARE(attemptsOf(run, TaskKind::Reduce, reducer->id.task).size(), 1);
        for (const ClusterBlock& block : run.blocks)
            QCOMPARE(
                std::ranges::count_if(block.replicas,
                                      [&](const Replica& each) { return each.node != map.node; }),
                3);
    }

    void aSlowNodesTaskGetsATwin()
    {
        const ClusterRun run = modelOf(loadOf("slow=node2", 5, 0));
        const auto slow = std::ranges::find(run.attempts, 1, &PlacedAttempt::node);
        QCOMPARE(slow->status, Status::Killed);
        const PlacedAttempt twin = attemptsOf(run, TaskKind::Map, slow->id.task).back();
        QCOMPARE(twin.reason, Reason::Speculative);
        QCOMPARE(twin.end, slow->end);
        QVERIFY(run.seconds
                < modelOf(loadOf("slow=node2 mapreduce.map.speculative=false", 5, 0)).seconds);
    }

    void someLossesFailTheJob_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("failure");
        QTest::newRow("one master") << "stop=node1@10" << "";
        QTest::newRow("two masters")
            << "stop=node1@10,node2@45" << "The application master was lost twice";
        QTest::newRow("a whole rack") << "stop=node4@10,node5@10,node6@10" << "";
        QTest::newRow("the only replica") << "stop=node3@1 dfs.replication=1"
                                          << "BlockMissingException: Could not obtain block";
        QTest::newRow("all but the master") << "racks=1 nodes=2 containers=1 stop=node2@5"
                                            << "No container is left for the job's tasks";
    }
    void someLossesFailTheJob()
    {
        QFETCH(QString, settings);
        QTEST(modelOf(loadOf(settings, 30, 2)).failure.value_or(Failure{}).message, "failure");
    }

    void holdsForAnyClusterAndAnyFaults()
    {
        int failures = 0;
        for (quint32 seed = 1; seed <= 400; ++seed) {
            QRandomGenerator random(seed);
            const auto upTo = [&](int most) { return random.bounded(most) + 1; };
            const int racks = upTo(3);
            const int nodes = upTo(4) + (racks == 1 ? 1 : 0);
            QString settings = fill("racks=%1 nodes=%2 containers=%3", racks, nodes, upTo(3));
            settings += fill(" dfs.replication=%1 detect=%2 slow=node%3", upTo(4), upTo(40),
                             upTo(racks * nodes));
            settings += fill(" mapreduce.job.reduce.slowstart.completedmaps=0.%1", upTo(10) - 1);
            const int maps = upTo(25) - 1;
            JobLoad job = loadOf(settings, maps, upTo(8) - 1, &random);
            ClusterRun run = modelOf(job);
            QVERIFY2(!run.failure, qPrintable(settings));
            for (int stops = upTo(3); stops > 0; --stops) {
                const int node = random.bounded(racks * nodes);
                const double time = 0.001 + random.bounded(run.seconds);
                if (job.settings.cluster.stops.contains(node))
                    continue;
                job = withStop(job, node, time);
                const ClusterRun before = std::exchange(run, modelOf(job));
                QCOMPARE(historyOf(run, time), historyOf(before, time));
            }
            failures += run.failure ? 1 : 0;
            std::multiset<int> committed;
            for (const PlacedAttempt& attempt : run.attempts) {
                QCOMPARE(asText(seed) + faultOfAttempt(run, job, attempt), asText(seed));
                if (attempt.status == Status::Succeeded
                    && (attempt.id.kind == TaskKind::Reduce || job.reducers.empty()))
                    QCOMPARE(committed.count(*committed.insert(attempt.id.task)), 1);
            }
            if (!run.failure)
                QCOMPARE(committed.size(), (job.reducers.empty() ? job.maps : job.reducers).size());
            // With enough replicas and containers, only the loss of two masters can fail it.
            const ClusterSettings& cluster = job.settings.cluster;
            const auto stopped = std::ssize(cluster.stops);
            if (std::min(cluster.replication, cluster.nodeCount()) > stopped
                && (cluster.nodeCount() - stopped) * cluster.containers > 1
                && run.masters.size() < 2)
                QVERIFY2(!run.failure, qPrintable(asText(seed)));
        }
        QVERIFY(failures > 20 && failures < 300);
    }

    void theReportHasTheCluster()
    {
        Call call;
        call.write("in.txt", QByteArray("b a b\n").repeated(100));
        const auto reportWith = [&](const QString& output, const QString& options) {
            call.run("run job.js in.txt " + output + " --report r.json -D dfs.blocksize=100 "
                     + options);
            return QJsonDocument::fromJson(readFile(call.path("r.json")));
        };
        const QJsonValue calm = reportWith("calm", {})["cluster"];
        QCOMPARE(calm["nodes"].toArray().size(), 6);
        QCOMPARE(calm["blocks"][5]["start"], 500);
        QCOMPARE(calm["blocks"][5]["nodes"].toArray().size(), 3);
        const QJsonValue map = calm["attempts"][0];
        QCOMPARE(map["locality"], "node");

        const QString stop = fill("-D shufflescope.cluster.stop=%1@", map["node"].toString());
        const QJsonValue hit
            = reportWith("hit", stop + QString::number(map["end"].toDouble() + 0.1))["cluster"];
        QCOMPARE(hit["attempts"][0]["status"], "KILLED");
        QVERIFY(hit["seconds"].toDouble() > calm["seconds"].toDouble());
        QCOMPARE(readFolder(call.path("hit")), readFolder(call.path("calm")));

        const QJsonDocument lost
            = reportWith("out",
                         "-D dfs.replication=1 -D shufflescope.cluster.stop="
                             + calm["blocks"][0]["nodes"][0].toString() + "@0");
        QCOMPARE(lost["status"], "FAILED");
        QVERIFY(lost["cluster"].isObject());
        QVERIFY_CONTAINS(call.err, "block at byte");
        QVERIFY(call.leftNothing());
    }

    void aLaterJobReadsTheBlocksThatAnEarlierWrote()
    {
        const Outcome outcome
            = runText(testJob("sequence-output")
                          + "job.chain().setInputFormat(SequenceFileInputFormat);",
                      "b a b\n")
                  .outcome;
        const ClusterRun run = modelCluster(outcome.loads);
        QCOMPARE(run.masters.size(), 2);
        QCOMPARE(run.masters[1].start, run.masters[0].end);
        QCOMPARE(std::ranges::count(run.blocks, false, &ClusterBlock::isOutput), 1);
    }

    void aWrongSettingIsRefused_data()
    {
        QTest::addColumn<QString>("settings");
        for (const char* settings :
             {"stop=node7@1", "stop=node1", "stop=node1@-1", "stop=node1@1,node1@2", "slow=2",
              "nodes=51", "racks=1 nodes=1 containers=1", "disk=0", "dfs.replication=0"})
            QTest::newRow(settings) << settings;
    }
    void aWrongSettingIsRefused()
    {
        QFETCH(QString, settings);
        QVERIFY_CONTAINS(catchFailure([&] { return clusterOf(settings); }).error().message,
                         "Invalid");
    }
};

QTEST_GUILESS_MAIN(TestCluster)
#include "tst_cluster.moc"
