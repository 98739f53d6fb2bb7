#include "engine/runner/report.h"
#include "tests/support/java.h"
#include "tests/support/jobs.h"

#include <QJsonArray>
#include <QJsonDocument>

/// The cases in tests/conformance were recorded from Hadoop 3.4.2.
class TestConformance : public QObject {
    Q_OBJECT

    static void addCases()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("traced");
        const QFileInfoList cases
            = QDir(testsFolder() + "/conformance/cases").entryInfoList(QDir::Files);
        QCOMPARE(cases.size(), 36);
        for (const QFileInfo& file : cases) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath() << false;
            QTest::newRow(qPrintable(file.baseName() + ", traced")) << file.filePath() << true;
        }
    }

    static void checkCase(bool isJava)
    {
        QFETCH(QString, path);
        QFETCH(bool, traced);
        const QDir root(testsFolder() + "/conformance");
        const QJsonDocument recorded = QJsonDocument::fromJson(readFile(path));
        engine::Job job{.program
                        = inJavaScript(readFile(root.filePath(recorded["job"].toString()))),
                        .inputs = {{.path = root.filePath(recorded["input"].toString())}}};
        for (const QString& name : recorded["settings"].toObject().keys())
            job.overrides[name] = recorded["settings"][name].toString();
        if (isJava) {
            job.program = inJava(readFile(testsFolder() + "/parity/java/Twins.java"));
            job.defaults["parity.job"] = QFileInfo(recorded["job"].toString()).baseName();
        }
        const LocalRun run = runLocally(job, traced);
        const QJsonValue report = engine::reportOf(run.outcome, {});
        const QJsonValue expected = recorded["expect"];

        QCOMPARE(report["status"], expected["status"]);
        if (expected["status"] == "FAILED") {
            QVERIFY_CONTAINS(report["error"].toString(), expected["error"].toString());
            return;
        }
        QCOMPARE(run.files.keys(), expected["files"].toObject().keys());
        for (const QString& name : run.files.keys())
            QCOMPARE(run.files[name], expected["files"][name].toString().toUtf8());
        for (const QString& name : expected["counters"].toObject().keys())
            QCOMPARE(report["counters"][name].toInteger(), expected["counters"][name].toInteger());
        const QJsonArray maps = report["maps"].toArray();
        QCOMPARE(maps.size(), expected["maps"].toArray().size());
        for (const QJsonValue map : expected["maps"].toArray())
            QVERIFY2(maps.contains(map), QJsonDocument(maps).toJson(QJsonDocument::Compact));
    }

private slots:
    void matchesHadoop_data() { addCases(); }
    void matchesHadoop() { checkCase(false); }
    void matchesHadoopInJava_data()
    {
        SKIP_WITHOUT_JAVA();
        addCases();
    }
    void matchesHadoopInJava() { checkCase(true); }
};

QTEST_GUILESS_MAIN(TestConformance)
#include "tst_conformance.moc"
