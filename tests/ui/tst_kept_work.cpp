#include "engine/system/file_names.h"
#include "engine/system/locale.h"
#include "tests/support/full_disk.h"
#include "tests/support/java.h"
#include "tests/support/window_rig.h"
#include "ui/editor/text_editor.h"

#include <QMessageBox>
#include <QProcess>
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
            rig.state().open("word-count");
            rig.state().open("departments");
        }
        WindowRig rig("", m_data->path());
        QVERIFY(rig.session().job() == edited);
        rig.click("reset");
        QVERIFY(rig.session().job() == rig.course().lesson()->job);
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
        restarted.state().flush();
        QVERIFY(restarted.document().autosave().list().empty());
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
        rig.choose("menu", {"Your jobs", rig.course().title()});
        QVERIFY_CONTAINS(rig.text("code"), "setNumReduceTasks(6)");
    }

    void workFileHoldsJobInputSettingsAndPosition()
    {
        const QString title = allowedFileName("<b>%1 作业");
        const QString path = m_data->filePath(title + ".shuffle");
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
        QVERIFY(author.document().saveAs(path));
        QFile::remove(big);

        WindowRig reader("word-count");
        reader.drop({path});
        QCOMPARE(reader.course().title(), title);
        QCOMPARE(reader.output(), author.output());
        QCOMPARE(reader.text("caption"), author.text("caption"));
        const QByteArray saved = readFile(path);
        reader.click("reducers2");
        reader.state().flush();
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
        const QString handedIn = writeFile(m_data->filePath("handed-in.shuffle"), content);
        writeFile(m_data->filePath("preferences.ini"),
                  "[General\nopen=\xFF\0geometry=@ByteArray(x");
        {
            WindowRig rig("", m_data->path());
            QVERIFY_CONTAINS(rig.takeMessage(), message);
            rig.click("reducers3");
            rig.drop({handedIn});
            QVERIFY_CONTAINS(rig.takeMessage(), message);
            QVERIFY(!rig.document().saveAs(handedIn));
        }
        QCOMPARE(readFile(handedIn), content);
        // A newer release still needs its draft where it is.
        QCOMPARE(readFile(message == "damaged" ? draft + ".damaged" : draft), content);
        WindowRig rig("word-count", m_data->path());
        QVERIFY_CONTAINS(rig.text("code"), "setNumReduceTasks(3)");
        QVERIFY(rig.window().findChild<QMessageBox*>() == nullptr);
    }

    void workGoesOnFromTheCopyBesideADamagedDraft()
    {
        writeFile(m_data->filePath("drafts/word-count.shuffle"), "");
        writeFile(m_data->filePath("drafts/word-count+2.shuffle"),
                  readFile(testsFolder() + "/ui/version-1.shuffle"));
        for (int start = 0; start < 2; ++start)
            QCOMPARE(WindowRig("word-count", m_data->path()).session().job().inputs.size(), 2);
    }

#ifdef Q_OS_LINUX
    void unsavedWorkIsKeptAndSaidAndSavedLater()
    {
        WindowRig rig("departments", m_data->path());
        rig.click("reducers2");
        QVERIFY(rig.state().flush());
        const Files saved = readFolder(m_data->path());
        std::optional<FullDisk> disk(m_data->path());

        rig.click("reducers6");
        rig.clickTab("parts", 2);
        rig.retype("code", "function map", "function  map");
        rig.clickTab("parts", 0);
        QVERIFY_CONTAINS(rig.text("code"), "setNumReduceTasks(6)");
        rig.choose("menu", {"New job", "Count"});
        rig.click("reducers3");
        rig.state().open("departments");
        rig.clickTab("parts", 2);
        QVERIFY_CONTAINS(rig.text("code"), "function  map");
        QCOMPARE(rig.document().autosave().list().size(), 1);
        QVERIFY(rig.find("saveWarning")->isVisible());
        QVERIFY_CONTAINS(rig.text("saveProblem"), "No space left");
        for (const char* name : {"preferences.ini", "drafts/departments.shuffle"})
            QCOMPARE(readFile(m_data->filePath(name)), saved[name]);

        whenDialogOpens([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        QVERIFY(!rig.window().close());

        disk.reset();
        QTRY_VERIFY(!rig.find("saveWarning")->isVisible());
        QVERIFY(readFile(m_data->filePath("drafts/departments.shuffle"))
                    .contains("setNumReduceTasks(6)"));
        QVERIFY(readFile(m_data->filePath("drafts/departments.change.shuffle"))
                    .contains("function  map"));
        QVERIFY(rig.window().close());
    }
#endif

    void undoBringsBackTypedInputAfterDrops()
    {
        WindowRig rig("word-count");
        const QString original = rig.text("input");
        rig.clickTab("editors", 1);
        rig.enter("input", "", "my own words");
        rig.drop({writeFile(m_data->filePath("first.txt"), "one")});
        rig.drop({writeFile(m_data->filePath("second.txt"), "two")});
        rig.choose("menu", {"Theme", "Dark"});
        rig.click("undoFiles");
        QCOMPARE(rig.text("input"), "one");
        QTest::keyClick(rig.find("input"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.text("input"), "my own words");
        QTest::keyClick(rig.find("input"), Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(rig.text("input"), "one");
        for (int count = 0; count < 5; ++count)
            QTest::keyClick(rig.find("input"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.session().job().inputs.front().content, original);
    }

    void themeAndLanguageKeepHistoryHintsAndVerdicts()
    {
        const auto english = qScopeGuard([] { useLocale("en"); });
        WindowRig rig("word-count");
        rig.clickTab("parts", 2);
        const QString original = rig.text("code");
        rig.retype("code", "let total = 0", "let total = 7");
        rig.click("hint");
        rig.click("check");
        QTRY_VERIFY(rig.text("verdict").contains("Not yet"));
        const QString verdict = rig.text("verdict");

        rig.choose("menu", {"Theme", "Dark"});
        QCOMPARE(rig.text("verdict"), verdict);
        QVERIFY_CONTAINS(rig.text("help"), "Hint 1");
        rig.choose("menu", {"Language", "简体中文"});
        QTRY_VERIFY(rig.text("verdict").contains("输出"));
        QVERIFY_CONTAINS(rig.text("help"), "提示 1");

        while (rig.find<ui::TextEditor>("code")->isUndoAvailable())
            QTest::keyClick(rig.find("code"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.session().job().program.listing(), original);
        QVERIFY(!rig.find("verdict")->isVisible());
    }

#ifdef Q_OS_LINUX
    /// The position is otherwise saved only when the window closes.
    void terminationSavesAsClosingDoes()
    {
        const QString draft = writeFile(
            m_data->filePath("ShuffleScope/drafts/job-1.shuffle"),
            readFile(testsFolder() + "/ui/version-1.shuffle").insert(1, "\"stale\": 1,"));
        writeFile(m_data->filePath("ShuffleScope/preferences.ini"), "[General]\nopen=job-1\n");
        QProcess window;
        window.setEnvironment(QProcess::systemEnvironment() << "XDG_DATA_HOME=" + m_data->path());
        window.start(programPath(), {});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(draft + ".lock"), 30'000);
        window.terminate();
        QVERIFY(window.waitForFinished() && window.exitStatus() == QProcess::NormalExit);
        QVERIFY(readFile(draft).contains("map 0 write 2") && !readFile(draft).contains("stale"));
    }
#endif

    /// Release 0.2.0 wrote this folder, as its window was used.
    void opensTheDataFolderOfAnEarlierRelease()
    {
        const Files old = readFolder(testsFolder() + "/ui/data-0.2.0");
        for (const QString& name : old.keys())
            writeFile(m_data->filePath(name), old[name]);
        WindowRig rig("", m_data->path());
        QCOMPARE(rig.course().title(), "Count by key");
        QVERIFY_CONTAINS(rig.text("input"), "west,茶,5");
        QCOMPARE(rig.output().size(), 1 + 2);
        QCOMPARE(rig.window().theme().color(ui::Tone::Window),
                 ui::Theme("dark").color(ui::Tone::Window));
        QVERIFY(!rig.player().showsMotion());
        QVERIFY(rig.state().preferences().isDone("word-count", "change"));

        rig.state().open("departments");
        QCOMPARE(rig.course().language().traits().id, "java");
        QVERIFY(rig.course().isAtExercise());
        if (!lacksJava())
            QVERIFY_CONTAINS(rig.text("code"), "job.setNumReduceTasks(2);");
        rig.clickTab("codeLanguage", 0);
        QVERIFY_CONTAINS(rig.text("code"), "job.setNumReduceTasks(1);");
        rig.clickTab("parts", 0);
        QVERIFY_CONTAINS(rig.text("code"), "job.setNumReduceTasks(6);");
        rig.choose("menu", {"Your jobs", "Homework"});
        QCOMPARE(rig.session().job().program.placeOf(3).file, "Homework.java");
        QCOMPARE(rig.session().job().program.files.size(), 2);

        QVERIFY(rig.state().flush());
        for (const QString& name : old.keys().filter(".shuffle")) {
            const auto without = [](const QByteArray& draft) {
                return QString(draft).remove(QRegularExpression("\"position\".*"));
            };
            QCOMPARE(without(readFile(m_data->filePath(name))), without(old[name]));
        }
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
        ui::WindowState state(programPath(), m_data->path());
        ui::MainWindow window(state);
        state.resume();
        window.show();
        QTRY_VERIFY(window.findChild<QWidget*>("stop")->isVisible());
        QTest::mouseClick(window.findChild<QWidget*>("reset"), Qt::LeftButton);
        QTRY_VERIFY(state.session().isCurrent());
    }

private:
    std::optional<QTemporaryDir> m_data;
};

QTEST_MAIN(TestKeptWork)
#include "tst_kept_work.moc"
