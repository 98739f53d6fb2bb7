
#include "engine/system/scratch_folder.h"
#include "engine/trace/phase.h"
#include "tests/support/call.h"
#include "tests/support/jobs.h"
#include "tests/support/processes.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

class TestCommandLine : public QObject {
    Q_OBJECT

private slots:
    void runsAndReports()
    {
        Call call;
        call.write("我的 数据/甲 乙.txt", "a\n");
        QCOMPARE(
            call.run(
                R"(run job.js in.txt "我的 数据" "new/结 果" -Dmapreduce.job.reduces=2 --report r.json)"),
            0);
        QCOMPARE(readFolder(call.path("new/结 果")),
                 (Files{{"_SUCCESS", ""}, {"part-r-00000", "a\t2\n"}, {"part-r-00001", "b\t2\n"}}));
        QVERIFY_CONTAINS(call.out, "\t\tMap output records=4\n");
        QCOMPARE(QJsonDocument::fromJson(readFile(call.path("r.json")))["maps"][1]["file"],
                 "甲 乙.txt");
        QVERIFY(call.leftNothing());
    }

    void exitsWithTheRightStatus_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        QTest::newRow("help") << "--help" << 0 << "run JOB INPUT... OUTPUT";
        QTest::newRow("version") << "--version" << 0 << "ShuffleScope 0.";
        QTest::newRow("run help") << "run --help" << 0 << "--report";
        QTest::newRow("unknown command") << "rnu" << 2 << "rnu is not a command";
        QTest::newRow("too few") << "run job.js out" << 2 << "needs a job";
        QTest::newRow("unknown option") << "run job.js in.txt out --fast" << 2 << "fast";
        QTest::newRow("no job") << "run none.js in.txt out" << 2 << "none.js";
        QTest::newRow("bad -D") << "run job.js in.txt out -D reducers" << 2 << "name=value";
        QTest::newRow("bad setting") << "run job.js in.txt out/a/b -D mapreduce.job.reduces=x" << 2
                                     << "mapreduce.job.reduces";
        QTest::newRow("no input") << "run job.js none out" << 1
                                  << "Input path does not exist: none";
        QTest::newRow("report over the input")
            << "run job.js in.txt out --report in.txt" << 2 << "overwrite";
        QTest::newRow("lessons") << "lessons" << 0 << "\nsplits\t";
        QTest::newRow("lessons in Chinese") << "lessons --lang zh_CN" << 0 << "缓冲区";
        QTest::newRow("unknown language") << "lessons --lang fr" << 2 << "zh_CN";
        QTest::newRow("unknown lesson") << "check none job.js" << 2 << "no lesson called none";
        QTest::newRow("unknown phase") << "render word-count out.png --at shuffle" << 2 << "--at";
        QTest::newRow("step past the end") << "render word-count out.png --at 9999" << 2 << "--at";
        QTest::newRow("unknown picture") << "render word-count out.gif" << 2 << ".png";
        QTest::newRow("generate over a file") << "generate \"words 1k\" in.txt" << 2 << "new file";
    }

    void exitsWithTheRightStatus()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, text);
        Call call;
        QCOMPARE(call.run(arguments), status);
        QVERIFY_CONTAINS(status == 0 ? call.out : call.err, text);
        QVERIFY(call.leftNothing());
        QCOMPARE(readFile(call.path("in.txt")), "b a b\n");
    }

    void leavesAnExistingOutputUntouched()
    {
        Call call;
        call.write("out/mine", "precious");
        QCOMPARE(call.run("run job.js in.txt out --report r.json"), 1);
        QVERIFY_CONTAINS(readFile(call.path("r.json")), "Output directory out already exists");
        QCOMPARE(readFolder(call.path("out")), (Files{{"mine", "precious"}}));
    }

    void stopsRunaways_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        const auto mapping = [](const char* body) {
            return QString("job.setMapper((o, l, c) => { %1 }, Text, IntWritable);").arg(body);
        };
        const QString count = testJob("word-count");
        QTest::newRow("driver loops") << "for (;;);"
                                      << "Timed out";
        QTest::newRow("mapper loops")
            << mapping("for (;;) try { for (;;); } catch (e) {}") << "Timed out";
        QTest::newRow("endless write") << mapping("for (;;) c.write(l, 1);") << "Timed out";
        QTest::newRow("endless write that spills and combines") << count
                + mapping("for (;;) c.write(l, 1);")
                + "job.setCombiner(sum, Text, IntWritable); job.set('mapreduce.task.io.sort.mb', "
                  "1);" << "Timed out";
        QTest::newRow("endless output")
            << count + "job.setReducer((k, v, c) => { for (;;) c.write(k, k); }, Text, Text);"
            << "Timed out";
        QTest::newRow("endless log") << mapping("for (;;) console.log(l);") << "Timed out";
        QTest::newRow("comparator loops")
            << count + "job.setSortComparator(() => { for (;;); });" << "Timed out";
        QTest::newRow("regular expression")
            << mapping("/(a+)+b/.test('a'.repeat(80));") << "Timed out";
        QTest::newRow("allocation") << "job.set('mapreduce.task.io.sort.mb', 1);"
                + mapping("const all = []; for (;;) all.push(new Float64Array(1e7));")
                                    << "memory";
        QTest::newRow("many small objects")
            << mapping("const all = []; for (;;) all.push({n: all.length, list: [1, 2, 3]});")
            << "memory";
    }

    void stopsRunaways()
    {
        QFETCH(QString, code);
        QFETCH(QString, message);
        if (message == "memory" && !enforcesMemoryCap())
            QSKIP("This system does not enforce the cap");
        Call call;
        call.write("job.js", code.toUtf8());
        QCOMPARE(call.run("run job.js in.txt out -D mapreduce.task.timeout="
                          + QString(message == "memory" ? "20000" : "300")),
                 1);
        QVERIFY_CONTAINS(call.err, message);
        QVERIFY(call.leftNothing());
    }

    void slowButSteadyJobIsNoRunaway()
    {
        Call call;
        call.write("in.txt", QByteArray("x\n").repeated(150));
        call.write("job.js",
                   "job.setMapper(() => { for (const end = Date.now() + 10; Date.now() < end;); }, "
                   "Text, Text);");
        QCOMPARE(call.run("run job.js in.txt out -D mapreduce.task.timeout=700"), 0);
    }

    void cleansUpAfterSignals_data()
    {
        QTest::addColumn<bool>("toWorker");
        QTest::addColumn<Ending>("ending");
        QTest::addColumn<int>("status");
        QTest::newRow("Ctrl-C") << false << Ending::CtrlC << 1;
        QTest::newRow("terminated") << false << Ending::Request << 1;
        QTest::newRow("killed") << false << Ending::Kill << -1;
        QTest::newRow("worker crashes") << true << Ending::Kill << 1;
    }

    void cleansUpAfterSignals()
    {
        QFETCH(bool, toWorker);
        QFETCH(Ending, ending);
        Call call;
        call.write("job.js",
                   "job.setReducer((k, v, c) => { c.write('a', 'b'); if (c.getNumReduceTasks()) "
                   "for (;;); }, Text, Text);");
        call.start("run job.js in.txt out -D mapreduce.task.timeout=0");
        QTRY_VERIFY_WITH_TIMEOUT(!engine::filesUnder(call.path("tmp")).filter("part-r").isEmpty(),
                                 30'000);
        const qint64 worker = childrenOf(call.process.processId()).at(0);
        if (!endProcess(toWorker ? worker : call.process.processId(), ending))
            QSKIP("This system has no such signal");
        QTEST(call.finish(), "status");
        QTRY_VERIFY(!isAlive(worker));
#ifdef Q_OS_WIN
        QCOMPARE(call.run("lessons"), 0); // There, only the next start clears up after a kill.
#endif
        QTRY_VERIFY(call.leftNothing());
    }

    void clearsWhatAKilledRunLeft()
    {
        Call call;
        call.write("tmp/shufflescope-scratch-abc123/worker/run-1/segments", "left behind");
        call.write("tmp/shufflescope-mine/notes.txt", "the user's");
        const engine::ScratchFolder inUse(call.path("tmp"));
        QCOMPARE(call.run("lessons"), 0);
        QCOMPARE(QDir(call.path("tmp")).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 (QStringList{"shufflescope-mine", QDir(inUse.path()).dirName()}));
    }

    void printsWhatTheWindowWouldWarnAbout_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("warning");
        const QByteArray staff = conformanceInput("emp/emp.csv");
        const QString count
            = "job.setMapper((o, l, c) => c.write(l.split(',')[0], 1), Text, IntWritable);";
        for (const int copies : {1, 3000}) { // The second is too large to be traced.
            const QByteArray rows = staff.repeated(copies);
            QTest::addRow("clean, %d", copies) << count << rows << "";
            QTest::addRow("header, %d", copies)
                << count << "id,name,job,boss,since,pay,bonus,dept\n" + rows
                << "Line 1 of in.txt looks like a header row";
            QTest::addRow("quoted comma at the end, %d", copies)
                << count << rows + "\"7,934\",MILLER,CLERK,7782,1982/1/23,1300,,10\n"
                << QString("Line %1 of in.txt has a quoted cell").arg(14 * copies + 1);
            QTest::addRow("combiner, %d", copies)
                << testJob("average-combined") + "job.set('shufflescope.sort.bytes', 192);" << rows
                << "With the combiner";
            QTest::addRow("skew, %d", copies)
                << count + "job.setNumReduceTasks(3); job.setPartitioner(() => 2);" << rows
                << QString("Reducer 2 gets %1 of").arg(14 * copies);
        }
    }
    void printsWhatTheWindowWouldWarnAbout()
    {
        QFETCH(QString, code);
        QFETCH(QByteArray, input);
        QFETCH(QString, warning);
        Call call;
        call.write("job.js",
                   code.toUtf8()
                       + (input.size() > 10'000 ? "job.set('mapreduce.task.io.sort.mb', 1);" : ""));
        call.write("in.txt", input);
        QCOMPARE(call.run("run job.js in.txt out --report r.json"), 0);
        const QJsonArray warnings
            = QJsonDocument::fromJson(readFile(call.path("r.json")))["warnings"].toArray();
        QCOMPARE(warnings.size(), warning.isEmpty() ? 0 : 1);
        QVERIFY_CONTAINS(warnings.at(0).toString(), warning);
        QCOMPARE(call.err,
                 warning.isEmpty() ? QString() : "Warning: " + warnings.at(0).toString() + u'\n');
    }

    void marksTheHundredthAsTheFirst()
    {
        Call call;
        call.write("good.js", readFile(":/course/inverted-index/solution.js"));
        QCOMPARE(call.run("check inverted-index" + QString(" good.js").repeated(120)), 0);
        QCOMPARE(call.out.count("PASS\t"), 120);
    }

#ifdef Q_OS_LINUX
    void saysThatThereIsNoDisplay()
    {
        Call call;
        QCOMPARE(call.run("word-count"), 2);
        QVERIFY_CONTAINS(call.err, "no display");
    }

    void failsIfItCannotPrint()
    {
        Call call;
        call.process.setStandardOutputFile("/dev/full");
        QCOMPARE(call.run("lessons"), 1);
        QVERIFY_CONTAINS(call.err, "standard output could not be written");
    }

    void cleansUpAfterAFullDisk()
    {
        Call call;
        call.write("job.js", "");
        call.write("in.txt", QByteArray("a line of text\n").repeated(20'000));
        call.process.setChildProcessModifier([] {
            const rlimit smallFiles{100'000, 100'000};
            setrlimit(RLIMIT_FSIZE, &smallFiles);
        });
        QCOMPARE(call.run("run job.js in.txt out"), 1);
        QVERIFY_CONTAINS(call.err, "Cannot write");
        QVERIFY(call.leftNothing());
    }
#endif

    void marksAWholeClass()
    {
        Call call;
        call.write("good.js", readFile(":/course/word-count/solution.js"));
        call.write("=1+1.js", "throw '=HYPERLINK(\"x\")';");
        call.write("loops.js",
                   "job.set('mapreduce.task.timeout', 0); job.setMapper(() => { for (;;); }, Text, "
                   "Text);");
        QCOMPARE(
            call.run("check word-count loops.js =1+1.js missing.js job.js good.js --csv marks.csv"),
            1);
        QCOMPARE(call.out.count("FAIL\t"), 4);
        QVERIFY(call.out.endsWith("PASS\tgood.js\n"));
        QVERIFY_CONTAINS(readFile(call.path("marks.csv")), "\r\n\"'=1+1.js\",\"FAIL\",\"Check 1");
        QCOMPARE(call.run("check word-count good.js"), 0);
    }

    void rendersEveryPhaseDifferently()
    {
        Call call;
        QSet<QByteArray> pictures;
        for (const QString& phase : engine::phaseNames()) {
            QCOMPARE(call.run("render combiner p.png --size 1280x720 --at " + phase), 0);
            QCOMPARE(QImage(call.path("p.png")).size(), QSize(1280, 720));
            pictures << readFile(call.path("p.png"));
        }
        QCOMPARE(pictures.size(), engine::phaseNames().size());
        QCOMPARE(call.run("render departments p.svg --at buffer --lang zh_CN"), 0);
        QVERIFY_CONTAINS(readFile(call.path("p.svg")), "环形缓冲区");
        QCOMPARE(call.run("render departments p.pdf --at 3"), 0);
        QVERIFY(readFile(call.path("p.pdf")).startsWith("%PDF"));
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "tst_command_line.moc"
