#include "engine/system/files.h"
#include "engine/system/scratch_folder.h"
#include "tests/support/call.h"
#include "tests/support/java.h"

#include <QStringEncoder>

using namespace engine;

/// What a student on Windows types and saves.
class TestWindows : public QObject {
    Q_OBJECT

private slots:
    void expandsWildcards_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("marked");
        QTest::newRow("a folder's files") << R"("handed in\*.js")"
                                          << R"(handed in\[1] 张三.js|handed in\ann.js)";
        QTest::newRow("two levels") << R"("handed in\*\job.js")"
                                    << R"(handed in\bo\job.js)";
        QTest::newRow("a bracket") << R"("handed in\[1]*")"
                                   << R"(handed in\[1] 张三.js)";
        QTest::newRow("one letter") << R"("handed in/a?n.js")"
                                    << "handed in/ann.js";
    }
    void expandsWildcards()
    {
        QFETCH(QString, pattern);
        Call call;
        for (const QString name :
             {"ann.js", "[1] 张三.js", "bo/job.js", "cy/notes.txt", ".hidden.js"})
            call.write("handed in/" + name, readFile(":/course/word-count/solution.js"));
        QCOMPARE(call.run("check word-count " + pattern), 0);
        QTEST(call.out.remove("PASS\t").trimmed().replace(u'\n', u'|'), "marked");
    }

    void runsGbkJavaFromPathsWithDrivesAndChinese()
    {
        SKIP_WITHOUT_JAVA();
        Call call;
        const auto native = [&](const QString& name) {
            return u'"' + QDir::toNativeSeparators(call.path(name)) + u'"';
        };
        const auto gbk
            = [](const QString& text) -> QByteArray { return QStringEncoder("GBK").encode(text); };
        makeFolder(call.path("临时 文件"));
        call.setVariable("TMP", call.path("临时 文件"));
        call.write("作业 一/Homework.java",
                   gbk(javaMapping("c.write(v, new Text(String.format(\"次%n\")));")));
        call.write("数据 集/甲.txt", gbk("张三\r\n"));
        QCOMPARE(call.run("run " + native("作业 一") + u' ' + native("数据 集\\") + u' '
                          + native("结 果") + " --encoding GBK -D shufflescope.input.encoding=GBK"),
                 0);
        QCOMPARE(readFile(call.path("结 果/part-r-00000")), "张三\t次\n\n");
        QVERIFY(QDir(call.path("临时 文件")).isEmpty());
    }

    void namesADriveThatIsNotThere()
    {
        Call call;
        QCOMPARE(call.run(R"(run job.js in.txt Q:\out)"), 1);
        QVERIFY_CONTAINS(call.err, "Cannot create the folder Q:");
    }

    void aFileThatIsStillOpenKeepsItsFolderFromBeingEmpty()
    {
        const ScratchFolder folder;
        QFile open(writeFile(folder.filePath("work/open.txt"), "x"));
        QVERIFY(open.open(QIODevice::ReadOnly));
        QVERIFY(!emptyFolder(folder.filePath("work")));
        open.close();
        QVERIFY(open.setPermissions(QFile::ReadOwner));
        QVERIFY(emptyFolder(folder.filePath("work")));
    }
};

QTEST_GUILESS_MAIN(TestWindows)
#include "tst_windows.moc"
