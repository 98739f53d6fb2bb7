#include "engine/languages/registry.h"
#include "lessons/marker.h"
#include "lessons/verifier.h"
#include "tests/support/exports.h"
#include "tests/support/jobs.h"
#include "tests/support/python.h"

using namespace engine;

/// What the trace knows of a script, and what the lessons make of it.
class TestPythonTrace : public QObject {
    Q_OBJECT

    /// For each pair of a stage: its key, and the line or the group that it comes from.
    static QString tiesOf(const Job& job, Origin stage)
    {
        const Trace trace = runLocally(job, true).outcome.trace;
        QStringList ties;
        for (int task = 0; task < std::ssize(trace.tasks); ++task) {
            for (int index = 0; const TracedRecord& record : trace.task(task).records) {
                const RecordRef pair{task, index++};
                if (record.origin != stage)
                    continue;
                QString cause = "?";
                if (record.cause >= 0)
                    cause = stage == Origin::Map
                        ? trace.valueText({task, record.cause})
                        : trace.keyText(trace.task(task).groups[record.cause].inputs.front());
                ties << trace.keyText(pair) + u'<' + cause;
            }
        }
        return ties.join(", ");
    }

private slots:
    void pairsAreTiedToTheirCause_data()
    {
        QTest::addColumn<Job>("job");
        QTest::addColumn<int>("stage");
        QTest::addColumn<QString>("ties");
        const auto mapped = [](const char* name, const QString& mapper, const char* ties) {
            QTest::newRow(name) << pythonJob(mapper) << static_cast<int>(Origin::Map) << ties;
        };
        const auto reduced = [](const char* name, const QString& reducer, const char* ties) {
            QTest::newRow(name) << pythonJob(wordsScript(), reducer)
                                << static_cast<int>(Origin::Reduce) << ties;
        };
        const char* byLine = "b<b a, a<b a, b<b";
        const auto from
            = [](const char* lines) { return wordsScript().replace("sys.stdin", lines); };
        mapped("a loop", wordsScript(), byLine);
        mapped("readline", from("iter(sys.stdin.readline, '')"), byLine);
        mapped("fileinput", "import fileinput\n" + from("fileinput.input()"), byLine);
        mapped("wrapped again",
               "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n"
                   + from("io.TextIOWrapper(sys.stdin.buffer)"),
               byLine);
        mapped("readlines", from("sys.stdin.readlines()"), "b<?, a<?, b<?");
        mapped("read", from("sys.stdin.read().splitlines()"), "b<?, a<?, b<?");
        mapped("after the loop", wordsScript() + "print('z\\t1')\n", "b<b a, a<b a, b<b, z<?");
        reduced("printed at the next key", sumScript(), "a<a, b<b");
        reduced("with the key last",
                sumScript().replace("print(current, total", "print(total, current"), "1<a, 2<b");
        reduced("for each line", forEachLine("print('x')"), "x<a, x<b, x<b");
        reduced("one for all", "import sys\nprint('all', len(list(sys.stdin)))\n", "all 3<?");
        QTest::newRow("a join") << pythonJob(
            forEachLine("print(line)"),
            "import itertools, sys\nfor k, g in itertools.groupby(sys.stdin, lambda "
            "l: l[0]):\n    for each in list(g):\n        print(each[2])\n",
            {}, "a\tx\nb\ty\nb\tz\n")
                                << static_cast<int>(Origin::Reduce) << "x<a, z<b, y<b";
        QTest::newRow("a combiner")
            << pythonJob(wordsScript(), sumScript(), "-combiner 'python3 reducer.py'")
            << static_cast<int>(Origin::Combine) << "a<a, b<b";
    }
    void pairsAreTiedToTheirCause()
    {
        QFETCH(Job, job);
        QFETCH(int, stage);
        QTEST(tiesOf(job, static_cast<Origin>(stage)), "ties");
    }

    /// Past the sample, the script gets its lines in batches.
    void aLargeRunTiesItsSampleRightly()
    {
        Job job = pythonJob(wordsScript(), sumScript(), "-combiner 'python3 reducer.py'");
        job.inputs = {{.name = "in.txt", .recipe = "words 1500k"}};
        const QStringList ties = tiesOf(job, Origin::Map).split(", ");
        QVERIFY(ties.size() > 50);
        for (const QString& tie : ties) {
            QVERIFY2(tie.endsWith("<?")
                         || tie.section(u'<', 1).split(u' ').contains(tie.section(u'<', 0, 0)),
                     qPrintable(tie));
        }
    }

    void lessonHolds_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : lessonsIn(streamingLanguage()))
            QTest::newRow(qPrintable(id)) << id;
    }
    void lessonHolds()
    {
        QFETCH(QString, id);
        const lessons::LessonPtr lesson = *lessons::loadLesson(id);
        if (id != "real-size") // It would only take long.
            QCOMPARE(
                lessons::verifyLesson(lesson, programPath(), "zh_CN", streamingLanguage()).mistakes,
                QStringList());
        QCOMPARE(runLocally(withSmallInput(lesson->solutionIn(streamingLanguage()))).error(), "");
    }

    void aLessonWithoutPythonMarksItAllTheSame()
    {
        const QTemporaryDir folder;
        for (const auto& [name, content] : readFolder(":/course/word-count").asKeyValueRange()) {
            if (!name.endsWith(".py"))
                writeFile(folder.filePath(name), content);
        }
        lessons::Marker marker(*lessons::loadLesson(folder.path()), programPath());
        const lessons::LessonPtr full = *lessons::loadLesson("word-count");
        const lessons::Verdict right = marker.markToEnd(full->solutionIn(streamingLanguage()));
        QVERIFY2(right.passed, qPrintable(right.text));
        QVERIFY(!marker.markToEnd(full->exerciseIn(streamingLanguage())).passed);
    }
};

QTEST_GUILESS_MAIN(TestPythonTrace)
#include "tst_python_trace.moc"
