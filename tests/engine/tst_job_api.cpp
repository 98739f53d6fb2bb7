#include "engine/model/java_number.h"
#include "tests/support/jobs.h"

using engine::Counter;

class TestJobApi : public QObject {
    Q_OBJECT

private slots:
    void runsJobs_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("output"); // A | stands between two files.
        const QString keys
            = "job.setMapper((o, line, c) => c.write(line, null), Text, NullWritable);";
        const QString pairs
            = "job.setMapper((o, l, c) => c.write(l[0], Number(l.slice(1))), Text, IntWritable);";
        QTest::newRow("range") << keys + "job.setPartitioner(RangePartitioner(['c', 'e']));"
                               << "e\nb\nc\nd\n"
                               << "mapreduce.job.reduces=3"
                               << "b\n|c\nd\n|e\n";
        QTest::newRow("an older name for the separator")
            << "job.setInputFormat(KeyValueTextInputFormat);"
            << "a,1\n"
            << "key.value.separator.in.input.line=,"
            << "a\t1\n";
        QTest::newRow("an older name for the lines of a map")
            << keys + "job.setInputFormat(NLineInputFormat);" << "a\nb\nc\n"
            << "mapred.line.input.format.linespermap=2 mapred.reduce.tasks=0"
            << "a\nb\n|c\n";
        QTest::newRow("range orders strings as Text does")
            << keys + "job.setPartitioner(RangePartitioner(['😀']));" << "Ａ\n😀\n"
            << "mapreduce.job.reduces=2"
            << "Ａ\n|😀\n";
        QTest::newRow("list, with the rest last")
            << keys + "job.setPartitioner(ListPartitioner([['b'], ['a', 'd']]));" << "a\nb\nc\nd\n"
            << "mapreduce.job.reduces=3"
            << "b\n|a\nd\n|c\n";
        QTest::newRow("range on the value, hash on the key")
            << pairs + "job.setPartitioner(RangeHashPartitioner([5], 2, (k, v) => v));"
            << "a1\nb2\na7\nb8\n"
            << "mapreduce.job.reduces=4"
            << "a\t1\n|b\t2\n|a\t7\n|b\t8\n";
        QTest::newRow("range and list")
            << pairs + "job.setPartitioner(RangeListPartitioner([5], [['b']], (k, v) => v));"
            << "a1\nb2\na7\nb8\n"
            << "mapreduce.job.reduces=4"
            << "b\t2\n|a\t1\n|b\t8\n|a\t7\n";
        QTest::newRow("sort comparator")
            << keys + "job.setSortComparator((a, b) => b - a);" << "4\n13\n7\n"
            << ""
            << "13\n7\n4\n";
        QTest::newRow("the key moves on with the values") << keys
                + "job.setGroupingComparator(() => 0); job.setReducer((k, vs, c) => { for (const v "
                  "of vs) c.write(k, c.getCurrentKey()); }, Text, Text);"
                                                          << "b\na\n"
                                                          << ""
                                                          << "a\ta\na\tb\n";
        QTest::newRow("every field kind survives the shuffle")
            << "const B = writable('B', {i: 'int', l: 'long', f: 'float', d: 'double', b: "
               "'boolean', u: 'utf'}, {toString() { return JSON.stringify(this); }});"
               "job.setMapper((o, u, c) => c.write(null, new B({i: -(2 ** 31), l: 2 ** 53 - 1, f: "
               "0.5, d: 0.1, b: true, u: u + '\\0'})), NullWritable, B);"
            << "数😀"
            << ""
            << R"({"i":-2147483648,"l":9007199254740991,"f":0.5,"d":0.1,"b":true,"u":"数😀\u0000"})"
               "\n";
        QTest::newRow("each task has fresh state")
            << "let n = 0; job.setMapper((o, l, c) => c.write(l, ++n), Text, IntWritable); "
               "job.setInputFormat(NLineInputFormat);"
            << "aa\nbb\n"
            << ""
            << "aa\t1\nbb\t1\n";
        QTest::newRow("-D wins over the job")
            << "job.set('my.word', 'job'); job.setMapper((o, l, c) => "
               "c.write(c.getConfiguration().get('my.word'), c.getConfiguration().get('none', "
               "'x')), Text, Text);"
            << "a"
            << "my.word=call"
            << "call\tx\n";
        QTest::newRow("lookbehind and Unicode classes work")
            << "job.setMapper((o, l, c) => c.write(l.match(/(?<=#)\\p{L}+/u)[0].replaceAll('é', "
               "'e'), null), Text, NullWritable);"
            << "x #été1"
            << ""
            << "ete\n";
        QTest::newRow("a slow regular expression is left to finish")
            << "job.setMapper((o, l, c) => c.write(/(a+)+b/.test('a'.repeat(24)), null), "
               "BooleanWritable, NullWritable);"
            << "x"
            << "mapreduce.task.timeout=100000"
            << "false\n";
        QTest::newRow("half a surrogate pair is a question mark, as in Java")
            << "job.setMapper((o, l, c) => c.write(l[0], null), Text, NullWritable);"
            << "😀"
            << ""
            << "?\n";
        QTest::newRow("chain through a sequence file of beans")
            << "const B = writable('B', {n: 'int'}); job.setMapper((o, l, c) => c.write(l, new "
               "B({n: o})), Text, B);"
               "job.setOutputFormat(SequenceFileOutputFormat); job.setNumReduceTasks(2); const "
               "next = job.chain();"
               "next.setInputFormat(SequenceFileInputFormat); next.setMapper((k, b, c) => "
               "c.write(b.n, k), IntWritable, Text);"
            << "b\na\n"
            << ""
            << "0\tb\n2\ta\n";
        QTest::newRow("a writer's close, and a sub-folder")
            << "job.setOutputFormat(t => { const f = t.create('by/' + t.partFile); return "
               "{write(k, v) { f.write(v); }, close() { f.write('.'); }}; });"
            << "a\nb"
            << ""
            << "ab.";
        QTest::newRow("no way out") << "job.setMapper((o, l, c) => c.write([typeof require, typeof "
                                       "fetch, typeof XMLHttpRequest, typeof os, typeof read, "
                                       "typeof host].join(), null), Text, NullWritable);"
                                    << "a"
                                    << "" << QString("undefined,").repeated(5) + "undefined\n";
    }

    void runsJobs()
    {
        QFETCH(QString, code);
        QFETCH(QString, input);
        QFETCH(QString, settings);
        const LocalRun run = runText(code, input.toUtf8(), settings);
        QCOMPARE(run.error(), "");
        QTEST(run.text(), "output");
    }

    void joinsFromCacheFile()
    {
        const LocalRun run = runLocally(
            {.program = inJavaScript(
                 "job.setMapper({setup(c) { this.names = c.readCacheFile(c.getCacheFiles()[0]); },"
                 "map(o, line, c) { c.write(this.names[line], null); }}, Text, NullWritable); "
                 "job.setNumReduceTasks(0);"),
             .inputs = {{.name = "orders", .content = "1\n0\n"}},
             .cacheFiles = {{.name = "names", .content = "\xEF\xBB\xBFtea\r\nrice"}}});
        QCOMPARE(run.text(), "rice\ntea\n");
    }

    void packsSmallFiles()
    {
        engine::Job job{.program = inJavaScript(testJob("index")
                                                + "job.setInputFormat(CombineTextInputFormat);"),
                        .overrides = {{engine::setting::maxSplit, "4"}}};
        for (const QString name : {"a", "b", "c"})
            job.inputs.push_back({.name = name, .content = "x\n"});
        const LocalRun run = runLocally(job);
        QCOMPARE(run.text(), "x\ta,b,c\n");
        QCOMPARE(run.outcome.jobs.back().maps.size(), 2U);
    }

    /// The counters are Hadoop's for the same settings, as `./dev parity` checks on random cases.
    void combinesOnReduceSideOnlyWhenAsked()
    {
        const QString tight = "mapreduce.reduce.memory.totalbytes=1500 "
                              "mapreduce.input.fileinputformat.split.maxsize=500";
        const QByteArray words = conformanceInput("many-words/words.txt");
        const LocalRun usual = runText(testJob("word-count-combined"), words, tight);
        const LocalRun combining = runText(testJob("word-count-combined"), words,
                                           tight + " shufflescope.reduce.combine=true");
        QCOMPARE(usual.counters()[Counter::CombineInputRecords],
                 usual.counters()[Counter::MapOutputRecords]);
        QVERIFY(combining.counters()[Counter::ReduceInputRecords]
                < usual.counters()[Counter::ReduceInputRecords]);
        QCOMPARE(combining.text(), usual.text());
    }

    void printsNumbersAsJava_data()
    {
        QTest::addColumn<double>("number");
        QTest::addColumn<QString>("asDouble");
        QTest::addColumn<QString>("asFloat");
        QTest::newRow("whole") << 2175.0 << "2175.0"
                               << "2175.0";
        QTest::newRow("first in E form") << 1e7 << "1.0E7"
                                         << "1.0E7";
        QTest::newRow("last plain") << 0.001 << "0.001"
                                    << "0.001";
        QTest::newRow("minus zero") << -0.0 << "-0.0"
                                    << "-0.0";
        QTest::newRow("a float with a digit to spare") << 1234567890.125 << "1.234567890125E9"
                                                       << "1.23456794E9";
        QTest::newRow("not the shortest") << 2e23 << "1.9999999999999998E23"
                                          << "2.0E23";
    }

    void printsNumbersAsJava()
    {
        QFETCH(double, number);
        QTEST(QString::fromStdString(engine::javaText(number)), "asDouble");
        QTEST(QString::fromStdString(engine::javaText(static_cast<float>(number))), "asFloat");
    }
};

QTEST_GUILESS_MAIN(TestJobApi)
#include "tst_job_api.moc"
