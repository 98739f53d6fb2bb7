#include "lessons/marker.h"
#include "lessons/output_difference.h"
#include "tests/support/jobs.h"

#include <QTemporaryDir>

using namespace engine;

class TestMarking : public QObject {
    Q_OBJECT

    /// A run whose output is these lines, in this order.
    RunPtr writing(const QString& lines, const QString& valueType = "NullWritable")
    {
        const QString value = valueType == "NullWritable" ? "null" : "1";
        return m_client.runToEnd(
            {inJavaScript("job.setMapper((o, l, c) => c.write(l, " + value + "), Text, " + valueType
                          + "); job.setNumReduceTasks(0);"),
             {{.name = "in", .content = QString(lines).replace(u'|', u'\n').toUtf8()}}},
            true);
    }

private slots:
    void numbersAgreeWithinRoundingError_data()
    {
        QTest::addColumn<QString>("got");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<double>("tolerance"); // Below zero for the default.
        QTest::addColumn<bool>("agrees");
        const auto row = [](const char* name, const QString& got, const QString& wanted,
                            bool agrees, double tolerance = -1) {
            QTest::newRow(name) << got << wanted << tolerance << agrees;
        };
        row("the last digit", "a\t12.483333333333334", "a\t12.483333333333333", true);
        row("inside a text", "a\t[0.30000000000000004, 2]", "a\t[0.3, 2]", true);
        row("across a power of ten", "9999999.999999998|x", "1.0E7|x", true);
        row("a crumb for zero", "5.551115123125783E-17", "0.0", true);
        row("the order turns on the last digit", "0.30000000000000004 1|0.3 2",
            "0.3 1|0.30000000000000004 2", true);
        row("a cent", "1234567.89", "1234567.88", false);
        row("small numbers", "1.0E-15", "2.0E-15", false);
        row("large counts", "10000000000001", "10000000000002", false);
        row("another type", "a\t3", "a\t3.0", false);
        row("another key", "b\t0.30000000000000004", "a\t0.3", false);
        row("one line for two", "0.30000000000000004", "0.3|0.3", false);
        row("tightened", "0.30000000000000004", "0.3", false, 0);
        row("widened", "12.48|3", "12.483333|3.0", true, 0.001);
        row("widened, and still too far", "12.4", "12.483333", false, 0.001);
        row("widened, and a count", "1001", "1000", false, 0.01);
        row("widened, and an address", "10.0.0.1", "10.0001.0.1", false, 0.01);
    }
    void numbersAgreeWithinRoundingError()
    {
        QFETCH(QString, got);
        QFETCH(QString, wanted);
        QFETCH(double, tolerance);
        for (const auto output : {lessons::Check::Output::Lines, lessons::Check::Output::Exact}) {
            const lessons::Check check{.output = output,
                                       .tolerance
                                       = tolerance < 0 ? std::nullopt : std::optional(tolerance)};
            QTEST(lessons::differenceOfOutputs(check, writing(got), writing(wanted)).text.isEmpty(),
                  "agrees");
        }
    }

    void floatsAreAllowedTheirOwnRounding()
    {
        const auto differ = [this](const QString& type) {
            return !lessons::differenceOfOutputs({}, writing("12.483334", type),
                                                 writing("12.483333", type))
                        .text.isEmpty();
        };
        QVERIFY(!differ("FloatWritable"));
        QVERIFY(differ("DoubleWritable"));
    }

    void aLessonSetsItsTolerance()
    {
        const QTemporaryDir folder;
        const Files files = readFolder(":/course/average");
        for (const QString& name : files.keys())
            writeFile(folder.filePath(name), files[name]);
        const auto passes = [&](const QByteArray& tolerance, const QString& mean) {
            writeFile(folder.filePath("lesson.json"),
                      files["lesson.json"].replace("\"checks\":", tolerance + "\"checks\":"));
            lessons::Marker marker(*lessons::loadLesson(folder.path()), programPath());
            return marker
                .markToEnd(
                    {inJavaScript(QString(files["solution.js"]).replace("total / count", mean))})
                .passed;
        };
        const QString nextDouble = "total / count * (1 + 2 ** -52)";
        const QString rounded = "Math.round(100 * total / count) / 100";
        QVERIFY(passes("", nextDouble));
        QVERIFY(!passes("", rounded));
        QVERIFY(!passes("\"tolerance\": 0,", nextDouble));
        QVERIFY(passes("\"tolerance\": 0.001,", rounded));
        writeFile(
            folder.filePath("lesson.json"),
            files["lesson.json"].replace("\"checks\":", "\"tolerance\": \"1%\", \"checks\":"));
        QVERIFY_CONTAINS(lessons::loadLesson(folder.path()).error().message,
                         "A tolerance is a number");
    }

private:
    WorkerClient m_client{programPath()};
};

QTEST_GUILESS_MAIN(TestMarking)
#include "tst_marking.moc"
