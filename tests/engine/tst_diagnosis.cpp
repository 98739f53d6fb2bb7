#include "engine/runner/diagnosis/examination.h"
#include "tests/support/jobs.h"

using namespace engine;

class TestDiagnosis : public QObject {
    Q_OBJECT

private slots:
    void recognisesMistakes_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("finding"); // Empty for a correct job.
        const QString three = "mapreduce.job.reduces=3";
        const QString small = "shufflescope.sort.bytes=256";
        const QString count = testJob("word-count");
        const QString words = "words/words.txt";
        const QString orders = testJob("orders");
        const QString unpartitioned
            = orders + "job.setPartitioner(null); job.setGroupingComparator(null);";
        const QString prefixes = testJob("phone-prefix");

        QTest::newRow("mean of means")
            << testJob("average-combined") << "emp/emp.csv" << small
            << "With the combiner, “10” gives 2800.0; without it, 2916.6666666666665.";
        QTest::newRow("counting combiner") << count
                + "function n(k, v, c) { c.write(k, Array.from(v).length); } job.setCombiner(n, "
                  "Text, IntWritable); job.setReducer(n, Text, IntWritable);"
                                           << words << ""
                                           << "With the combiner";
        QTest::newRow("sum combiner") << testJob("word-count-combined") << words << small << "";
        QTest::newRow("sum of fractions, rounded differently") << count
                + "job.setMapper((o, l, c) => c.write('k', o / 7), Text, DoubleWritable); "
                  "job.setCombiner(sum, Text, DoubleWritable); job.setReducer(sum, Text, "
                  "DoubleWritable);" << words << small << "";
        QTest::newRow("list in another order")
            << "function join(k, v, c) { c.write(k, Array.from(v).join()); } job.setMapper((o, l, "
               "c) => c.write('k', '' + o), Text, Text);"
               "job.setCombiner(join, Text, Text); job.setReducer(join, Text, Text);"
            << words << small << "";

        QTest::newRow("group torn by the hash") << prefixes << "flow/flow.tsv" << three
                                                << "belong to one group, but they go to reducers";
        QTest::newRow("key torn by its value")
            << testJob("positions") + "job.setPartitioner((k, v, n) => v % n);" << words << three
            << "go to reducers";
        QTest::newRow("group in one reducer") << prefixes << "flow/flow.tsv"
                                              << ""
                                              << "";
        QTest::newRow("partitioned by the prefix")
            << prefixes + "job.setPartitioner(HashPartitioner(k => k.slice(0, 3)));"
            << "flow/flow.tsv" << three << "";
        QTest::newRow("group not adjacent")
            << prefixes + "job.setGroupingComparator((a, b) => a.at(-1) - b.at(-1));"
            << "flow/flow.tsv"
            << ""
            << "other keys sort between";
        QTest::newRow("secondary sort") << orders << "orders/orders.tsv"
                                        << "mapreduce.job.reduces=2"
                                        << "";

        QTest::newRow("no hashCode")
            << unpartitioned << "orders/orders.tsv" << three << "Order has no hashCode";
        QTest::newRow("no hashCode, one reducer") << unpartitioned << "orders/orders.tsv"
                                                  << ""
                                                  << "";
        QTest::newRow("hashCode") << unpartitioned
                + "Order.prototype.hashCode = function () { return this.id; };"
                                  << "orders/orders.tsv" << three << "";

        QTest::newRow("second pass")
            << testJob("reuse").replace("push(employee)", "push(new Employee(employee))")
            << "emp/emp.csv"
            << ""
            << "a second time";
        QTest::newRow("one pass in two loops") << count
                + "job.setReducer((k, v, c) => { for (const first of v) break; for (const rest of "
                  "v) c.write(k, rest); }, Text, IntWritable);"
                                               << words << ""
                                               << "";

        QTest::newRow("never zero")
            << count + "job.setSortComparator((a, b) => a > b ? 1 : -1);" << words << ""
            << "does not give zero";
        QTest::newRow("one-sided")
            << count + "job.setSortComparator((a, b) => a > b ? 1 : 0);" << words << ""
            << "contradicts itself";
        QTest::newRow("circular") << count
                + "job.setSortComparator((a, b) => [0, 1, -1][(a.length - b.length + 30) % 3]);"
                                  << words << ""
                                  << "contradicts itself";
        QTest::newRow("descending")
            << count + "job.setSortComparator((a, b) => a < b ? 1 : a > b ? -1 : 0);" << words
            << three << "";
        QTest::newRow("grouping that only says equal or not")
            << count + "job.setGroupingComparator((a, b) => a[0] === b[0] ? 0 : 1);" << words << ""
            << "";

        QTest::newRow("skew") << count + "job.setPartitioner(word => word === 'disk' ? 0 : 1);"
                              << words << three << "Reducer 1 gets 139 of the 142 records";
        QTest::newRow("spare reducers") << testJob("departments") << "emp/emp.csv"
                                        << "mapreduce.job.reduces=6"
                                        << "";
    }

    void recognisesMistakes()
    {
        QFETCH(QString, code);
        QFETCH(QString, input);
        QFETCH(QString, settings);
        QFETCH(QString, finding);
        const RunPtr run
            = m_client.runToEnd({.program = inJavaScript(code),
                                 .inputs = {{.name = "in", .content = conformanceInput(input)}},
                                 .overrides = parseSettings(settings)},
                                true);
        QVERIFY(!run->outcome.failure);
        const std::vector<Finding> findings = Examination(m_client).examineToEnd(run);
        QVERIFY2(findings.size() == (finding.isEmpty() ? 0U : 1U),
                 findings.empty() ? "no finding" : qPrintable(findings.back().text));
        for (const Finding& found : findings) {
            QVERIFY_CONTAINS(found.text, finding);
            QVERIFY(found.moment
                    && found.moment.event
                        < std::ssize(run->outcome.trace.task(found.moment.task).events));
            QVERIFY(found.codeLine > 0);
        }
    }

private:
    WorkerClient m_client{programPath()};
};

QTEST_GUILESS_MAIN(TestDiagnosis)
#include "tst_diagnosis.moc"
