
#include "tests/support/jobs.h"

#include <QStringEncoder>

class TestBadInput : public QObject {
    Q_OBJECT

private slots:
    void namesTheCause_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("message");
        const auto writing = [](const char* value, const char* type) {
            return QString("const B = writable('B', {n: 'int'});\njob.setMapper((o, l, c) => "
                           "c.write('k', %1), Text, %2);")
                .arg(value, type);
        };
        const QString count = testJob("word-count");
        const auto writer = [](const char* name) {
            return QString("job.setOutputFormat(t => t.create(%1));").arg(name);
        };
        QTest::newRow("int overflow") << writing("2 ** 31", "IntWritable") << ""
                                      << "Cannot write 2147483648 as IntWritable\n  at line 2";
        QTest::newRow("fraction") << writing("1.5", "IntWritable") << ""
                                  << "not a whole number";
        QTest::newRow("inexact long") << writing("2 ** 53 + 1", "LongWritable") << ""
                                      << "2^53";
        QTest::newRow("NaN") << writing("NaN", "DoubleWritable") << ""
                             << "Cannot write NaN";
        QTest::newRow("float overflow") << writing("1e300", "FloatWritable") << ""
                                        << "too large for a float";
        QTest::newRow("undefined") << writing("undefined", "NullWritable") << ""
                                   << "Cannot write undefined";
        QTest::newRow("string for a number")
            << writing("'1'", "IntWritable") << ""
            << "Type mismatch in value from map: expected org.apache.hadoop.io.IntWritable, "
               "received org.apache.hadoop.io.Text";
        QTest::newRow("wrong key")
            << "job.setMapper((o, l, c) => c.write(l, l), LongWritable, Text);"
            << ""
            << "Type mismatch in key from map";
        QTest::newRow("plain object for a bean") << writing("{n: 1}", "B") << ""
                                                 << "expected B, received object";
        QTest::newRow("bad field") << writing("new B({n: '1'})", "B") << ""
                                   << R"(Cannot write "1" as B.n (int))";
        QTest::newRow("misspelt field") << writing("new B({m: 1})", "B") << ""
                                        << "B has no field called m";
        QTest::newRow("reducer's wrong class")
            << count + "job.setReducer(sum, IntWritable, IntWritable);" << ""
            << "wrong key class";
        QTest::newRow("key with no order")
            << "const B = writable('B', {n: 'int'}); job.setMapper(() => {}, B, B);"
            << ""
            << "ClassCastException: class B";
        QTest::newRow("partition is a fraction")
            << count + "job.setPartitioner(() => 0.5);" << "mapreduce.job.reduces=2"
            << "Illegal partition for a (0.5)";
        QTest::newRow("negative partition")
            << count + "job.setPartitioner(() => -1);" << "mapreduce.job.reduces=2"
            << "Illegal partition for a (-1)";
        QTest::newRow("comparator gives a boolean")
            << count + "job.setSortComparator((a, b) => a > b);" << ""
            << "must return a number";
        QTest::newRow("values as an array")
            << count + "job.setReducer((k, v) => v.length, Text, Text);" << ""
            << "not an array";
        QTest::newRow("reducer throws")
            << count + "job.setReducer(() => { throw new Error('no'); }, Text, Text);" << ""
            << "on the key a";
        QTest::newRow("a caught type error still fails")
            << "job.setMapper((o, l, c) => { try { c.write(1, 1); } catch (e) {} }, Text, Text);"
            << ""
            << "Type mismatch";
        QTest::newRow("write from a comparator")
            << "let kept; job.setMapper((o, l, c) => { kept = c; c.write(1, 1); c.write(2, 2); }, "
               "IntWritable, IntWritable);"
               "job.setSortComparator(() => kept.write(3, 3));"
            << ""
            << "outside the function";
        QTest::newRow("async mapper") << "job.setMapper(async () => {}, Text, Text);"
                                      << ""
                                      << "neither async";
        QTest::newRow("types left out") << "job.setMapper(() => {});"
                                        << ""
                                        << "key type and the value type";
        QTest::newRow("syntax") << "\n\nlet = = 1"
                                << ""
                                << "at line 3";
        QTest::newRow("recursion") << "function f() { return f() + 1; } f();"
                                   << ""
                                   << "too much recursion";
        QTest::newRow("too many counters") << "job.setMapper((o, l, c) => { for (let i = 0; ; i++) "
                                              "c.getCounter('g', 'n' + i); }, Text, Text);"
                                           << ""
                                           << "Too many counters";
        QTest::newRow("a job cannot name a cache file")
            << "job.setMapper((o, l, c) => c.readCacheFile('in.txt'), Text, Text);"
            << ""
            << "no cache file";
        for (const char* name : {"'../x'", "'a/../../x'", "'/x'", "''", "'_SUCCESS'",
                                 "'_temporary/x'", R"('a\\b')", "'C:x'", R"('a\0b')"})
            QTest::addRow("output name %s", name) << writer(name) << ""
                                                  << "cannot be the name of an output file";
        QTest::newRow("base name leads out") << ""
                                             << "mapreduce.output.basename=../x"
                                             << "cannot be the name";
        QTest::newRow("two tasks commit one name")
            << testJob("route-urls") << "mapreduce.job.reduces=2"
            << "Two tasks commit a file called campus.log";
        QTest::newRow("text as a sequence file") << testJob("sequence-input") << ""
                                                 << "in.txt not a SequenceFile";
        QTest::newRow("every attempt fails") << ""
                                             << "shufflescope.attempt.fail=m0,m0,m0,m0"
                                             << "failed 4 times";
        for (const char* setting :
             {"mapreduce.job.reduces=-1", "mapreduce.job.reduces=10001",
              "mapreduce.job.reduces=two", "mapreduce.job.reduces=1.5",
              "mapreduce.task.io.sort.mb=0", "mapreduce.task.io.sort.mb=2048",
              "shufflescope.sort.bytes=16", "mapreduce.map.sort.spill.percent=0",
              "mapreduce.map.sort.spill.percent=80", "mapreduce.map.sort.spill.percent=nan",
              "mapreduce.task.io.sort.factor=1", "dfs.blocksize=0",
              "dfs.blocksize=99999999999999999g", "shufflescope.input.encoding=none",
              "shufflescope.sort.byte=512", "shufflescope.attempt.fail=r7",
              "textinputformat.record.delimiter=;"})
            QTest::newRow(setting) << "" << setting << QString(setting).section(u'=', 0, 0);
    }

    void namesTheCause()
    {
        QFETCH(QString, code);
        QFETCH(QString, settings);
        QFETCH(QString, message);
        const LocalRun run = runText(code, "a b\n", settings);
        QVERIFY_CONTAINS(run.error(), message);
        QVERIFY(!run.files.contains("_SUCCESS"));
    }

    void pointsAtTheRecord_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("advice");
        const QByteArray table = conformanceInput("emp/emp.csv").trimmed() + '\n';
        QTest::newRow("header") << "no,name,job,mgr,date,sal,comm,dept\n" + table
                                << "line 1 of in.txt: no,name"
                                << "header row";
        QTest::newRow("blank line in a later split") << table + "\r\n"
                                                     << "line 15 of in.txt"
                                                     << "blank";
        QTest::newRow("not UTF-8") << table + "\xD5\xC5\xC8\xFD\n"
                                   << "Line 15 of in.txt"
                                   << "shufflescope.input.encoding";
        QTest::newRow("UTF-16 with no mark") << QByteArray("a\0\n\0", 4) << "Line 1 of in.txt"
                                             << "UTF-16LE";
        QTest::newRow("UTF-16 cut short") << QByteArray("\xFF\xFE"
                                                        "a\0\n\0b",
                                                        7)
                                          << "Line 2 of in.txt"
                                          << "UTF-16";
    }

    void pointsAtTheRecord()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, place);
        QFETCH(QString, advice);
        const QString error = runText(testJob("average"), input,
                                      "mapreduce.input.fileinputformat.split.maxsize=200")
                                  .error();
        QVERIFY_CONTAINS(error, place);
        QVERIFY_CONTAINS(error, advice);
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        const QString clean = conformanceInput("pay/pay.tsv");
        const auto in
            = [&](const char* encoding, QStringConverter::Flags flags = {}) -> QByteArray {
            return QStringEncoder(encoding, flags).encode(clean);
        };
        QTest::newRow("CRLF") << clean.toUtf8().replace("\n", "\r\n") << "";
        QTest::newRow("CR") << clean.toUtf8().replace("\n", "\r") << "";
        QTest::newRow("no final newline") << clean.toUtf8().trimmed() << "";
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
            QTest::addRow("%s with a mark", encoding)
                << in(encoding, QStringConverter::Flag::WriteBom) << "";
        QTest::newRow("GBK") << in("GBK") << "GBK";
        QTest::newRow("UTF-16 named") << in("UTF-16BE") << "UTF-16BE";
        QTest::newRow("a mark wins over the setting")
            << in("UTF-8", QStringConverter::Flag::WriteBom) << "GBK";
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, encoding);
        const LocalRun run = runText(testJob("surnames"), bytes,
                                     "dfs.blocksize=23 shufflescope.input.encoding=" + encoding);
        QCOMPARE(run.error() + run.text(), "张\t20800\n李\t6500\n王\t28100\n赵\t37500\n");
    }

    void refusesBytesThatAreNotTheNamedEncoding()
    {
        for (const QByteArray& bytes :
             {QByteArray("ok\n\xD5\xC5\x81 \n"), QByteArray("ok\n\xD5\xC5\xD5")})
            QVERIFY_CONTAINS(runText("", bytes, "shufflescope.input.encoding=GBK").error(),
                             "Line 2 of in.txt is not valid GBK");
    }

    void refusesDamagedSequenceFiles()
    {
        const QByteArray whole
            = runText(testJob("sequence-output"), "a bb\n").files["part-r-00000"];
        QCOMPARE(runText(testJob("sequence-input"), whole).text(), "a\t0\nbb\t1\n");
        for (const int cut : {1, 5, 12, 60})
            QVERIFY_CONTAINS(runText(testJob("sequence-input"), whole.chopped(cut)).error(),
                             "damaged or cut short");
        QVERIFY_CONTAINS(runText("", whole).error(), "SequenceFileInputFormat");
    }

    void refusesPastTheLimits()
    {
        QVERIFY_CONTAINS(runText("", QByteArray(200'000, '\n'), "dfs.blocksize=1").error(),
                         "more than 100000 splits");
        QVERIFY_CONTAINS(
            runText("", QByteArray(300, '\n'), "dfs.blocksize=1 mapreduce.job.reduces=10000")
                .error(),
            "segments");
        QVERIFY_CONTAINS(runText("", QByteArray(66 << 20, 'x')).error(),
                         "a line longer than 64 MB");
    }
};

QTEST_GUILESS_MAIN(TestBadInput)
#include "tst_bad_input.moc"
