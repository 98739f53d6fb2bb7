#include "engine/documents/hadoop_export.h"
#include "engine/runner/job_plan.h"
#include "engine/runner/report.h"
#include "lessons/marker.h"
#include "tests/support/java.h"
#include "tests/support/jobs.h"

#include <QtTest>

namespace {

/// The large lesson has the same code on a small input.
engine::Job withSmallInput(engine::Job job)
{
    for (engine::Source& input : job.inputs)
        input.recipe.replace(QRegularExpression(R"( \d+m\b)"), " 300k");
    return job;
}

/// A sequence file's marker is random in Hadoop.
QJsonObject resultOf(const LocalRun& run)
{
    QJsonObject result = engine::reportOf(run.outcome, {});
    if (run.outcome.failure)
        return {{"error", QString(run.outcome.failure->message).remove("java.io.IOException: ")}};
    for (const QString& name : run.files.keys())
        result[name] = run.files[name].startsWith("SEQ") ? QString::number(run.files[name].size())
                                                         : QString(run.files[name]);
    return result;
}

} // namespace

class TestJavaLessons : public QObject {
    Q_OBJECT

    static void addLessons()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : lessons::courseOrder())
            QTest::newRow(qPrintable(id)) << id;
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_JAVA(); }

    void twinsAgree_data() { addLessons(); }
    void twinsAgree()
    {
        QFETCH(QString, id);
        const lessons::LessonPtr lesson = *lessons::loadLesson(id);
        const auto jobsIn = [&](const engine::Language& language) {
            std::vector jobs{lesson->jobIn(language), lesson->exerciseIn(language),
                             lesson->solutionIn(language)};
            for (const lessons::Page& page : lesson->pages) {
                if (!page.settings.empty())
                    jobs.emplace_back(lesson->jobIn(language)).defaults
                        = engine::overlay(lesson->job.defaults, page.settings);
            }
            return jobs;
        };
        const std::vector<engine::Job> twins = jobsIn(m_java);
        for (size_t index = 0; const engine::Job& script : jobsIn(engine::defaultLanguage())) {
            const engine::Job java = withSmallInput(twins[index++]);
            const LocalRun ours = runLocally(java, true);
            const LocalRun twin = runLocally(withSmallInput(script), true);
            if (twin.outcome.failure
                && twin.outcome.failure->cause
                    == engine::Cause::BadRecord) // Each language words it.
                QCOMPARE(ours.outcome.failure.value_or(engine::Failure{}).inputLine,
                         twin.outcome.failure->inputLine);
            else
                QCOMPARE(resultOf(ours), resultOf(twin));
            QCOMPARE(ours.outcome.findings.size(), twin.outcome.findings.size());
        }
    }

    void exerciseTakesJava_data() { addLessons(); }
    void exerciseTakesJava()
    {
        QFETCH(QString, id);
        const lessons::LessonPtr lesson = *lessons::loadLesson(id);
        const auto passes = [&](const engine::Job& submission) {
            return std::ranges::all_of(lesson->checks, [&](const lessons::Check& check) {
                engine::Job solution = check.job;
                engine::Job attempt = check.job;
                solution.program = lesson->solutionIn(engine::defaultLanguage()).program;
                attempt.program = submission.program;
                return lessons::judge(*lesson, check, m_client.runToEnd(attempt, true),
                                      m_client.runToEnd(solution, true))
                    .passed;
            });
        };
        QVERIFY(passes(lesson->solutionIn(m_java)));
        QVERIFY(!passes(lesson->exerciseIn(m_java)));
    }

    void exportRunsOnHadoop_data() { addLessons(); }
    void exportRunsOnHadoop()
    {
#ifdef Q_OS_WIN
        QSKIP("Real Hadoop needs winutils.exe");
#endif
        QFETCH(QString, id);
        const lessons::LessonPtr lesson = *lessons::loadLesson(id);
        engine::Job job = withSmallInput(lesson->jobIn(m_java));
        std::erase_if(job.defaults, [](const auto& setting) {
            return setting.first.startsWith("shufflescope.");
        });
        const QTemporaryDir folder;
        QDir project(folder.filePath("project"));
        QVERIFY(engine::exportForHadoop(job, project.path()));
        const Files files = readFolder(project.path());
        QVERIFY(!files.values().join().toLower().contains("shufflescope"));

        // What `mvn package` and `hadoop fs -put` do, and then the README's own command.
        QVERIFY(runJdkTool("javac",
                           QStringList{"-proc:none", "-cp", hadoopClassPath(), "-d", "classes"}
                               + files.keys().filter(".java"),
                           project.path()));
        project.mkdir("target");
        QVERIFY(runJdkTool("jar", {"cf", "target/job.jar", "-C", "classes", "."}, project.path()));
        const QStringList words = QProcess::splitCommand(QString(files["README.md"])
                                                             .split(u'\n')
                                                             .filter("hadoop jar")
                                                             .front()
                                                             .replace(u'\'', u'"'));
        const QString output = project.filePath(words.back());
        QVERIFY(project.mkpath(QFileInfo(output).path())
                && project.rename("input", words[words.size() - 2]));
        writeFile(project.filePath("site/mapred-site.xml"),
                  "<configuration><property><name>mapreduce.client.completion.pollinterval</"
                  "name><value>20</value></property>"
                  "<property><name>hadoop.tmp.dir</name><value>"
                      + folder.path().toUtf8() + "</value></property></configuration>");
        const auto log
            = runJdkTool("java",
                         QStringList{"-Dlog4j2.level=INFO", "-cp",
                                     "site" + (QDir::listSeparator() + hadoopClassPath()),
                                     "org.apache.hadoop.util.RunJar"}
                             + words.mid(2),
                         project.path());
        QVERIFY(log);

        const LocalRun ours = runLocally(job);
        const Files theirs = readFolder(output);
        QCOMPARE(theirs.keys(), ours.files.keys());
        // Between maps, the order of equal keys is not fixed, nor that of files of one size.
        const auto sortedWords = [](const Files& all) {
            QStringList tokens = QString(all.values().join()).split(QRegularExpression("[\\s,;]"));
            tokens.sort();
            return tokens;
        };
        QCOMPARE(sortedWords(theirs), sortedWords(ours.files));
        if (ours.outcome.jobs.back().maps.size() == 1)
            QCOMPARE(theirs, ours.files);
        const QString counters = log->mid(log->lastIndexOf("Counters: "));
        for (int slot = 0; slot < ours.counters().size(); ++slot) {
            const auto match
                = QRegularExpression("\t\t" + ours.counters().name(slot).label + R"(=(\d+))")
                      .match(counters);
            QCOMPARE(match.captured(1).toLongLong(), ours.counters().at(slot));
        }
    }

private:
    const engine::Language& m_java = *engine::languageNamed("java");
    engine::WorkerClient m_client{programPath()};
};

QTEST_GUILESS_MAIN(TestJavaLessons)
#include "tst_java_lessons.moc"
