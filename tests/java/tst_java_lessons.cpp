#include "engine/documents/hadoop_export.h"
#include "engine/runner/job_plan.h"
#include "engine/runner/report.h"
#include "lessons/marker.h"
#include "tests/support/java.h"
#include "tests/support/jobs.h"

#include "tests/support/exports.h"
#include <QtTest>

namespace {

/// A sequence file's marker is random in Hadoop.
QJsonObject resultOf(const LocalRun& run)
{
    QJsonObject result = engine::reportOf(run.outcome, {});
    if (run.outcome.failure)
        return {{"error", QString(run.outcome.failure->message).remove("java.io.IOException: ")}};
    for (const QString& name : run.files.keys())
        result[name] = run.files[name].startsWith("SEQ") ? QString::number(run.files[name].size())
                                                         : QString::fromLatin1(run.files[name]);
    return result;
}

} // namespace

class TestJavaLessons : public QObject {
    Q_OBJECT

    static void addLessons()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : lessonsIn(*engine::languageNamed("java")))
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
        const engine::Job job = lessonForHadoop(id);
        QCOMPARE(differenceFromHadoop(runLocally(job), runExportLocally(job)), "");
        const QTemporaryDir folder;
        QVERIFY(engine::exportForHadoop(job, folder.filePath("project")));
        QVERIFY(!readFolder(folder.path()).values().join().toLower().contains("shufflescope"));
    }

private:
    const engine::Language& m_java = *engine::languageNamed("java");
    engine::WorkerClient m_client{programPath()};
};

QTEST_GUILESS_MAIN(TestJavaLessons)
#include "tst_java_lessons.moc"
