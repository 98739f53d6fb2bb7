#include "tests/support/window_rig.h"

#include <QtWidgets>

using namespace engine;

class TestKeptWork : public QObject {
    Q_OBJECT

private slots:
    void init() { m_data.emplace(); }

    void editsComeBackAfterARestart()
    {
        Job edited;
        {
            WindowRig rig("departments", m_data->path());
            rig.click("reducers6");
            rig.clickTab("editors", 1);
            rig.retype("input", "SMITH", "SMYTH");
            edited = rig.session().job();
            rig.desk().open("word-count");
            rig.desk().open("departments");
        }
        WindowRig rig("", m_data->path());
        QVERIFY(rig.session().job() == edited);
        rig.click("reset");
        QVERIFY(rig.session().job() == rig.desk().lesson()->job);
    }

    /// A copy of the folder taken while the window is open is what a kill would leave.
    void editsSurviveAKill()
    {
        WindowRig rig("word-count", m_data->path());
        rig.retype("code", "let total = 0", "let total = 100");
        QTRY_VERIFY(
            readFolder(m_data->path()).value("drafts/word-count.shuffle").contains("total = 100"));
        const QTemporaryDir afterKill;
        Files files = readFolder(m_data->path());
        files["drafts/word-count.shuffle.lock"].replace(
            QByteArray::number(QCoreApplication::applicationPid()), "999999999");
        for (const QString& name : files.keys())
            writeFile(afterKill.filePath(name), files[name]);
        WindowRig restarted("", afterKill.path());
        QVERIFY_CONTAINS(restarted.text("code"), "total = 100");
        restarted.click("reducers6");
        restarted.desk().flush();
        QVERIFY(restarted.desk().keptWork().empty());
    }

    void twoWindowsKeepBothTheirWork()
    {
        {
            WindowRig first("word-count", m_data->path());
            WindowRig second("word-count", m_data->path());
            first.click("reducers3");
            second.click("reducers6");
        }
        WindowRig rig("word-count", m_data->path());
        QVERIFY_CONTAINS(rig.text("code"), "setNumReduceTasks(3)");
        rig.choose("menu", {"Your jobs", rig.desk().title()});
        QVERIFY_CONTAINS(rig.text("code"), "setNumReduceTasks(6)");
    }

    void workFileHoldsJobInputSettingsAndPosition()
    {
        const QString path = m_data->filePath("<b>%1 作业.shuffle");
        WindowRig author("map-join");
        author.press(Qt::Key_Right, 4);
        Job job = author.session().job();
        const QString big = writeFile(m_data->filePath("big.txt"),
                                      QStringEncoder("UTF-16LE", QStringConverter::Flag::WriteBom)
                                          .encode(QString(job.inputs.front().content)));
        job.inputs.push_back({.name = "big.txt", .path = big});
        job.inputs.push_back(
            {.name = "marked.txt", .content = "\xEF\xBB\xBF" + job.inputs.front().content});
        author.session().edit(job, ui::Session::Rerun::Now);
        author.settle();
        QVERIFY(author.desk().saveAs(path));
        QFile::remove(big);

        WindowRig reader("word-count");
        reader.drop({path});
        QCOMPARE(reader.desk().title(), "<b>%1 作业");
        QCOMPARE(reader.output(), author.output());
        QCOMPARE(reader.text("caption"), author.text("caption"));
        const QByteArray saved = readFile(path);
        reader.click("reducers2");
        reader.desk().flush();
        QCOMPARE(readFile(path), saved);
    }

    void opensVersion1()
    {
        WindowRig rig(testsFolder() + "/ui/version-1.shuffle");
        QCOMPARE(rig.output().values().join(), "a\t2\nb\t0\n张\t0\n");
        QCOMPARE(rig.player().momentName().text(), "map 0 write 2");
    }

    void badFileGetsAMessageAndIsLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const QByteArray good = readFile(testsFolder() + "/ui/version-1.shuffle");
        QTest::newRow("cut short") << good.left(90) << "damaged";
        QTest::newRow("not JSON") << QByteArray("\0\xFF", 2) << "damaged";
        QTest::newRow("newer") << QByteArray(good).replace("\"version\": 1", "\"version\": 99")
                               << "newer version";
        QTest::newRow("bad content") << QByteArray(good).replace("//4gXw==", "!") << "damaged";
    }

    void badFileGetsAMessageAndIsLeftAlone()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QString draft = writeFile(m_data->filePath("drafts/word-count.shuffle"), content);
        writeFile(m_data->filePath("preferences.ini"),
                  "[General\nopen=\xFF\0geometry=@ByteArray(x");
        {
            WindowRig rig("", m_data->path());
            QVERIFY_CONTAINS(rig.takeMessage(), message);
            rig.click("reducers3");
            rig.drop({draft});
            QVERIFY_CONTAINS(rig.takeMessage(), message);
            QVERIFY(!rig.desk().saveAs(draft));
        }
        QCOMPARE(readFile(draft), content);
        WindowRig rig("word-count", m_data->path());
        QVERIFY_CONTAINS(rig.text("code"), "setNumReduceTasks(3)");
    }

    void workFileCannotNameTheUsersFiles()
    {
        const QByteArray file
            = readFile(testsFolder() + "/ui/version-1.shuffle").replace("\"text\"", "\"path\"");
        WindowRig rig("word-count");
        rig.drop({writeFile(m_data->filePath("sly.shuffle"), file)});
        QVERIFY_CONTAINS(rig.takeMessage(), "not a work file");
    }

    void savedJobThatLoopsDoesNotStopTheStart()
    {
        {
            WindowRig rig("word-count", m_data->path());
            rig.session().editCode("for (;;);", ui::Session::Rerun::AfterPause);
        }
        ui::Desk desk(programPath(), m_data->path());
        ui::MainWindow window(desk);
        desk.resume();
        window.show();
        QTRY_VERIFY(window.findChild<QWidget*>("stop")->isVisible());
        QTest::mouseClick(window.findChild<QWidget*>("reset"), Qt::LeftButton);
        QTRY_VERIFY(desk.session().isCurrent());
    }

private:
    std::optional<QTemporaryDir> m_data;
};

QTEST_MAIN(TestKeptWork)
#include "tst_kept_work.moc"
