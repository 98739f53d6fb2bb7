#include "tests/support/python.h"
#include "tests/support/stepping.h"

#include <QtWidgets>

using namespace engine;

class TestPythonWindow : public QObject {
    Q_OBJECT

    /// Drops mapper.py and reducer.py on the window.
    static void dropScripts(WindowRig& rig, const QTemporaryDir& folder,
                            const QString& mapper = wordsScript())
    {
        rig.drop({writeFile(folder.filePath("reducer.py"), sumScript().toUtf8()),
                  writeFile(folder.filePath("mapper.py"), mapper.toUtf8())});
        rig.agreeIfAsked();
    }

    static QString listingOf(WindowRig& rig) { return rig.session().job().program.listing(); }

private slots:
    void homeworkIsOpenedSteeredAndSaved()
    {
        const QTemporaryDir folder;
        WindowRig rig("word-count");
        dropScripts(rig, folder);
        QVERIFY(rig.output().values().join().contains("river\t"));
        rig.click("reducers3");
        QVERIFY_CONTAINS(listingOf(rig), "-D mapreduce.job.reduces=3");
        QVERIFY(rig.output().contains("part-00002"));
        rig.click("combiner");
        QVERIFY_CONTAINS(listingOf(rig), "-combiner");
        rig.click("compareCombiner");
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("compareVerdict").contains("the same lines"), 60'000);

        const Files output = rig.output();
        QVERIFY(rig.document().saveAs(folder.filePath("work.shuffle")));
        QVERIFY(QFile::remove(folder.filePath("mapper.py")));
        WindowRig later(folder.filePath("work.shuffle"));
        later.agreeIfAsked();
        QCOMPARE(later.output(), output);
    }

    void aPastedCommandTakesOver()
    {
        const QTemporaryDir folder;
        WindowRig rig("word-count");
        dropScripts(rig, folder);
        rig.choose("codeMenu", {"Paste a Streaming command"});
        auto* dialog = rig.window().findChild<QInputDialog*>();
        dialog->setTextValue("hadoop jar /opt/hadoop-streaming-3.4.2.jar \\\n -file ~/mapper.py "
                             "-mapper 'python mapper.py' -reducer NONE -input /in -output /out");
        dialog->accept();
        rig.settle();
        QCOMPARE(rig.session().shown()->outcome.jobs.back().counters[Counter::ReduceInputRecords],
                 0);
        QVERIFY(rig.output()["part-00000"].contains("\t1\n"));
    }

    void aTracebackLeadsToItsLine()
    {
        const QTemporaryDir folder;
        WindowRig rig("word-count");
        dropScripts(rig, folder);
        rig.retype("code", "word, 1", "word, 'x'");
        QVERIFY_CONTAINS(rig.text("status"), "ValueError");
        QVERIFY_CONTAINS(rig.text("status"), "On the input line");
        rig.clickLink("status", "reducer.py, line 9");
        QVERIFY_CONTAINS(rig.text("code"), "total += int(count)");
    }

    void theReducerIsSteppedAcrossABorder()
    {
        const QTemporaryDir folder;
        WindowRig rig("word-count");
        dropScripts(rig, folder);
        rig.player().goTo(*MomentName::parse("reduce 0 group 2"));
        QVERIFY_CONTAINS(rig.text("caption"), "the script must compare the keys itself");
        rig.player().goTo(*MomentName::parse("reduce 0 output 1"));
        QVERIFY_CONTAINS(rig.text("caption"), "is over, so reducer.py prints");
        const Timeline& timeline = *rig.player().timeline();
        const RecordRef pair = timeline.event(timeline.focus(rig.player().step())).record;
        const QString key = timeline.trace().keyText(pair);
        rig.player().follow(pair);
        rig.clickLink("record", "Step through the call");
        settleSteps(rig);
        for (int clicks = 0; clicks < 30 && !steppedLine(rig).startsWith("print"); ++clicks) {
            rig.click("nextLine");
            settleSteps(rig);
        }
        QCOMPARE(variable(rig, "current"), u'\'' + key + u'\'');
        QVERIFY(variable(rig, "key") != variable(rig, "current"));
    }

    void theTrailSaysWhatCannotBeKnown()
    {
        const QTemporaryDir folder;
        WindowRig rig("word-count");
        dropScripts(rig, folder, wordsScript().replace("sys.stdin", "sys.stdin.readlines()"));
        rig.player().goTo(*MomentName::parse("map 0 write 2"));
        const Timeline& timeline = *rig.player().timeline();
        rig.player().follow(timeline.event(timeline.focus(rig.player().step())).record);
        QVERIFY_CONTAINS(rig.text("record"), "cannot be known which line");
    }

    void theStreamingLessonIsSolved()
    {
        WindowRig rig("streaming");
        rig.clickTab("parts", 2);
        rig.click("check");
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("verdict").contains("Check 1"), 60'000);
        while (rig.find("hint")->isVisible())
            rig.click("hint");
        rig.click("useSolution");
        rig.click("check");
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("verdict").contains("Solved"), 60'000);
    }
};

QTEST_MAIN(TestPythonWindow)
#include "tst_python_window.moc"
