#include "engine/support/text.h"
#include "engine/worker/worker_client.h"
#include "tests/support/java.h"
#include "tests/support/jobs.h"
#include "tests/support/window_rig.h"

#include <QtTest>

namespace {

using engine::fill;

constexpr auto counted = "a\t2\nb\t1\n";

QString wordCountWith(const QString& setUp, const QString& classes = {})
{
    return javaDriver(wordCountClasses() + classes, wordCountSetUp() + setUp);
}

/// A job whose mapper has this body, and writes two Texts.
QString mapping(const QString& body, const QString& setUp = {}, const QString& classes = {})
{
    return javaDriver(
        classes
            + "static class M extends Mapper<LongWritable, Text, Text, Text> { protected void "
              "map(LongWritable k, Text v, Context c) throws IOException, InterruptedException { "
            + body + " } }",
        "job.setMapperClass(M.class); job.setOutputKeyClass(Text.class); "
        "job.setOutputValueClass(Text.class); "
            + setUp);
}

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

engine::Job javaJob(const QString& code, const QString& settings = {})
{
    return {.code = code,
            .inputs = {{.name = "in.txt", .content = "a b\na\n"}},
            .cacheFiles = {{.name = "names.txt", .content = "Ann\n"}},
            .overrides = parseSettings(settings),
            .isJava = true};
}

} // namespace

class TestJavaJobs : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_JAVA(); }

    void runs_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("output");
        const auto row
            = [](const char* name, const QString& code, const QString& output = counted) {
                  QTest::newRow(name) << code << output;
              };
        row("word count", wordCountWith({}));
        row("Chinese package", "package 作业.第一次; // 词频统计\n" + wordCountWith({}));
        row("drive letters",
            wordCountWith("in = new Path(\"D:\\\\data\\\\words.txt\"); out = new "
                          "Path(\"D:\\\\data\\\\result\");"));
        row("absolute paths",
            wordCountWith("in = new Path(\"/user/me/books/*.txt\"); out = new Path(\"/result\");"));
        row("a cluster is named",
            wordCountWith(
                "job.getConfiguration().set(\"fs.defaultFS\", \"hdfs://127.0.0.1:9\"); "
                "job.getConfiguration().set(\"mapreduce.framework.name\", \"yarn\"); "
                "job.getConfiguration().set(\"fs.hdfs.impl\", "
                "\"org.apache.hadoop.hdfs.DistributedFileSystem\"); job.setJar(\"D:\\\\job.jar\"); "
                "in = new Path(\"hdfs://127.0.0.1:9/in\"); out = new "
                "Path(\"hdfs://127.0.0.1:9/out\"); "
                "out.getFileSystem(job.getConfiguration()).delete(out, true);"));
        row("the driver looks for its input",
            wordCountWith(
                "in = new Path(\"D:/input\"); if (!FileSystem.get(conf).exists(in)) return;"));
        row("the driver lists its input",
            wordCountWith(
                "in = FileSystem.get(conf).listStatus(new Path(\"/data/docs\"))[0].getPath();"));
        row("jobs that are no chain keep their results",
            wordCountWith("Job first = Job.getInstance(conf); FileInputFormat.addInputPath(first, "
                          "in); out = new Path(\"/results/words\"); "
                          "FileOutputFormat.setOutputPath(first, new Path(\"/results/lines\")); "
                          "first.waitForCompletion(false);"),
            QString(counted) + "||0\ta b\n4\ta\n");
        row("the output is named like the input",
            wordCountWith("out = new Path(\"/results/in.txt\");"));
        row("the status is the wrong way round", wordCountWith({}).replace("? 0 : 1", "? 1 : 0"));
        row("chain that reads a counter, and removes its first output",
            wordCountWith(
                "Job first = Job.getInstance(conf); FileInputFormat.addInputPath(first, in); in = "
                "new Path(\"middle\"); "
                "first.setOutputFormatClass(SequenceFileOutputFormat.class); "
                "FileOutputFormat.setOutputPath(first, in); first.waitForCompletion(false); "
                "job.setInputFormatClass(SequenceFileInputFormat.class); "
                "job.setNumReduceTasks((int) "
                "first.getCounters().findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue());"),
            "a\t2\n|b\t1\n");
        row("own input format",
            wordCountWith("job.setInputFormatClass(Whole.class);",
                          "public static class Whole extends TextInputFormat { protected boolean "
                          "isSplitable(JobContext j, Path p) { return false; } }"));
        row("own record writer with a hard-coded path",
            wordCountWith(
                "job.setOutputFormatClass(Routes.class);",
                "static class Routes extends FileOutputFormat<Text, IntWritable> { public "
                "RecordWriter<Text, IntWritable> getRecordWriter(TaskAttemptContext t) throws "
                "IOException { "
                "FSDataOutputStream f = FileSystem.get(t.getConfiguration()).create(new "
                "Path(\"E:\\\\logs\\\\keys.log\")); return new RecordWriter<Text, IntWritable>() { "
                "public void write(Text k, IntWritable v) throws IOException { f.writeBytes(k + "
                "\";\"); } public void close(TaskAttemptContext t) throws IOException { f.close(); "
                "} }; } }"),
            "a;b;");
        const QString cached
            = "job.addCacheFile(new java.net.URI(\"file:///D:/tables/names.txt\"));";
        for (const auto& [name, reader] :
             {std::pair("cache file by name", "new FileReader(\"names.txt\")"),
              std::pair("cache file by its drive", "new FileReader(\"D:\\\\tables\\\\names.txt\")"),
              std::pair("cache file by path", "new FileReader(c.getCacheFiles()[0].getPath())"),
              std::pair("cache file through FileSystem",
                        "new InputStreamReader(FileSystem.get(c.getConfiguration()).open(new "
                        "Path(c.getCacheFiles()[0])))")})
            row(name,
                mapping(fill("c.write(v, new Text(new BufferedReader(%1).readLine()));",
                             QString(reader)),
                        cached),
                "a\tAnn\na b\tAnn\n");
        row("the split's name",
            mapping("c.write(new Text(((FileSplit) c.getInputSplit()).getPath().getName()), new "
                    "Text(\"\" + k));",
                    "job.setNumReduceTasks(0);"),
            "in.txt\t0\nin.txt\t4\n");
        row("the reducer's declared types are wrong",
            wordCountWith("job.setMapOutputValueClass(IntWritable.class); "
                          "job.setOutputValueClass(Text.class);"));
        row("a library that Hadoop brings",
            "import org.apache.commons.lang3.StringUtils;"
                + mapping("c.write(new Text(StringUtils.reverse(v.toString())), v);"),
            "a\ta\nb a\ta b\n");
        row("the old API",
            "import org.apache.hadoop.mapred.*; import org.apache.hadoop.mapred.lib.*; import "
            "org.apache.hadoop.io.*; class Old { "
            "public static void main(String[] args) throws Exception { JobConf conf = new "
            "JobConf(); conf.setMapperClass(TokenCountMapper.class); "
            "conf.setCombinerClass(LongSumReducer.class); "
            "conf.setReducerClass(LongSumReducer.class); conf.setOutputKeyClass(Text.class); "
            "conf.setOutputValueClass(LongWritable.class); FileInputFormat.setInputPaths(conf, "
            "args[0]); "
            "FileOutputFormat.setOutputPath(conf, new org.apache.hadoop.fs.Path(args[1])); "
            "JobClient.runJob(conf); } }");
    }
    void runs()
    {
        QFETCH(QString, code);
        for (const bool traced : {false, true}) {
            const LocalRun run = runLocally(javaJob(code), traced);
            QCOMPARE(run.error(), "");
            QTEST(run.text(), "output");
            QCOMPARE(run.outcome.findings.size(), 0);
            QVERIFY(!run.outcome.spoilsProcess);
        }
    }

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
        row("exception on a header", mapping("Integer.parseInt(v.toString());"),
            "NumberFormatException", "if (key.get() == 0) return;");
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
            mapping("try { c.write(v, v); } catch (Throwable t) {}",
                    "job.setNumReduceTasks(2); job.setPartitionerClass(P.class);",
                    "static class P extends Partitioner<Text, Text> { public int getPartition(Text "
                    "k, Text v, int n) { return 7; } } "),
            "Illegal partition for a b (7)", "0 to 1");
        row("exit in a task", mapping("System.exit(3);"), "System.exit(3)", "");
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
        QVERIFY_CONTAINS(run.outcome.failure->advice, advice);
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

    void leavesTheUsersFilesAlone_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<int>("inputSize");
        for (const int size : {2, 17 << 20}) { // The second is linked, not copied.
            QTest::addRow("delete the input, %d", size)
                << "FileSystem.get(conf).delete(in, true);" << size;
            QTest::addRow("overwrite it, %d", size)
                << "FileSystem.get(conf).create(in).close();" << size;
            QTest::addRow("append to it, %d", size)
                << "try (OutputStream s = FileSystem.getLocal(conf).getRaw().append(in)) { "
                   "s.write(1); }"
                << size;
        }
        for (const char* files :
             {"FileSystem.get(conf)", "FileSystem.newInstanceLocal(conf)",
              "new RawLocalFileSystem()", "FileContext.getLocalFSFileContext()"})
            QTest::newRow(files) << QString(files) + ".delete(new Path(\"FOLDER\"), true);" << 2;
        QTest::newRow("dots") << "FileSystem.get(conf).delete(new Path(in, "
                                 "\"../../../../../../../../../../..FOLDER\"), true);"
                              << 2;
        QTest::newRow("a setting for the class")
            << "conf.set(\"fs.file.impl\", LocalFileSystem.class.getName()); "
               "FileSystem.newInstance(conf).delete(new Path(\"FOLDER\"), true);"
            << 2;
    }
    void leavesTheUsersFilesAlone()
    {
        QFETCH(QString, statement);
        QFETCH(int, inputSize);
        const QTemporaryDir folder;
        const QString input = writeFile(folder.filePath("in.txt"), QByteArray(inputSize, '\n'));
        const QString code = wordCountWith(statement.replace("FOLDER", folder.path())
                                           + " if (true) System.exit(7);");
        QVERIFY_CONTAINS(
            runLocally({.code = code, .inputs = {{.path = input}}, .isJava = true}).error(),
            "status 7");
        QCOMPARE(readFile(input).size(), inputSize);
    }

    void passesArgumentsAsHadoopJarDoes()
    {
        const QString printing = "System.out.println(String.join(\" \", args));";
        const QString tool = wordCountWith({}).replace(
            "Configuration conf = new Configuration();",
            printing
                + "Configuration conf = new Configuration(); args = new GenericOptionsParser(conf, "
                  "args).getRemainingArgs();");
        const QString two = "mapreduce.job.reduces=2";
        QCOMPARE(runLocally(javaJob(tool, two)).outcome.driverLog,
                 std::vector<QString>{"-D" + two + " /input/in.txt /output"});

        // A main that parses no options still has them applied.
        const LocalRun plain = runLocally(javaJob(wordCountWith(printing), two));
        QCOMPARE(plain.outcome.driverLog, std::vector<QString>{"/input/in.txt /output"});
        QCOMPARE(plain.text(), "a\t2\n|b\t1\n");

        const QTemporaryDir folder;
        engine::Job several = javaJob(wordCountWith("FileSystem.get(conf).delete(out, true);"));
        several.inputs = {{.path = writeFile(folder.filePath("1/in"), "a b\n")},
                          {.path = writeFile(folder.filePath("2/in"), "a\n")}};
        QCOMPARE(runLocally(several).text(), counted);
    }

    void takesAnyFileName()
    {
        engine::Job job
            = javaJob(wordCountWith("job.setNumReduceTasks(0);"), "mapreduce.job.reduces=1");
        for (const char* name : {"词 频 (1).txt", "a[1]{2},3%20.txt", "12:00#?.log"}) {
            job.inputs.front().name = name;
            QCOMPARE(runLocally(job).files["part-r-00000"], counted);
        }
    }

    void takesRelativePaths()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("spam/1.txt"), "a\n");
        writeFile(folder.filePath("names.txt"), "Ann\n");
        const QString before = QDir::currentPath();
        const auto back = qScopeGuard([&] { QDir::setCurrent(before); });
        QDir::setCurrent(folder.path());
        const QString code = mapping(
            "c.write(new Text(((FileSplit) c.getInputSplit()).getPath().getParent().getName()), "
            "new Text(new BufferedReader(new FileReader(\"names.txt\")).readLine()));",
            "FileSystem.get(conf).getContentSummary(in);");
        QCOMPARE(runLocally({.code = code,
                             .inputs = {{.path = "spam/"}},
                             .cacheFiles = {{.path = "names.txt"}},
                             .isJava = true})
                     .text(),
                 "spam\tAnn\n");
    }

    /// Large spills take another way to the comparator than small ones do.
    void sortsLargeSpillsAsTheScriptDoes()
    {
        engine::Job job{
            .code = testJob("orders"),
            .inputs = {{.name = "in.txt", .recipe = "orders 200k"}},
            .overrides = parseSettings(
                "mapreduce.job.reduces=2 shufflescope.sort.bytes=64k parity.job=orders")};
        const LocalRun script = runLocally(job);
        job.code = readFile(testsFolder() + "/parity/java/Twins.java");
        job.isJava = true;
        QCOMPARE(script.error(), "");
        QCOMPARE(runLocally(job).files, script.files);
    }

    void runsManyTasksOnEachThread()
    {
        engine::Job job = javaJob(wordCountWith({}), "mapreduce.job.reduces=5 dfs.blocksize=200k");
        job.inputs = {{.name = "in.txt", .recipe = "words 2m"}};
        const LocalRun java = runLocally(job);
        job.code = testJob("word-count");
        job.isJava = false;
        QCOMPARE(java.files, runLocally(job).files);
    }

    void runsTasksInTurnIfTheyShareState_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("use");
        QTest::addColumn<bool>("shares");
        QTest::newRow("constant") << "static final Text ONE = new Text(\"1\");"
                                  << "c.write(v, ONE);" << false;
        QTest::newRow("refilled") << "static final Text ONE = new Text();"
                                  << "ONE.set(v); c.write(v, ONE);" << true;
        QTest::newRow("count") << "static int lines;"
                               << "lines++;" << true;
    }
    void runsTasksInTurnIfTheyShareState()
    {
        QFETCH(QString, field);
        QFETCH(QString, use);
        QTEST(runLocally(javaJob(mapping(use, {}, field)), true)
                  .outcome.trace.jobs.at(0)
                  .spec.sharesState,
              "shares");
    }

    void containsRunawayCode_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("line");
        QTest::newRow("loop in a task")
            << mapping("for (;;) try { v.toString(); } catch (Throwable t) {}")
            << "Timed out after 1.5 secs" << 2;
        QTest::newRow("loop in the driver")
            << wordCountWith("while (in != null) {}") << "Timed out after 4.5 secs" << 4;
        QTest::newRow("recursion") << mapping("map(k, v, c);") << "StackOverflowError" << 2;
        QTest::newRow("memory") << mapping("for (List<byte[]> all = new ArrayList<>();;) { "
                                           "all.add(new byte[1 << 26]); c.progress(); }")
                                << "ran out of memory" << 2;
        QTest::newRow("halt") << mapping("Runtime.getRuntime().halt(0);") << "stopped unexpectedly"
                              << 0;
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
            counted);
    }

    void aDroppedRunLeavesNoTrace()
    {
        QSignalSpy logged(&m_client, &engine::WorkerClient::logged);
        m_client.start(javaJob(wordCountWith("System.out.println(\"dropped\");")), true);
        m_client.start(javaJob(mapping({})), true);
        const engine::RunPtr run = m_client.runToEnd(
            {.code = testJob("word-count"), .inputs = javaJob({}).inputs}, true);
        QCOMPARE(readFolder(run->outputFolder)["part-r-00000"], counted);
        QCOMPARE(logged.size(), 0);
    }

private:
    engine::WorkerClient m_client{programPath()};
};

QTEST_GUILESS_MAIN(TestJavaJobs)
#include "tst_java_jobs.moc"
