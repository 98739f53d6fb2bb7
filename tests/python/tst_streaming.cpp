#include "engine/languages/registry.h"
#include "lessons/lesson.h"
#include "tests/support/call.h"
#include "tests/support/python.h"

using namespace engine;

/// What Hadoop Streaming makes of a command. `./dev parity` compares the same with Hadoop itself.
class TestStreaming : public QObject {
    Q_OBJECT

    static void writeScripts(const Call& call, const QString& folder = {})
    {
        call.write(folder + "mapper.py", wordsScript().toUtf8());
        call.write(folder + "reducer.py", sumScript().toUtf8());
    }

private slots:
    void followsItsOptions_data()
    {
        QTest::addColumn<Job>("job");
        QTest::addColumn<QString>("output");
        const auto row = [](const char* name, const Job& job, const QString& output) {
            QTest::newRow(name) << job << output;
        };
        const QString echo = forEachLine("print(line)");
        const QString shown = forEachLine("print(line.replace('\\t', '>'), '', sep='\\t')");
        const auto piped = [&](const QString& options, const QByteArray& input) {
            return pythonJob(echo, shown, options, input);
        };
        const QString library = "org.apache.hadoop.mapred.lib.KeyFieldBased";
        const QString sorted = "-D stream.num.map.output.key.fields=2 -D "
                               "mapreduce.job.output.key.comparator.class="
            + library + "Comparator -D mapreduce.partition.keycomparator.options=";
        row("word count", pythonJob(wordsScript()), "a\t1\nb\t2\n");
        row("two reducers", pythonJob(wordsScript(), sumScript(), "-numReduceTasks 2"),
            "a\t1\n|b\t2\n");
        row("no tab", piped({}, "b c\na\n"), "a>\t\nb c>\t\n");
        row("a separator", piped("-D stream.map.output.field.separator=.", "a.b.c\n"), "a>b.c\t\n");
        row("two key fields",
            piped("-D stream.map.output.field.separator=. -D stream.num.map.output.key.fields=2",
                  "a.b.c\na\n"),
            "a>\t\na.b>c\t\n");
        row("sorted as numbers", piped(sorted + "'-k1,1 -k2,2nr'", "a\t9\tx\na\t10\ty\n"),
            "a>10>y\t\na>9>x\t\n");
        row("an empty field before a point",
            piped("-D mapreduce.map.output.key.field.separator=. " + sorted + "-k1.2,1n",
                  "0.5\n-0,1\n"),
            "0.5>\t\n-0,1>\t\n");
        row("partitioned by a field",
            piped("-D stream.num.map.output.key.fields=2 -D "
                  "mapreduce.partition.keypartitioner.options=-k1,1 -numReduceTasks 2 -partitioner "
                      + library + "Partitioner",
                  "a\t1\nb\t1\na\t2\n"),
            "b>1>\t\n|a>1>\t\na>2>\t\n");
        row("no reducer", pythonJob(wordsScript(), {}, "-reducer NONE"), "b\t1\na\t1\nb\t1\n");
        row("aggregate",
            pythonJob(
                echo, {}, "-reducer aggregate",
                "LongValueSum:a\t2\nLongValueMax:b\t3\nLongValueSum:a\t5\nLongValueMax:b\t1\n"),
            "b\t3\na\t7\n");
        row("CR ends a line", pythonJob("print('b\\t1\\ra\\t1\\r\\n', end='')\n"), "a\t1\nb\t1\n");
        row("variables",
            pythonJob(forEachLine("e = os.environ\nprint(e['WHO'], e['my_size'], "
                                  "e['map_input_file'][-6:], e['mapreduce_task_ismap'])"),
                      {}, "-D my.size=3 -cmdenv WHO=Ann -reducer NONE", "x\n"),
            "Ann 3 in.txt true\t\n");
        row("an exit status that is allowed",
            pythonJob(wordsScript() + "sys.exit(3)\n", sumScript(),
                      "-D stream.non.zero.exit.is.failure=false"),
            "a\t1\nb\t2\n");
        row("reads it all at once",
            pythonJob("import sys\nfor w in sys.stdin.read().split(): print(w + '\\t1')\n"),
            "a\t1\nb\t2\n");
        row("uses the descriptors",
            pythonJob("import os\nfor w in open(0).read().split(): os.write(1, w.encode() + "
                      "b'\\t1\\n')\n"),
            "a\t1\nb\t2\n");
        row("Chinese", pythonJob(wordsScript(), sumScript(), {}, "河 水 河\n"), "水\t1\n河\t2\n");
#ifndef Q_OS_WIN
        row("other programs", pythonJob({}, {}, "-mapper 'tr b c' -reducer 'wc -l'"), "2\t\n");
#endif
    }
    void followsItsOptions()
    {
        QFETCH(Job, job);
        for (const bool traced : {false, true}) {
            const LocalRun run = runLocally(job, traced);
            QCOMPARE(run.error(), "");
            QTEST(run.text(), "output");
        }
    }

    void countsWhatIsReported()
    {
        const LocalRun run = runLocally(
            pythonJob(forEachLine("print('reporter:counter:Lines,seen,2', file=sys.stderr)\n"
                                  "print('note', file=sys.stderr)")),
            true);
        const Counters& counters = run.counters();
        QCOMPARE(counters.name(counters.size() - 1).label, "seen");
        QCOMPARE(counters.at(counters.size() - 1), 4);
        QCOMPARE(run.outcome.trace.task(0).log.size(), 2);
    }

    void runsTheStepsOfMrJob()
    {
        if (!hasMrJob())
            QSKIP("No mrjob");
        const LocalRun run = runLocally(pythonListing(mrJobScript(), "b a\nb c\n"), true);
        QCOMPARE(run.error(), "");
        QCOMPARE(run.text(), "1\t[\"a\", \"c\"]\n2\t[\"b\"]\n");
        QCOMPARE(run.outcome.jobs.size(), 2);
        QCOMPARE(run.outcome.jobs[0].counters[Counter::CombineOutputRecords], 3);
        QCOMPARE(run.outcome.trace.jobs[1].spec.function(Role::Reducer).name, "gather");
    }

    void takesACoursesCommand()
    {
        Call call;
        writeScripts(call);
        call.write("stop.txt", "a\n");
        call.write(
            "mapper.py",
            wordsScript().replace("print(", "if word not in open('stop').read(): print(").toUtf8());
        const QString command
            = "streaming -files mapper.py,reducer.py,stop.txt#stop -input in.txt -output out "
              "-mapper \"python3 mapper.py\" -reducer \"python reducer.py\" --report r.json";
        QCOMPARE(call.run(command), 0);
        QCOMPARE(readFolder(call.path("out")), Files({{"_SUCCESS", ""}, {"part-00000", "b\t2\n"}}));
        QVERIFY(!call.err.contains("Warning"));
        QVERIFY_CONTAINS(QString(readFile(call.path("r.json"))), "MAP_OUTPUT_RECORDS");
        QCOMPARE(call.run(command), 1);
        QVERIFY_CONTAINS(call.err, "already exists");
    }

    void refusesAWrongCommand_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* message) {
            QTest::newRow(arguments) << arguments << message;
        };
        row("-mapper cat", "Required argument: -input");
        row("-input in.txt -maper cat", "Unrecognized option: -maper");
        row("-input in.txt -mapper python3 mapper.py", "needs plain quotes");
        row("-files gone.py -input in.txt -mapper cat", "gone.py does not exist");
        row("-input gone.txt -mapper cat", "gone.txt");
        row("-input in.txt -mapper nothing-of-this-name", "Cannot run program");
        row("-input in.txt -mapper cat -io typedbytes", "does not support the option -io");
        row("-input in.txt -mapper cat --report in.txt", "in.txt");
    }
    void refusesAWrongCommand()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        Call call;
        QVERIFY(call.run("streaming -output out " + arguments) > 0);
        QVERIFY_CONTAINS(call.err, message);
        QVERIFY(call.leftNothing());
        QCOMPARE(readFile(call.path("in.txt")), "b a b\n");
    }

    void opensHomeworkAsItIsSaved_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("opened");
        const QByteArray words = wordsScript().toUtf8();
        const QByteArray sum = sumScript().toUtf8();
        const auto row = [](const char* name, const Files& files, const char* opened = "") {
            QTest::newRow(name) << files << opened;
        };
        row("a folder", {{"mapper.py", words}, {"reducer.py", sum}});
        row("one of a pair", {{"wc_map.py", words}, {"wc_reduce.py", sum}, {"x_map.py", "1 / 0"}},
            "wc_reduce.py");
        row("from Notepad",
            {{"mapper.py", "\xEF\xBB\xBF" + QByteArray(words).replace("\n", "\r\n")},
             {"reducer.py", sum.chopped(1)}});
        row("in GBK", {{"mapper.py", "# coding: gbk\n# \xB4\xCA\n" + words}, {"reducer.py", sum}});
        row("with a module",
            {{"mapper.py", "import words"}, {"words.py", words}, {"reducer.py", sum}});
        row("with a shell script",
            {{"one.py", words},
             {"two.py", sum},
             {"run.sh",
              "#!/bin/bash\r\nJAR=$HADOOP_HOME/hadoop-streaming-3.4.2.jar\r\nM=one.py\r\n"
              "hdfs dfs -rm -r /out\r\nhadoop jar $JAR \\\r\n -files /home/ann/$M,two.py \\\r\n"
              " -mapper \"python3 $M\" -reducer 'python3 two.py' -input /in -output /out\r\n"}});
    }
    void opensHomeworkAsItIsSaved()
    {
        QFETCH(Files, files);
        QFETCH(QString, opened);
        Call call;
        for (const auto& [name, content] : files.asKeyValueRange())
            call.write("work/" + name, content);
        QVERIFY2(call.run("run work/" + opened + " in.txt out") == 0, qPrintable(call.err));
        QCOMPARE(readFile(call.path("out/part-00000")), "a\t1\nb\t2\n");
        QVERIFY2(!call.err.contains("Warning"), qPrintable(call.err));
        QCOMPARE(readFolder(call.path("work")), files);
    }

    void aFolderShipsNothingFromOutside()
    {
        Call call;
        writeScripts(call, "work/");
        call.write("work/mapper.py", "print(open('job.js').read())");
        call.write("work/run.sh",
                   "mapred streaming -files mapper.py,../job.js -mapper 'python3 mapper.py'");
        QCOMPARE(call.run("run work in.txt out"), 1);
        QVERIFY_CONTAINS(call.err, "FileNotFoundError");
    }

    void controlsEditTheCommand()
    {
        const Language& python = streamingLanguage();
        const Job job = templateOf(python, "Count");
        const Job three = python.withSetting(python.withSetting(job, 0, setting::reducers, "2"), 0,
                                             setting::reducers, "3");
        QCOMPARE(
            three.program.listing(),
            job.program.listing().replace("-files", "-D mapreduce.job.reduces=3 \\\n  -files"));

        const Job combined = python.withRole(job, 0, {}, Role::Combiner, true).value();
        QVERIFY(runLocally(combined).counters()[Counter::CombineInputRecords] > 0);
        const Job plain = python.withRole(combined, 0, {}, Role::Combiner, false).value();
        QCOMPARE(runLocally(plain).counters()[Counter::CombineInputRecords], 0);
        QCOMPARE(python.withRole(plain, 0, {}, Role::Combiner, true).value().program.listing(),
                 combined.program.listing());
    }

    void templatesAgreeWithJavaScript()
    {
        const auto linesOf = [](const LocalRun& run) {
            QStringList lines = run.text().remove(u'|').split(u'\n');
            lines.sort();
            return lines;
        };
        for (const JobTemplate& script : defaultLanguage().templates()) {
            const LocalRun run = runLocally(templateOf(streamingLanguage(), script.title), true);
            QCOMPARE(run.error(), "");
            QCOMPARE(run.outcome.findings.size(), 0);
            if (!script.title.startsWith("Blank"))
                QCOMPARE(linesOf(run), linesOf(runLocally(script.job)));
        }
    }

    void anExportRunsAgain()
    {
        Call call;
        QCOMPARE(call.run("export streaming project"), 0);
        const Files files = readFolder(call.path("project"));
        QVERIFY_CONTAINS(QString(files["streaming.sh"]), "mapred streaming");
        QVERIFY_CONTAINS(QString(files["streaming.sh"]), "-files mapper.py,reducer.py");
        QVERIFY(!files.values().join().toLower().contains("shufflescope"));
        QCOMPARE(call.run("run project project/input out"), 0);
        QCOMPARE(readFolder(call.path("out")),
                 runLocally((*lessons::loadLesson("streaming"))->job).files);
    }
};

QTEST_GUILESS_MAIN(TestStreaming)
#include "tst_streaming.moc"
