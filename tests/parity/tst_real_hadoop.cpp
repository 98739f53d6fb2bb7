// Long comparisons that need Maven Central. `./dev hadoop` runs them.

#include "engine/documents/hadoop_export.h"
#include "lessons/lesson.h"
#include "tests/support/exports.h"
#include "tests/support/java.h"

#include "engine/system/text.h"
#include "tests/support/unusual_jobs.h"
#include <QtTest>

namespace {

/// A driver that takes no options, names no jar and overrides an option. It needs Java 11, Lombok,
/// a library and a cache file.
engine::Job awkwardJob()
{
    return javaJob(
        "package homework; "
            + javaMapping(
                "var names = new BufferedReader(new FileReader(\"names.txt\")); "
                "c.write(new Text(org.apache.commons.lang.StringUtils.reverse(v.toString())), "
                "new Text(new Name(names.readLine() + "
                "c.getConfiguration().get(\"mark\")).getText()));",
                "job.setNumReduceTasks(1);", "@lombok.Value static class Name { String text; }"),
        "mapreduce.job.reduces=2 mark=!");
}

bool succeeds(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.start(program, arguments);
    return process.waitForFinished(900'000) && process.exitCode() == 0;
}

/// A sequence file's sync marker is random, so only its size is compared.
Files comparable(Files files)
{

    for (QByteArray& content : files)
        content = content.startsWith("SEQ") ? QByteArray::number(content.size()) : content;
    return files;
}

} // namespace

class TestRealHadoop : public QObject {
    Q_OBJECT

    static engine::Job jobNamed(const QString& id)
    {
        return id == "awkward" ? awkwardJob() : lessonForHadoop(id);
    }

private slots:
    void mavenBuildsTheExport_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : lessonsIn(*engine::languageNamed("java")) + QStringList{"awkward"})
            QTest::newRow(qPrintable(id)) << id;
    }
    void mavenBuildsTheExport()
    {
        QFETCH(QString, id);
        QVERIFY(engine::exportForHadoop(jobNamed(id), m_work.filePath(id)));
        QVERIFY(succeeds("mvn", {"--batch-mode", "--quiet", "package"}, m_work.filePath(id)));
        QVERIFY(QFile::exists(m_work.filePath(id + "/target/job.jar")));
    }

    void exportsRunOnACluster()
    {
        const QStringList ids{"splits", "compression", "map-join", "inverted-index", "awkward"};
        QStringList arguments{qEnvironmentVariable("CLUSTER_CLASSPATH")};
        for (const QString& id : ids)
            arguments << m_work.filePath(id);
        m_work.setAutoRemove(false);
        QVERIFY2(succeeds(testsFolder() + "/parity/cluster/run", arguments, m_work.path()),
                 qPrintable(m_work.path()));
        for (const QString& id : ids) {
            const HadoopRun theirs{readFolder(m_work.filePath(id + "/output")),
                                   readFile(m_work.filePath(id + "/log")), true};
            QVERIFY_CONTAINS(theirs.log, "Launched map tasks");
            QCOMPARE(id + differenceFromHadoop(runLocally(jobNamed(id)), theirs), id);
        }
        m_work.setAutoRemove(true);
    }

    void unusualJobsGiveHadoopsOutput_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("output");
        addUnusualJobs();
    }
    void unusualJobsGiveHadoopsOutput()
    {
        QFETCH(QString, code);
        QCOMPARE(differenceFromHadoop(runLocally(javaJob(code)), runExportLocally(javaJob(code))),
                 "");
    }

    void hadoopHasTheSameLimitOnCounters()
    {
        for (const auto& [reducers, most] : {std::pair(1, 112), std::pair(0, 118)}) {
            for (const int counters : {most, most + 1}) {
                const engine::Job job = javaJob(javaMapping(
                    engine::fill(
                        R"(for (int n = 0; n < %1; n++) c.getCounter("own", "c" + n).increment(1);)",
                        counters),
                    engine::fill("job.setNumReduceTasks(%1);", reducers)));
                QCOMPARE(runLocally(job).error().isEmpty(), counters == most);
                QCOMPARE(runExportLocally(job).log.contains("Counters: "), counters == most);
            }
        }
    }

    void examplesGiveHadoopsOutput_data()
    {
        QTest::addColumn<QString>("command"); // IN and OUT stand for the two folders.
        QTest::addColumn<QString>("input");   // A recipe, or the command that makes it.
        QTest::addColumn<QString>("printed"); // The start of a line that the driver prints.
        const auto row = [](const QString& command, const QString& input = "words 200k",
                            const QString& printed = {}) {
            QTest::newRow(qPrintable(command.section(u' ', 0, 0))) << command << input << printed;
        };
        const QString random = "teragen 300 OUT";
        const QString sorted
            = "sort -inFormat org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat "
              "-outKey org.apache.hadoop.io.Text -outValue org.apache.hadoop.io.Text -r 2 IN OUT";
        row("wordcount IN OUT");
        row("multifilewc IN OUT");
        row("aggregatewordcount IN OUT 2 textinputformat");
        row("aggregatewordhist IN OUT 2 textinputformat");
        row("grep IN OUT [a-m]+e");
        row("wordmean IN OUT", "words 200k", "The mean is");
        row("wordmedian IN OUT", "words 200k", "The median is");
        row("wordstandarddeviation IN OUT", "words 200k", "The standard deviation is");
        row("secondarysort IN OUT", {});
        row(sorted);
        row("join -r 2 -outKey org.apache.hadoop.io.Text -outFormat "
            "org.apache.hadoop.mapreduce.lib.output.TextOutputFormat IN IN OUT",
            sorted);
        row("pi 3 200", {}, "Estimated value of Pi");
        row("bbp 1 40 2 OUT", {});
        row("pentomino OUT -depth 2 -height 3 -width 20", {});
        row(random, {});
        row("terasort -Dmapreduce.job.reduces=2 IN OUT", random);
        row("teravalidate IN OUT", random);
    }
    void examplesGiveHadoopsOutput()
    {
        QFETCH(QString, command);
        QFETCH(QString, input);
        QFETCH(QString, printed);
        const QTemporaryDir folder;
        const QString jar = qEnvironmentVariable("EXAMPLES_JAR");
        const auto onHadoop = [&](QString words, const QString& in, const QString& out) {
            return runHadoopJar(QStringList{jar}
                                    + words.replace("IN", in).replace("OUT", out).split(u' '),
                                folder.path());
        };
        const bool isMade = input.contains("OUT");
        writeFile(folder.filePath(isMade ? "text/a.txt" : "in/a.txt"), "3 9\n1 4\n3 2\n");
        if (isMade)
            QVERIFY(onHadoop(input, "text", "in"));
        else if (!input.isEmpty())
            QVERIFY(succeeds(programPath(), {"generate", input, "in/b.txt"}, folder.path()));
        const auto log = onHadoop(command, "in", "out");
        QVERIFY(log);

        const LocalRun ours = runLocally(
            {.program = {.language = "java", .libraries = {{.name = "examples.jar", .path = jar}}},
             .inputs = {{.path = folder.filePath("in")}},
             .overrides = {{"shufflescope.java.args",
                            command.replace("IN", "/input").replace("OUT", "/output")}}});
        QCOMPARE(ours.error(), "");
        QCOMPARE(comparable(ours.files), comparable(readFolder(folder.filePath("out"))));
        if (!printed.isEmpty())
            QVERIFY(std::ranges::count(ours.outcome.driverLog,
                                       log->split(u'\n').filter(printed).value(0))
                    == 1);
    }

private:
    QTemporaryDir m_work;
};

QTEST_GUILESS_MAIN(TestRealHadoop)
#include "tst_real_hadoop.moc"
