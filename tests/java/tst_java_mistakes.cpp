#include "engine/runner/worker/worker_client.h"
#include "tests/support/java.h"
#include "tests/support/jobs.h"

#include <QtTest>

namespace {

/// A job whose keys are Pairs, with these members beside the two fields.
QString withPairKeys(const QString& members, const QString& setUp = {}, const QString& classes = {})
{
    return javaDriver(
        classes + "static class Pair implements WritableComparable<Pair> { int id; int size; "
            + members
            + " public int compareTo(Pair o) { return id - o.id; } public String toString() { "
              "return id + \"/\" + size; } } "
              "static class M extends Mapper<LongWritable, Text, Pair, NullWritable> { protected "
              "void map(LongWritable k, Text v, Context c) "
              "throws IOException, InterruptedException { Pair p = "
            + (members.contains("Pair(") ? "new Pair(0)" : "new Pair()")
            + "; p.id = (int) k.get(); p.size = v.getLength(); c.write(p, NullWritable.get()); } }",
        "job.setMapperClass(M.class); job.setOutputKeyClass(Pair.class); "
        "job.setOutputValueClass(NullWritable.class); "
            + setUp);
}

QString pairFields(const QString& reads = "id = in.readInt(); size = in.readInt();")
{
    return "public void write(DataOutput out) throws IOException { out.writeInt(id); "
           "out.writeInt(size); } "
           "public void readFields(DataInput in) throws IOException { "
        + reads + " }";
}

} // namespace

class TestJavaMistakes : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_JAVA(); }

    void fails_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("advice");
        QTest::addColumn<int>("line");
        const auto row = [](const char* name, const QString& code, const QString& message,
                            const QString& advice, int line = 2) {
            QTest::newRow(name) << code << message << advice << line;
        };
        row("compile error", wordCountWith("job.setMaper(Words.class);"), "setMaper", "", 4);
        row("missing library", "import org.nowhere.Thing;" + wordCountWith({}), "org.nowhere",
            "called lib", 1);
        row("exception on a header", javaMapping("Integer.parseInt(v.toString());"),
            "NumberFormatException", "start the mapper with: if (v.toString().");
        row("type mismatch", wordCountWith("job.setMapOutputValueClass(Text.class);"),
            "Type mismatch in value from map: expected org.apache.hadoop.io.Text, received "
            "org.apache.hadoop.io.IntWritable",
            "setMapOutputValueClass");
        row("no constructor", withPairKeys("Pair(int any) {} " + pairFields()),
            "NoSuchMethodException", "public Pair() {}");
        row("inner class", wordCountWith({}).replace("static class Words", "class Words"),
            "NoSuchMethodException", "Declare it static");
        row("comparator without instances",
            withPairKeys(
                pairFields(), "job.setGroupingComparatorClass(Same.class);",
                "static class Same extends WritableComparator { Same() { super(Pair.class); } } "),
            "NullPointerException", "super(Pair.class, true)");
        row("reads too much",
            withPairKeys(pairFields("id = in.readInt(); size = (int) in.readLong();")),
            "EOFException", "id (Int), size (Int)");
        row("an engine error is not lost in a catch",
            javaMapping(
                "try { c.write(v, v); } catch (Throwable t) {}",
                "job.setNumReduceTasks(2); job.setPartitionerClass(P.class);",
                "static class P extends Partitioner<Text, Text> { public int getPartition(Text "
                "k, Text v, int n) { return 7; } } "),
            "Illegal partition for a b (7)", "0 to 1");
        row("exit in a task", javaMapping("System.exit(3);"), "System.exit(3)", "");
        row("more arguments", wordCountWith("System.out.println(args[2]);"),
            "ArrayIndexOutOfBounds", "shufflescope.java.args", 4);
        row("no job", wordCountWith("if (true) System.exit(2);"), "status 2 and submitted no job",
            "", 0);
        row("output exists", wordCountWith("FileSystem.get(conf).mkdirs(out);"), "Output directory",
            "", 5);
        row("a client of its own",
            wordCountWith("new org.apache.hadoop.hdfs.DFSClient(new "
                          "java.net.URI(\"hdfs://127.0.0.1:9\"), conf);"),
            "tried to connect", "", 4);
    }
    void fails()
    {
        QFETCH(QString, code);
        QFETCH(QString, message);
        QFETCH(QString, advice);
        const LocalRun run = runLocally(javaJob(code), true);
        QVERIFY(run.outcome.failure);
        QVERIFY_CONTAINS(run.outcome.failure->message, message);
        QVERIFY_CONTAINS(run.outcome.failure->reason + run.outcome.failure->advice, advice);
        QTEST(run.outcome.failure->codeLine, "line");
    }

    void warns_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("warning");
        QTest::newRow("reduce overrides nothing")
            << wordCountWith({}).replace("Iterable<IntWritable>", "List<IntWritable>")
            << "Sum.reduce overrides nothing";
        QTest::newRow("misspelt setup") << wordCountWith({}).replace(
            "protected void map", "void setUp(Context c) {} protected void map")
                                        << "Words.setUp overrides nothing";
        QTest::newRow("fields swapped")
            << withPairKeys(pairFields("size = in.readInt(); id = in.readInt();"))
            << "write and readFields of Pair disagree";
        QTest::newRow("no hashCode")
            << withPairKeys(pairFields(), "job.setNumReduceTasks(2);") << "Pair has no hashCode";
        QTest::newRow("second pass")
            << wordCountWith({}).replace("n += v.get();", "n++; for (IntWritable v : vs) n++;")
            << "a second time";
        QTest::newRow("compare is not called") << withPairKeys(
            pairFields(), "job.setGroupingComparatorClass(Same.class);",
            "static class Same extends WritableComparator { Same() { super(Pair.class, true); } "
            "public int compare(Object a, Object b) { return 0; } } ")
                                               << "never calls this compare";
    }
    void warns()
    {
        QFETCH(QString, code);
        QFETCH(QString, warning);
        const LocalRun run = runLocally(javaJob(code), true);
        QCOMPARE(run.error(), "");
        QCOMPARE(run.outcome.findings.size(), 1);
        QVERIFY_CONTAINS(run.outcome.findings.front().text, warning);
        QCOMPARE(run.outcome.findings.front().codeLine, 2);
    }

    void showsRecords_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("fields");
        QTest::newRow("a bean's fields") << withPairKeys(pairFields()) << "0, 3"
                                         << "id size";
        QTest::newRow("a bean with a list shows its text")
            << withPairKeys("List<String> tags; " + pairFields()) << "0/3"
            << "";
        QTest::newRow("so does one whose fields vary")
            << withPairKeys("public void write(DataOutput out) throws IOException { "
                            "out.writeInt(id); if (id > 99) out.writeInt(size); } "
                            "public void readFields(DataInput in) throws IOException { id = "
                            "in.readInt(); if (id > 99) size = in.readInt(); }")
            << "0/3"
            << "id size";
    }
    void showsRecords()
    {
        QFETCH(QString, code);
        const engine::Trace trace = runLocally(javaJob(code), true).outcome.trace;
        const engine::RecordRef written{0, 1};
        QStringList names;
        for (const engine::Field& field : trace.typesOf(written).key.fields)
            names << field.name;
        QTEST(trace.keyText(written), "key");
        QTEST(names.join(u' '), "fields");
        QCOMPARE(trace.record(written).codeLine, 2);
    }

    void containsRunawayCode_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("line");
        QTest::newRow("loop in a task")
            << javaMapping("for (;;) try { v.toString(); } catch (Throwable t) {}")
            << "Timed out after 1.5 secs" << 2;
        QTest::newRow("loop in the driver")
            << wordCountWith("while (in != null) {}") << "Timed out after 4.5 secs" << 4;
        QTest::newRow("recursion") << javaMapping("map(k, v, c);") << "StackOverflowError" << 2;
        QTest::newRow("memory") << javaMapping("for (List<byte[]> all = new ArrayList<>();;) { "
                                               "all.add(new byte[1 << 26]); c.progress(); }")
                                << "ran out of memory" << 2;
        QTest::newRow("halt") << javaMapping("Runtime.getRuntime().halt(0);")
                              << "stopped unexpectedly" << 0;
    }
    void containsRunawayCode()
    {
        QFETCH(QString, code);
        QFETCH(QString, message);
        const QString timeout
            = message.startsWith("Timed out") ? "mapreduce.task.timeout=1500" : "";
        const auto failure = m_client.runToEnd(javaJob(code, timeout), true)->outcome.failure;
        QVERIFY(failure);
        QVERIFY_CONTAINS(failure->message, message);
        QTEST(failure->codeLine, "line");
        QCOMPARE(
            readFolder(
                m_client.runToEnd(javaJob(wordCountWith({})), true)->outputFolder)["part-r-00000"],
            "a\t2\nb\t1\n");
    }

    void aDroppedRunLeavesNoTrace()
    {
        QSignalSpy logged(&m_client, &engine::WorkerClient::logged);
        m_client.start(javaJob(wordCountWith("System.out.println(\"dropped\");")), true);
        m_client.start(javaJob(javaMapping({})), true);
        const engine::RunPtr run = m_client.runToEnd(
            {.program = inJavaScript(testJob("word-count")), .inputs = javaJob({}).inputs}, true);
        QCOMPARE(readFolder(run->outputFolder)["part-r-00000"], "a\t2\nb\t1\n");
        QCOMPARE(logged.size(), 0);
    }

private:
    engine::WorkerClient m_client{programPath()};
};

QTEST_GUILESS_MAIN(TestJavaMistakes)
#include "tst_java_mistakes.moc"
