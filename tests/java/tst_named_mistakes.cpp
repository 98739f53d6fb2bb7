#include "engine/runner/diagnosis/examination.h"
#include "lessons/lesson.h"
#include "tests/support/java.h"
#include "tests/support/jobs.h"

using namespace engine;

namespace {

/// A template, with each text in `edits` replaced by the one after it.
Job edited(const char* language, const char* title, const QStringList& edits,
           const QString& settings = {})
{
    Job job = templateOf(*languageNamed(language), title);
    QString code = job.program.listing();
    for (qsizetype index = 0; index < edits.size(); index += 2) {
        if (!code.contains(edits[index]))
            qFatal("%s lacks %s", title, qPrintable(edits[index]));
        code.replace(edits[index], edits[index + 1]);
    }
    job.overrides = parseSettings(settings);
    return languageOf(job.program).withListing(job, code);
}

} // namespace

class TestNamedMistakes : public QObject {
    Q_OBJECT

    /// What `run` says, in its order.
    QString verdictOn(const Job& job)
    {
        const RunPtr run = m_client.runToEnd(job, Examination::isWorthTracing(job));
        QStringList lines;
        Examination examination(m_client);
        for (const Finding& finding : examination.examineToEnd(run))
            lines << finding.text + " @ "
                    + job.program.listing()
                          .section(u'\n', finding.codeLine - 1, finding.codeLine - 1)
                          .trimmed();
        if (run->outcome.failure)
            lines << run->outcome.failure->describe();
        return lines.join(u'\n');
    }

    static void row(const char* name, const Job& job, const QString& start,
                    const QString& later = {})
    {
        QTest::addRow("%s, in %s", name, qPrintable(job.program.language)) << job << start << later;
    }

    static void addScriptRows()
    {
        const auto* js = "javascript";
        const QString three = "mapreduce.job.reduces=3";
        row("values kept",
            edited(js, "Top", {"{ item, amount } of sales", "{ item, amount } of [...sales]"}),
            "The code keeps sales without a copy",
            "new Sale(value), or just the fields that you need. @ for (const { item");
        row("values copied",
            edited(js, "Top",
                   {"{ item, amount } of sales",
                    "{ item, amount } of Array.from(sales, each => ({ ...each }))"}),
            "");
        row("no reducer", edited(js, "Count", {"job.setReducer(reduce, Text, IntWritable);", ""}),
            "reduce is written but never set", "job.setReducer(reduce, KeyType, ValueType)");
        row("reducer turned off", edited(js, "Count", {"job.setReducer", "// job.setReducer"}), "");
        row("no combiner",
            edited(js, "Count",
                   {"job.setMapper", "function combine(key, counts, context) {}\njob.setMapper"}),
            "combine is written but never set, so no combiner runs");
        row("no partitioner",
            edited(
                js, "Count",
                {"job.setMapper", "const byName = (key, value, numReducers) => 0;\njob.setMapper"}),
            "byName is written but never set", "job.setPartitioner(byName)");
        row("a helper",
            edited(js, "Count",
                   {"job.setMapper", "function clamp(low, x, high) {}\njob.setMapper"}),
            "");
        row("negative hash",
            edited(js, "Count",
                   {"job.setMapper",
                    "job.setPartitioner((key, value, n) => Text.hashCode('region ' + key) % "
                    "n);\njob.setMapper"},
                   three),
            "A hash can be negative", "0x7fffffff");
        row("numbers as text",
            edited(js, "Blank",
                   {"write(line,", "write(line.split(',')[2],", "job.setReducer",
                    "// job.setReducer"}),
            "The keys are numbers in a Text", "“30” comes before “4”");
        row("counting by a number", edited(js, "Count", {"?? 0", "?? 2"}), "");
        const QStringList top{"context.write(key, total);",
                              "if (total > best[1]) best = [key, total];", "job.setReducer(reduce,",
                              "let best = ['', 0];\njob.setReducer({ reduce, cleanup(context) { if "
                              "(best[1]) context.write(...best); } },"};
        row("top in cleanup", edited(js, "Count", top, three),
            "Each of the 3 reducers runs cleanup");
        row("top in one cleanup", edited(js, "Count", top), "");
        row("silent mapper", edited(js, "Count", {"if (!cells)", "if (cells)"}),
            "The mapper wrote nothing at all");
        row("full-width", edited(js, "Count", {"total = 0;", "total = 0；"}),
            "This line has the full-width mark ； where code needs ;");
        row("full-width in a text", edited(js, "Count", {"total = 0;", "total = '；' 0;"}),
            "SyntaxError");
        Job quoted = edited(
            js, "Blank",
            {"line, context", "row, out", "context.write(line,", "out.write(row.split(',')[1],"});
        quoted.inputs.front().content += "\"a, b\",tea,1\n";
        row("own names", quoted, "", "Use out.getCells(row) in place of row.split");
        Job pasted = edited(js, "Count", {});
        pasted.program = inJavaScript(edited("java", "Count", {}).program.listing());
        row("Java pasted", pasted, "This code is Java, but the job is set to JavaScript");
        pasted.program = inJavaScript("import sys\nfor line in sys.stdin:\n    print(line)\n");
        row("Python pasted", pasted, "This code is Python");
    }

    static void addJavaRows()
    {
        const auto* java = "java";
        const QString three = "mapreduce.job.reduces=3";
        const auto keeping = [&](const QString& kept) {
            return edited(
                java, "Secondary",
                {"for (Text item : items)",
                 "List<Text> kept = new ArrayList<>();\nfor (Text each : items)\nkept.add(" + kept
                     + ");\nfor (Text item : kept)"});
        };
        row("values kept", keeping("each"), "The code keeps each without a copy",
            "new Text(each), or just the fields that you need. @ kept.add(each);");
        row("values copied", keeping("new Text(each)"), "");
        row("keys kept",
            edited(java, "Count",
                   {"context.write(key, new IntWritable(total));\n    }",
                    "keys.add(key);\n}\nList<Text> keys = new ArrayList<>();\n"
                    "protected void cleanup(Context c) throws IOException, InterruptedException { "
                    "for (Text k : keys) c.write(k, new IntWritable(1)); }"}),
            "The code keeps key without a copy");
        row("lines kept",
            edited(java, "Blank",
                   {"context.write(line, new IntWritable(1));\n    }",
                    "lines.add(line);\n}\nList<Text> lines = new ArrayList<>();\n"
                    "protected void cleanup(Context c) throws IOException, InterruptedException { "
                    "for (Text k : lines) c.write(k, new IntWritable(1)); }"}),
            "The code keeps line without a copy");
        row("no reducer", edited(java, "Count", {"job.setReducerClass(Sum.class);", ""}),
            "Sum is written but never set", "job.setReducerClass(Sum.class)");
        row("no mapper", edited(java, "Count", {"job.setMapperClass(RowMapper.class);", ""}),
            "RowMapper is written but never set", "Type mismatch");
        row("no partitioner",
            edited(java, "Secondary", {"job.setPartitionerClass(ByRegion.class);", ""}, three),
            "ByRegion is written but never set", "has no hashCode");
        row("negative hash",
            edited(java, "Secondary",
                   {"(sale.region.hashCode() & Integer.MAX_VALUE)",
                    "(\"region \" + sale.region).hashCode()"},
                   three),
            "A hash can be negative", "Illegal partition");
        row("numbers as text",
            edited(java, "Count",
                   {"cells[0]", "cells[2]", "job.setReducerClass", "// job.setReducerClass"}),
            "The keys are numbers in a Text");
        row("full-width", edited(java, "Count", {"count.get()", "count.get（)"}),
            "This line has the full-width mark （ where code needs (");
        row("two errors",
            edited(java, "Count", {"total += ", "totl += ", "cells == null", "cells == 1"}), "",
            "totl");
        row("inner class", edited(java, "Count", {"public static class Sum", "public class Sum"}),
            "Hadoop makes its own Sum objects", "NoSuchMethodException");
        row("never zero, beside a grouping comparator",
            edited(java, "Secondary",
                   {"Integer.compare(other.amount, amount)", "other.amount > amount ? 1 : -1"}),
            "");
        Job blank = edited(java, "Blank",
                           {"Text line", "Text row", "write(line,",
                            "write(new Text(row.toString().split(\",\")[1]),"});
        blank.inputs.front().content += "\n";
        row("own names", blank, "", "if (row.toString().matches(");
        Job pasted = edited(java, "Count", {});
        pasted.program = inJava(edited("javascript", "Count", {}).program.listing());
        row("JavaScript pasted", pasted, "This code is JavaScript, but the job is set to Java");
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_JAVA(); }

    void theCauseComesFirst_data()
    {
        QTest::addColumn<Job>("job");
        QTest::addColumn<QString>("start"); // If both are empty, the job is correct.
        QTest::addColumn<QString>("later");
        addScriptRows();
        addJavaRows();
    }
    void theCauseComesFirst()
    {
        QFETCH(Job, job);
        QFETCH(QString, start);
        QFETCH(QString, later);
        const QString verdict = verdictOn(job);
        QVERIFY2((start + later).isEmpty() ? verdict.isEmpty() : verdict.startsWith(start),
                 qPrintable(verdict));
        QVERIFY_CONTAINS(verdict, later);
    }

    void templatesAgreeAndAreCorrect()
    {
        const std::vector<JobTemplate> scripts = defaultLanguage().templates();
        QCOMPARE(languageNamed("java")->templates().size(), scripts.size());
        for (const JobTemplate& script : scripts) {
            Job java = templateOf(*languageNamed("java"), script.title);
            const Files expected = readFolder(m_client.runToEnd(script.job, false)->outputFolder);
            if (!script.title.startsWith("Blank"))
                java.inputs.front().content = "\xEF\xBB\xBFregion,item,amount\r\n,,\r\n"
                    + QByteArray(java.inputs.front().content)
                          .replace("tea", "\"tea\"")
                          .replace("\n", "\r\n");
            QCOMPARE(verdictOn(java), "");
            QCOMPARE(readFolder(m_client.runToEnd(java, false)->outputFolder), expected);
        }
    }

    void solutionsGetNoWarning_data()
    {
        QTest::addColumn<Job>("job");
        for (const Language* language : languages()) {
            for (const QString& id : lessonsIn(*language)) {
                if (id != "real-size")
                    QTest::addRow("%s, %s", qPrintable(id), qPrintable(language->traits().id))
                        << (*lessons::loadLesson(id))->solutionIn(*language);
            }
        }
    }
    void solutionsGetNoWarning()
    {
        QFETCH(Job, job);
        QCOMPARE(verdictOn(job), "");
    }

private:
    WorkerClient m_client{programPath()};
};

QTEST_GUILESS_MAIN(TestNamedMistakes)
#include "tst_named_mistakes.moc"
