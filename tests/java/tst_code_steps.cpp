#include "engine/cluster/scheduler.h"
#include "engine/runner/worker/worker_client.h"
#include "engine/trace/code_lookup.h"
#include "engine/trace/moment_name.h"
#include "lessons/lesson.h"
#include "tests/support/java.h"
#include "tests/support/jobs.h"

using namespace engine;

namespace {

QString lineOf(const Job& job, int line)
{
    return job.program.listing().section(u'\n', line - 1, line - 1).trimmed();
}

/// The first few characters of each step's line.
QString linesOf(const Job& job, const CodeCall& call)
{
    QStringList lines;
    for (const CodeStep& step : call.steps)
        lines << QString(step.depth, u'>')
                + lineOf(job, step.line).section(QRegularExpression("[ (.;]"), 0, 0);
    return lines.join(u' ');
}

QString variablesOf(const CodeStep& step)
{
    QStringList rows;
    for (const Variable& each : step.variables)
        rows << each.name + u'=' + each.text
                + (each.object > 0 ? u'#' + QString::number(each.object) : QString());
    return rows.join(u' ');
}

Job lessonJob(const QString& lesson, const QString& language)
{
    return (*lessons::loadLesson(lesson))->jobIn(*languageNamed(language));
}

/// A map-only job whose mapper has these lines, on the input "a b" and "a".
Job mapping(const QString& language, const QString& body)
{
    Job job = javaJob(javaMapping(u'\n' + body + u'\n'), "mapreduce.job.reduces=0");
    if (language != "java")
        job.program = inJavaScript("function map(k, v, c) {\n" + body
                                   + "\n}\njob.setMapper(map, Text, Text);");
    return job;
}

} // namespace

class TestCodeSteps : public QObject {
    Q_OBJECT

    /// The call at a moment, as the window finds it.
    CodeCall callAt(const Job& job, const QString& name)
    {
        const Timeline timeline = timelineOf(Run::traceOf(m_plain.runToEnd(job, true)), true);
        const Playhead position = MomentName::parse(name)->findIn(timeline).value();
        const EventRef moment = timeline.focus(position.step, position.task);
        const RunPtr run = m_stepping.runToEnd(job, true, steppingAround(timeline.trace(), moment));
        if (run->outcome.trace.tasks.empty())
            qFatal("%s", qPrintable(run->outcome.failure->describe()));
        const std::vector<CodeCall>& calls = run->outcome.trace.task(moment.task).calls;
        return calls.empty() ? CodeCall{"none"}
                             : calls[placeAt(timeline.trace(), moment, calls).call];
    }

    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"javascript", "java"})
            QTest::newRow(language) << language;
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_JAVA(); }

    void eachMomentHasItsCall_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("moment");
        QTest::addColumn<QString>("inJavaScript");
        QTest::addColumn<QString>("inJava");
        const auto row
            = [](const char* lesson, const char* moment, const char* script, const char* java) {
                  QTest::addRow("%s, %s", lesson, moment) << lesson << moment << script << java;
              };
        row("word-count", "map 1 read 2", "map", "WordMapper.map");
        row("word-count", "map 0 write 7", "map", "WordMapper.map");
        row("word-count", "reduce 1 group 3", "sum", "Sum.reduce");
        row("word-count", "reduce 0 output 2", "sum", "Sum.reduce");
        row("word-count", "map 0 sort 1", "none", "none");
        row("combiner", "map 0 combine 2", "sum", "Sum.reduce");
        row("secondary-sort", "map 0 sort 1", "compareTo", "compareTo");
    }
    void eachMomentHasItsCall()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, moment);
        QFETCH(QString, inJavaScript);
        QFETCH(QString, inJava);
        QVERIFY_CONTAINS(callAt(lessonJob(lesson, "javascript"), moment).name, inJavaScript);
        QVERIFY_CONTAINS(callAt(lessonJob(lesson, "java"), moment).name, inJava);
    }

    void stepsFollowTheCode_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("lines");
        const auto row
            = [](const char* name, const char* script, const char* java, const char* lines) {
                  QTest::addRow("%s in JavaScript", name) << "javascript" << script << lines;
                  QTest::addRow("%s in Java", name) << "java" << java << lines;
              };
        row("for each", "for (const w of v.split(' '))\nc.write(w, w);",
            "for (String w : v.toString().split(\" \"))\nc.write(v, v);", "for c for c for }");
        row("counting", "for (let i = 0; i < 2; i++) {\nc.write(v, v);\n}",
            "for (int i = 0; i < 2; i++) {\nc.write(v, v);\n}", "for c for c for }");
        row("while, first", "while (k++ < 1) {\nc.write(v, v);\n}",
            "while (k.get() < 1) {\nc.write(v, v); k.set(1);\n}", "while c while }");
        row("return", "if (v)\nreturn;\nc.write(v, v);", "if (v != null)\nreturn;\nc.write(v, v);",
            "if return");
        row("switch", "switch (k) {\ncase 0: k++; break;\ncase 1: case 2: k--;\n}",
            "switch ((int) k.get()) {\ncase 0: k.set(1); break;\ncase 1: case 2: k.set(2);\n}",
            "switch case }");
    }
    void stepsFollowTheCode()
    {
        QFETCH(QString, language);
        QFETCH(QString, body);
        const Job job = mapping(language, body);
        // After a return, JavaScript also stops at the closing brace.
        QTEST(linesOf(job, callAt(job, "map 0 read 1")).replace("return }", "return"), "lines");
    }

    void aListOfOneObjectLooksLikeOne_data() { addLanguages(); }
    void aListOfOneObjectLooksLikeOne()
    {
        QFETCH(QString, language);
        const CodeCall call = callAt(lessonJob("object-reuse", language), "reduce 0 group 1");
        const QString last = variablesOf(call.steps.back());
        static const QRegularExpression four(
            R"(kept=\w+ \(4\)#\d+ \[0\]=Runner(#\d+) name=.Di.( \[\d\]=Runner\1 name=.Di.){3})");
        QVERIFY2(last.contains(four), qPrintable(last));
        QVERIFY2(!last.contains("context"), qPrintable(last));
    }

    void variablesHaveTheirValues()
    {
        const auto last = [&](const QString& language, const QString& body) {
            return variablesOf(callAt(mapping(language, body), "map 0 read 2").steps.back());
        };
        QCOMPARE(
            last("java",
                 "int i = -3; long l = 1L << 40; float f = 0.5f; double d = -2.5; char h = 'x'; "
                 "boolean b = true; int[] a = {7};\n"
                 "Map<String, Integer> m = new TreeMap<>(); m.put(\"t\\t\", 2); Object n = null;"),
            "k=LongWritable 4#1 v=Text \"a\"#2 i=-3 l=1099511627776 f=0.5 d=-2.5 h='x' b=true "
            "a=int[] (1)#3 [0]=7 m=TreeMap (1)#4 \"t\\t\"=2 n=null");
        QCOMPARE(last("javascript",
                      "const m = new Map([['t', 2]]), s = new Set([1n]), o = { get g() { throw 1; "
                      "} }; let u;\nu = [NaN];"),
                 "k=4 v=\"a\" m=Map (1)#1 \"t\"=2 s=Set (1)#2 [0]=1 o=Object#3 g=undefined u=Array "
                 "(1)#4 [0]=NaN");
    }

    void aSurveyCountsLinesAndChangesNothing_data() { addLanguages(); }
    void aSurveyCountsLinesAndChangesNothing()
    {
        QFETCH(QString, language);
        const Job job = lessonJob("word-count", language);
        const RunPtr survey = m_stepping.runToEnd(job, true, Stepping{});
        QCOMPARE(readFolder(survey->outputFolder),
                 readFolder(m_plain.runToEnd(job, true)->outputFolder));
        const auto runsOf = [&](const Job& of, const RunPtr& run, const QString& text) {
            const QString listing = of.program.listing();
            return run->outcome.lineRuns.at(
                static_cast<int>(listing.left(listing.indexOf(text)).count(u'\n')) + 1);
        };
        QCOMPARE(runsOf(job, survey, "total +="), 22);
        QCOMPARE(runsOf(job, survey, "context.write("), 22);
        QCOMPARE(runsOf(job, survey, "total = 0"), 11);
        QCOMPARE(runsOf(job, survey, "job.setMapper"), 1);
        const Job idle = mapping(language, "if (v == null)\nc.write(v, v);");
        QCOMPARE(runsOf(idle, m_stepping.runToEnd(idle, true, Stepping{}), "c.write"), 0);
    }

    void anEndlessLoopGivesItsFirstSteps_data() { addLanguages(); }
    void anEndlessLoopGivesItsFirstSteps()
    {
        QFETCH(QString, language);
        const Job job = mapping(language, "while (v != null) {\nk = k;\n}");
        const RunPtr run = m_stepping.runToEnd(job, true, Stepping{0, 1, 1});
        QCOMPARE(run->outcome.failure->cause, Cause::Recorded);
        QVERIFY(run->outcome.trace.task(0).calls.back().isCut);
        QVERIFY(m_stepping.runToEnd(job, true, Stepping{})->outcome.lineRuns.empty());
    }

    void aLargeRunCanBeSteppedInto_data() { addLanguages(); }
    void aLargeRunCanBeSteppedInto()
    {
        QFETCH(QString, language);
        Job job = lessonJob("word-count", language);
        job.inputs = {{.name = "in", .recipe = "words 2m"}};
        job.defaults = {};
        QVERIFY_CONTAINS(callAt(job, "map 0 read 200").name, "map");
    }

private:
    WorkerClient m_plain{programPath()};
    WorkerClient m_stepping{programPath()};
};

QTEST_GUILESS_MAIN(TestCodeSteps)
#include "tst_code_steps.moc"
