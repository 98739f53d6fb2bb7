#include "engine/languages/registry.h"
#include "engine/runner/diagnosis/examination.h"
#include "engine/runner/worker/worker_client.h"
#include "engine/system/confinement.h"
#include "engine/system/text.h"
#include "tests/support/call.h"
#include "tests/support/python.h"

#ifdef Q_OS_LINUX
#include "engine/runner/worker/confinement_proof.h"
#include "tests/support/outside.h"
#endif

using namespace engine;

class TestPythonMistakes : public QObject {
    Q_OBJECT

    /// The failure and the warnings, each with its place in the code.
    QString messagesOf(const Job& job)
    {
        const RunPtr run = m_client.runToEnd(job, true);
        const auto placeOf = [&](int line) {
            return line == 0
                ? QString()
                : fill(" [%1:%2]", job.program.placeOf(line).file, job.program.placeOf(line).line);
        };
        QString text;
        if (const auto& failure = run->outcome.failure)
            text = failure->describe() + placeOf(failure->codeLine) + " on “" + failure->record
                + "”";
        Examination examination(m_client);
        for (const Finding& finding : examination.examineToEnd(run))
            text += "Warning: " + finding.text + placeOf(finding.codeLine);
        return text;
    }

private slots:
    void isNamed_data()
    {
        QTest::addColumn<Job>("job");
        QTest::addColumn<QStringList>("parts");
        const auto row = [](const char* name, const Job& job, const QStringList& parts) {
            QTest::newRow(name) << job << parts;
        };
        const auto commanded = [](const QString& start, const QString& options) {
            return pythonListing("//// m.py\n" + start + wordsScript()
                                 + "//// run.sh\nmapred streaming " + options);
        };
        const QString endless = sumScript().section(u'\n', 0, 8) + u'\n';
        row("the last group", pythonJob(wordsScript(), endless),
            {"Warning: The last group, “b”, is never written", "[reducer.py:6]"});
        row("the last group, of rows",
            pythonJob(wordsScript(),
                      "import sys\nrows = iter(sys.stdin)\n"
                          + QString(endless).replace("sys.stdin", "rows")),
            {"The last group, “b”"});
        row("a total that is never reset",
            pythonJob(wordsScript(), sumScript().replace("  total = 0", "  pass"),
                      "-numReduceTasks 2"),
            {"starts each group afresh"});
        row("a debugging print", pythonJob(wordsScript() + "    print('got', line.strip())\n"),
            {"ValueError", "line 5 of mapper.py", "“got b a” has become a record"});
        row("a debugging print that does no harm",
            pythonJob(wordsScript() + "print('done')\n", forEachLine("print(line)")),
            {"Warning: “done” has become a record", "[mapper.py:5]"});
        row("a combiner's own format",
            pythonJob(wordsScript(), sumScript().replace("total, sep", "f'{total} times', sep"),
                      "-combiner 'python3 reducer.py'"),
            {"ValueError", "combiner"});
        row("print of Python 2", pythonJob(wordsScript(), "import sys\nprint 'a'\n"),
            {"This line is Python 2", "print(…)", "[reducer.py:2]"});
        row("iteritems", pythonJob("{}.iteritems()\n"), {"Python 2", "items()", "[mapper.py:1]"});
        row("not shipped", commanded({}, "-mapper 'python3 m.py'"),
            {"Warning: m.py is not shipped"});
        row("no #! line", commanded({}, "-files m.py -mapper m.py"), {"m.py has no #! line"});
        row("-D comes late", commanded({}, "-file m.py -mapper 'python3 m.py' -D a=b"),
            {"Unrecognized option: -D"});
        row("a traceback", pythonJob(forEachLine("print(1 / len(line[1:]))")),
            {"ZeroDivisionError", "failed with code 1", "[mapper.py:4] on “b”"});
        row("in the reducer", pythonJob(forEachLine("print(line, 'x', sep='\\t')")),
            {"ValueError", "[reducer.py:9] on “b\tx”"});
        row("an exit status", pythonJob("raise SystemExit(4)\n"), {"failed with code 4"});
        row("a missing library", pythonJob("import no_such_library\n"),
            {"pip install no_such_library"});
        row("stops reading", pythonJob("input()\n", {}, {}, QByteArray("line\n").repeated(90'000)),
            {"Broken pipe"});
        row("an endless loop",
            pythonJob(forEachLine("while True: pass"), {}, "-D mapreduce.task.timeout=700"),
            {"imed out", "on “b a”"});
    }
    void isNamed()
    {
        QFETCH(Job, job);
        QFETCH(QStringList, parts);
        const QString messages = messagesOf(job);
        for (const QString& part : parts)
            QVERIFY_CONTAINS(messages, part);
    }

    void aCorrectJobGetsNoWarning_data()
    {
        QTest::addColumn<QString>("reducer");
        QTest::newRow("borders") << sumScript();
        QTest::newRow("groupby")
            << "import itertools, sys\nfor k, g in itertools.groupby(sys.stdin, lambda l: "
               "l.split()[0]):\n    print(k, len(list(g)), sep='\\t')\n";
        QTest::newRow("groupby, with nothing for the last group")
            << "import itertools, sys\nfor k, g in itertools.groupby(sys.stdin, lambda l: "
               "l[0]):\n    for each in list(g)[k == 'd':]:\n        print(k)\n";
        QTest::newRow("a dictionary")
            << "import collections, sys\nfor k, n in collections.Counter(l.split()[0] for l in "
               "sys.stdin).items():\n    print(k, n, sep='\\t')\n";
        QTest::newRow("distinct") << "last = None\n"
                + forEachLine("if line != last:\n    print(line.split()[0])\nlast = line");
        QTest::newRow("the last group is filtered out")
            << sumScript().replace("if current:", "if total > 5:");
    }
    void aCorrectJobGetsNoWarning()
    {
        QFETCH(QString, reducer);
        QCOMPARE(messagesOf(pythonJob(wordsScript(), reducer, {}, "b a c\nb d\n")), "");
    }

    void windowsLineEndsWouldFailOnACluster()
    {
        Call call;
        call.write(
            "m.py",
            wordsScript().prepend("#!/usr/bin/env python3\n").replace("\n", "\r\n").toUtf8());
        QCOMPARE(call.run("streaming -files m.py -input in.txt -output out -mapper m.py"), 0);
        QVERIFY_CONTAINS(call.err, "Warning: m.py was saved with Windows line ends");
        QCOMPARE(call.run("streaming -files m.py -input in.txt -output b -mapper \"python m.py\""),
                 0);
        QVERIFY(!call.err.contains("Warning"));
    }

#ifdef Q_OS_LINUX
    void isConfined_data()
    {
        QTest::addColumn<QString>("statement");
        for (const char* statement :
             {"print(open('FILE').read())", "open('FILE', 'w')", "os.remove('FILE')",
              "socket.create_connection(('127.0.0.1', PORT))",
              "subprocess.run(['rm', 'FILE'], check=True)", "os.environ['A_TOKEN']"})
            QTest::newRow(statement) << statement;
    }
    void isConfined()
    {
        if (!canConfine())
            QSKIP("No confinement");
        QFETCH(QString, statement);
        qputenv("A_TOKEN", Outside::secret);
        const Outside outside;
        statement.replace("FILE", outside.file()).replace("PORT", asText(outside.port()));
        const QString messages
            = messagesOf(pythonJob("import os, socket, subprocess\n" + statement + u'\n'));
        QVERIFY_CONTAINS(messages, "[mapper.py:2]");
        QVERIFY(!messages.contains(Outside::secret));
        QVERIFY(outside.isUntouched());
    }

    void theTrialTellsWhetherItIsConfined()
    {
        QCOMPARE(provesConfinement(streamingLanguage(), programPath()), canConfine());
        QVERIFY(!provesConfinement(streamingLanguage(), programPath(), false));
    }
#endif

    void oneRunLeavesNothingToTheNext()
    {
        const Job job = pythonJob("import csv, os\nassert not hasattr(csv, 'mark') and not "
                                  "os.path.exists('mark')\ncsv.mark = open('mark', 'w')\n");
        QVERIFY(!messagesOf(job).contains("AssertionError"));
        QVERIFY(!messagesOf(job).contains("AssertionError"));
    }

private:
    WorkerClient m_client{programPath()};
};

QTEST_GUILESS_MAIN(TestPythonMistakes)
#include "tst_python_mistakes.moc"
