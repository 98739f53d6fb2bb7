#include "tests/support/java.h"
#include "tests/support/stepping.h"
#include "ui/editor/code_editor.h"
#include "ui/stage/stage_view.h"

#include <QtWidgets>

using namespace engine;

namespace {

void startJob(WindowRig& rig, const QString& language, const QString& title)
{
    rig.choose("menu", {"Write jobs in", language});

    rig.choose("menu", {"New job", title});
    rig.agreeIfAsked();
}

int lineWith(WindowRig& rig, const QString& editor, const QString& text)
{
    const QString all = rig.text(editor);
    return static_cast<int>(all.left(all.indexOf(text)).count(u'\n'));
}

void clickMargin(WindowRig& rig, const QString& name, const QString& text)
{
    auto* editor = rig.find<QsciScintilla>(name);
    const int line = lineWith(rig, name, text);
    editor->ensureLineVisible(line);
    editor->setCursorPosition(line, 0);
    const auto y = editor->SendScintilla(QsciScintilla::SCI_POINTYFROMPOSITION, 0UL,
                                         long{editor->positionFromLineIndex(line, 0)});
    QTest::mouseClick(editor->viewport(), Qt::LeftButton, {},
                      {editor->marginWidth(0) - 3, static_cast<int>(y) + 6});
    settleSteps(rig);
}

QString marginText(WindowRig& rig, const QString& text)
{
    std::array<char, 32> count{};
    rig.find<QsciScintilla>("code")->SendScintilla(
        QsciScintilla::SCI_MARGINGETTEXT, static_cast<unsigned long>(lineWith(rig, "code", text)),
        static_cast<void*>(count.data()));
    return QString::fromUtf8(count.data());
}

} // namespace

class TestOwnJob : public QObject {
    Q_OBJECT

    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"JavaScript", "Java"})
            QTest::newRow(language) << language;
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_JAVA(); }

    void aDroppedRowLeadsToItsLine_data() { addLanguages(); }
    void aDroppedRowLeadsToItsLine()
    {
        QFETCH(QString, language);
        WindowRig rig("word-count", {}, {1366, 768});
        startJob(rig, language, "Blank");
        rig.clickTab("editors", 1);
        rig.enter("input", {},
                  "Oslo,tea,3\n\"Portland, OR\",jam,5\nLima,tea,4\n\"Paris, TX\",tea,1\n");
        QVERIFY(!rig.find("silentLines")->isVisible());
        rig.clickTab("editors", 0);
        rig.enter(
            "code", "context.write(line,",
            (language == "Java" ? "String[] cells = line.toString()" : "const cells = line")
                + QString(".split(\",\");\nif (cells.length != 3)\nreturn;\ncontext.write(line,"));

        rig.clickTab("editors", 1);
        QVERIFY_CONTAINS(rig.text("silentLines"), "nothing for 2 of 4 lines");
        clickMargin(rig, "input", "Paris");
        QCOMPARE(steppedLine(rig), "return;");
        QVERIFY_CONTAINS(rig.text("stepPlace"), "and wrote nothing");
        QVERIFY_CONTAINS(variable(rig, "cells"),
                         "(4) [\"\\\"Paris\", \" TX\\\"\", \"tea\", \"1\"]");
        QCOMPARE(marginText(rig, "return;"), "2×");

        rig.click("previousLine");
        QCOMPARE(steppedLine(rig), "if (cells.length != 3)");
        rig.click("previousLine");
        QCOMPARE(variable(rig, "cells"), "");
        rig.click("previousLine"); // Into the call before, at its end.
        settleSteps(rig);
        QVERIFY_CONTAINS(variable(rig, "line"), "Lima");
    }

    void aWriteLandsOnTheStage_data() { addLanguages(); }
    void aWriteLandsOnTheStage()
    {
        QFETCH(QString, language);
        WindowRig rig("word-count");
        startJob(rig, language, "Count");
        rig.player().goTo(*MomentName::parse("reduce 0 output 2"));
        rig.player().follow(rig.player()
                                .timeline()
                                ->event(rig.player().timeline()->focus(rig.player().step()))
                                .record);
        rig.clickLink("record", "Step through the call");
        settleSteps(rig);
        QVERIFY_CONTAINS(steppedLine(rig), "total = 0");
        rig.window().activateWindow(); // A menu has been open.
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        for (int presses = 0; presses < 20 && !steppedLine(rig).contains("write"); ++presses)
            rig.press(Qt::Key_F8);
        QCOMPARE(variable(rig, "total"), "3");
        QCOMPARE(rig.player().momentName().text(), "reduce 0 value 5");
        rig.press(Qt::Key_F8);
        QCOMPARE(rig.player().momentName().text(), "reduce 0 output 2");
        rig.clickTab("inspectors", 2); // The same call again, which is recorded already.
        rig.clickLink("record", "Step through the call");
        QVERIFY_CONTAINS(rig.text("stepPlace"), "Step 1 of");
        QCOMPARE(variable(rig, "total"), "");
    }

    void playbackStopsWhereverALineRuns_data() { addLanguages(); }
    void playbackStopsWhereverALineRuns()
    {
        QFETCH(QString, language);
        WindowRig rig("word-count");
        startJob(rig, language, "Map-only");
        clickMargin(rig, "code", "dropped");
        rig.player().seekStep(0);
        rig.player().setSpeed(ui::Player::fastest);
        QStringList stops;
        while (rig.player().step() < rig.player().lastReachableStep() && stops.size() < 5) {
            rig.click("play");
            QTRY_VERIFY_WITH_TIMEOUT(!rig.player().isPlaying(), 30'000);
            settleSteps(rig);
            if (steppedLine(rig).contains("dropped"))
                stops << variable(rig, "line").section(u'"', 1, 1);
        }
        QCOMPARE(stops.join(u' '), "east,tea,7 south,salt,4 north,salt,9");
    }

    void aStopOnAHeaderCountsForTheLineAfter()
    {
        WindowRig rig("word-count");
        startJob(rig, "JavaScript", "Count");
        clickMargin(rig, "code", "function reduce");
        rig.click("play");
        QTRY_COMPARE_WITH_TIMEOUT(steppedLine(rig), "let total = 0;", 30'000);
    }

    void searchFindsAnyText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("found");
        QTest::newRow("a line") << "h,salt,4"
                                << "line 5 south,salt,4";
        QTest::newRow("a value") << "RICE"
                                 << "map 0 (";
        QTest::newRow("output") << "rice,tea,s"
                                << "part-r-00000 north";
    }
    void searchFindsAnyText()
    {
        QFETCH(QString, text);
        QFETCH(QString, found);
        WindowRig rig("word-count");
        startJob(rig, "JavaScript", "Secondary");
        rig.clickTab("inspectors", 2);
        QTest::keyClicks(rig.find("keySearch"), text);
        QVERIFY_CONTAINS(rig.text("record"), found);
    }

    void theEditorIsFitForJava()
    {
        WindowRig rig("word-count", {}, {1366, 768});
        startJob(rig, "Java", "Top");
        auto* editor = rig.find<ui::CodeEditor>("code");
        QVERIFY2(
            editor->SendScintilla(QsciScintilla::SCI_LINESONSCREEN) >= 30,
            qPrintable(QString::number(editor->SendScintilla(QsciScintilla::SCI_LINESONSCREEN))));
        QCOMPARE(editor->wrapMode(), QsciScintilla::WrapNone);
        QCOMPARE(editor->SendScintilla(QsciScintilla::SCI_GETLINEVISIBLE, 3), 0);

        rig.retype("code", "import java.util.*;", " ");
        QVERIFY(rig.text("status").count("cannot find symbol") >= 4);
        rig.clickLink("status", "Add the missing imports");
        QVERIFY_CONTAINS(rig.text("code"), "import java.util.TreeMap;");
        QVERIFY_CONTAINS(rig.text("status"), "Up to date");

        rig.window().move(-700, -300); // The list opens only where there is a screen.
        editor->setFocus();
        editor->findFirst("setJarByClass", false, true, false, true, true, 0, 0);
        QTest::keyClicks(editor, "setCombi");
        QVERIFY(editor->isListActive());
        QTest::keyClick(editor, Qt::Key_Return);
        QVERIFY_CONTAINS(rig.text("code"), "job.setCombinerClass(TopThree");
    }

    void aPageShowsItsCode_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<int>("page");
        QTest::addColumn<QString>("text");
        QTest::newRow("a header on two lines") << "output-format" << 1 << "getRecordWriter(";
        QTest::newRow("the end") << "average" << 6 << "waitForCompletion";
        QTest::newRow("a text") << "secondary-sort" << 2 << "compareTo(";
        QTest::newRow("an exercise") << "buffer" << 10 << "waitForCompletion";
    }
    void aPageShowsItsCode()
    {
        QFETCH(QString, lesson);
        QFETCH(int, page);
        QFETCH(QString, text);
        WindowRig rig(lesson, {}, {1366, 768});
        rig.clickTab("codeLanguage", 1);
        rig.course().turnTo(page);
        rig.settle();
        const auto* editor = rig.find<QsciScintilla>("code");
        const long row = editor->SendScintilla(QsciScintilla::SCI_VISIBLEFROMDOCLINE,
                                               lineWith(rig, "code", text))
            - editor->firstVisibleLine();
        QVERIFY2(row >= 0 && row < editor->SendScintilla(QsciScintilla::SCI_LINESONSCREEN),
                 qPrintable(QString::number(row)));
    }

    void aQuietLessonWarnsOnceItIsChanged()
    {
        WindowRig rig("object-reuse");
        QVERIFY_CONTAINS(rig.text("status"), "Up to date");
        rig.retype("code", "const best", "let best");
        QVERIFY_CONTAINS(rig.text("status"), "keeps runner without a copy");
    }

    void aPastedListingBecomesItsFiles_data()
    {
        QTest::addColumn<QString>("heading");
        QTest::newRow("the first has no heading") << "";
        QTest::newRow("each has one") << "//// Homework.java\n";
    }
    void aPastedListingBecomesItsFiles()
    {
        QFETCH(QString, heading);
        WindowRig rig("word-count");
        startJob(rig, "Java", "Blank");
        const QString driver = javaMapping("c.write(v, new Text(Names.first));");
        rig.enter("code", {},
                  heading + driver
                      + "//// Names.java\nclass Names { static final String first = \"a\"; }\n");
        QCOMPARE(rig.text("code"), driver);
        rig.retype("code", "Names.first", "Names.first + 1");
        QCOMPARE(rig.find<QTabBar>("codeFiles")->count(), 2);
        QVERIFY_CONTAINS(rig.output()["part-r-00000"], "\ta1\n");

        rig.clickTab("codeFiles", 1);
        rig.choose("codeMenu", {"Take this file out"});
        QVERIFY_CONTAINS(rig.text("status"), "Names");
        whenDialogOpens([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Names");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        rig.choose("codeMenu", {"Add a file"});
        QTRY_COMPARE(rig.find<QTabBar>("codeFiles")->currentIndex(), 1);
        rig.enter("code", {}, "class Names { static final String first = \"b\"; }");
        QVERIFY_CONTAINS(rig.output()["part-r-00000"], "\tb1\n");
    }

    void pastedJavaIsRecognised()
    {
        WindowRig rig("word-count");
        startJob(rig, "JavaScript", "Blank");
        rig.enter("code", {}, templateOf(*languageNamed("java"), "Count").program.listing());
        rig.clickLink("status", "Run it as Java");
        rig.agreeIfAsked();
        QCOMPARE(rig.output()["part-r-00000"], "east\t2\nnorth\t3\nsouth\t3\n");
    }

    void anEarlierRunThatFailedIsNotCalledGood()
    {
        WindowRig rig("word-count");
        startJob(rig, "JavaScript", "Blank");
        rig.retype("code", "line, 1", "line, x");
        rig.retype("code", "line, x", "line x");
        QVERIFY_CONTAINS(rig.stage().notice(), "which failed");
    }

    void filesHaveTabsAndFollowAnIde()
    {
        const QTemporaryDir folder;
        const QTemporaryDir data;
        const QString driver = writeFile(
            folder.filePath("Homework.java"),
            javaMapping("c.write(v, new Text(Names.first() + Names.last()));").toUtf8());
        const QByteArray names = "class Names {\r\n  static String first() { return \"a\"; "
                                 "}\r\n\r\n  static String last() { return \"b\"; }\r\n}\r\n";
        const QString helper = writeFile(folder.filePath("Names.java"), names);
        {
            WindowRig rig("word-count", data.path());
            QVERIFY(rig.state().open(driver));
            rig.agreeIfAsked();
            rig.settle();
            QVERIFY(!rig.find("saveToFiles")->isEnabled());
            rig.clickTab("codeFiles", 1);
            QVERIFY(rig.text("code").startsWith("class Names"));
            rig.retype("code", "\"a\"", "\"ours \"");
            QCOMPARE(readFile(helper), names);
        }
        writeFile(helper, QByteArray(names).replace("\"b\"", "\"theirs\""));
        WindowRig rig({}, data.path());
        QTRY_VERIFY(rig.session().job().program.listing().contains("theirs"));
        rig.settle();
        QVERIFY_CONTAINS(rig.output()["part-r-00000"], "\tours theirs\n");
        rig.click("reset");
        QVERIFY_CONTAINS(rig.output()["part-r-00000"], "\tatheirs\n");
        rig.click("reset");
        rig.click("saveToFiles");
        QCOMPARE(readFile(helper),
                 QByteArray(names).replace("\"a\"", "\"ours \"").replace("\"b\"", "\"theirs\""));
        QVERIFY(!rig.find("saveToFiles")->isEnabled());
    }
};

QTEST_MAIN(TestOwnJob)
#include "tst_own_job.moc"
