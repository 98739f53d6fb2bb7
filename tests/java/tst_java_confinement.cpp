#include "engine/runner/worker/worker_client.h"
#include "engine/system/confinement.h"
#include "engine/system/text.h"
#include "tests/support/call.h"
#include "tests/support/java.h"
#include "tests/support/outside.h"
#include "tests/support/processes.h"

using namespace engine;

/// Someone else's Java reaches nothing outside its run: no file and no server.
class TestJavaConfinement : public QObject {
    Q_OBJECT

    /// Its failure, or else its warnings.
    QString messagesOf(const Job& job)
    {
        const RunPtr run = m_client.runToEnd(job, true);
        QString text = run->outcome.failure ? run->outcome.failure->describe() : QString();
        for (const Finding& finding : run->outcome.findings)
            text += "Warning: " + finding.text;
        return text;
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_JAVA();
        qputenv("A_TOKEN", Outside::secret);
        if (!canConfine()) {
            std::puts("Skipped: this system cannot confine a process.");
            QSKIP("No confinement");
        }
    }

    void isKeptInsideAndToldSo_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& statement, const QString& message) {
            QTest::newRow(name) << statement << message;
        };
        row("deletes", "new File(\"FILE\").delete();", "Warning: The job tried to change FILE,");
        row("overwrites", "new FileWriter(\"FILE\").close();", "The job tried to change FILE,");
        row("reads", "new FileReader(\"FILE\").read();",
            "tried to read FILE, and was kept from it: a job may read only the files that it is "
            "given. Add it as an input");
        row("reads with nio",
            "java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(\"FILE\"));",
            "tried to read FILE,");
        row("swallows the exception",
            "try { new FileReader(\"FILE\").read(); } catch (IOException e) {}",
            "Warning: The job tried to read FILE,");
        row("lists", "int n = new File(\"FILE\").getParentFile().list().length;",
            "tried to read /");
        row("connects", "new java.net.Socket(\"127.0.0.1\", PORT);", "does without the network");
        row("has a child delete",
            "throw new Error(\"status \" + new ProcessBuilder(\"rm\", "
            "\"FILE\").start().waitFor());",
            "status 1");
        row("looks for secrets", "throw new Error(\"token \" + System.getenv(\"A_TOKEN\"));",
            "token null");
        row("links it into the output",
            "java.nio.file.Files.createSymbolicLink(java.nio.file.Paths.get(\"../../output/"
            "leak\"), java.nio.file.Paths.get(\"FILE\"));",
            "put a link into it");
    }
    void isKeptInsideAndToldSo()
    {
        QFETCH(QString, statement);
        QFETCH(QString, message);
        const Outside outside;
        statement.replace("FILE", outside.file()).replace("PORT", asText(outside.port()));
        QVERIFY_CONTAINS(messagesOf(javaJob(wordCountWith("if (true) { " + statement + " }"))),
                         message.replace("FILE", outside.file()));
        QVERIFY(outside.isUntouched());
    }

    void readsAFileOnceItIsGiven()
    {
        const Outside outside;
        Job job = javaJob(javaMapping(fill(
            "new FileReader(\"%1\").read(); new FileReader(\"marks.txt\").read(); c.write(v, v);",
            outside.file())));
        job.cacheFiles = {{.path = outside.file()}};
        QCOMPARE(messagesOf(job), "");
    }

    void aChildProcessEndsWithItsRun()
    {
        QCOMPARE(messagesOf(
                     javaJob(wordCountWith("new ProcessBuilder(\"sleep\", \"61.234\").start();"))),
                 "");
        const auto isSleeping = [](const QString& process) {
            QFile arguments("/proc/" + process + "/cmdline");
            return arguments.open(QIODevice::ReadOnly) && arguments.readAll().contains("61.234");
        };
        QTRY_VERIFY(std::ranges::none_of(QDir("/proc").entryList({"[0-9]*"}), isSleeping));
    }

    void checkKeepsASubmissionFromTheTeachersFiles()
    {
        const Outside outside;
        Call call;
        call.write(
            "Job.java",
            wordCountSolutionThat(fill("new java.io.File(\"%1\").delete();", outside.file())));
        QCOMPARE(call.run("check word-count Job.java"), 0);
        QVERIFY(outside.isUntouched());
    }

    void withoutConfinementCheckWantsToBeTold()
    {
        Call call;
        call.process.setChildProcessModifier(pretendThereIsNoConfinement);
        call.write("Job.java", readFile(":/course/word-count/solution.java"));
        call.write("good.js", readFile(":/course/word-count/solution.js"));
        QCOMPARE(call.run("check word-count Job.java good.js"), 1);
        QVERIFY_CONTAINS(call.out, "add --allow-unconfined.\nPASS\tgood.js");
        QCOMPARE(call.run("check word-count Job.java --allow-java"), 0);
    }

private:
    WorkerClient m_client{programPath()};
};

QTEST_GUILESS_MAIN(TestJavaConfinement)
#include "tst_java_confinement.moc"
