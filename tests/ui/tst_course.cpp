#include "engine/system/locale.h"
#include "lessons/figures.h"
#include "tests/support/window_rig.h"

#include <QtWidgets>

namespace {

QString rightAnswer(WindowRig& rig)
{
    return *lessons::figureOf(*rig.player().timeline(),
                              rig.course().lesson()->pages[rig.course().page()].question->figure);
}

void answer(WindowRig& rig, bool rightly)
{
    const QString right = rightAnswer(rig);
    const QList<QRadioButton*> choices = rig.find("question")->findChildren<QRadioButton*>();
    if (choices.isEmpty()) {
        rig.find<QLineEdit>("typedAnswer")->insert(rightly ? right : "wrong");
    } else {
        auto* choice = *std::ranges::find(choices, rightly, [&](const QRadioButton* each) {
            return each->property("choice") == right;
        });
        QTest::mouseClick(choice, Qt::LeftButton, {}, {14, choice->height() / 2});
    }
    rig.click("answer");
}

} // namespace

class TestCourse : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { engine::useLocale("en"); }

    void everyPageWorksInTheWindow_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("language");
        for (const QString& id : lessons::courseOrder()) {
            for (const QString& language : engine::locales()) {
                if (id != "real-size") // tst_lessons runs it; here it would only take long.
                    QTest::newRow(qPrintable(id + ", " + language)) << id << language;
            }
        }
    }

    void everyPageWorksInTheWindow()
    {
        QFETCH(QString, id);
        QFETCH(QString, language);
        engine::useLocale(language);
        WindowRig rig(id);
        for (const lessons::Page& page : rig.course().lesson()->pages) {
            QCOMPARE(rig.player().step(), page.moment.findIn(*rig.player().timeline())->step);
            QVERIFY2(!rig.text("pageText").contains(QRegularExpression(R"(\{\{|\*\*|\]\()")),
                     qPrintable(rig.text("pageText")));
            if (page.question) {
                answer(rig, true);
                QVERIFY2(rig.text("mark").startsWith(u'✓'), qPrintable(page.id));
            }
            rig.click("nextPage");
        }
        QVERIFY(rig.find("check")->isVisible());
    }

    void questionHidesWhatComesAndMarksFromTheRun()
    {
        WindowRig rig("");
        QCOMPARE(rig.course().lesson()->id, "word-count");
        rig.clickTab("parts", 1);
        const int asked = rig.player().step();
        rig.click("end");
        QCOMPARE(rig.player().step(), asked);
        QVERIFY(!rig.find("plot")->isVisible());
        QCOMPARE(rig.find<QTreeWidget>("outputFiles")->topLevelItemCount(), 0);

        rig.clickTab("editors", 1);
        rig.enter("input", "", QString("rain falls\n").repeated(9));
        QCOMPARE(rightAnswer(rig), "9");
        answer(rig, false);
        QVERIFY_CONTAINS(rig.text("mark"), "but it is 9");
        QVERIFY(rig.player().isPlaying());
        QVERIFY(rig.find("plot")->isVisible());
    }

    void exerciseShowsTheDifferenceThenPassesAndIsRemembered()
    {
        const QTemporaryDir data;
        {
            WindowRig rig("word-count", data.path());
            rig.clickTab("parts", 2);
            rig.click("check");
            QTRY_VERIFY(rig.text("verdict").contains("should not be there"));
            rig.clickLink("verdict", "Show me");
            QVERIFY_CONTAINS(rig.player().momentName().text(), "output");
            rig.click("hint");
            QVERIFY(rig.text("help").contains("Hint 1") && !rig.text("help").contains("Hint 2"));
            while (rig.find("hint")->isVisible())
                rig.click("hint");
            rig.click("useSolution");
            rig.click("check");
            QTRY_VERIFY(rig.text("verdict").contains("Solved"));
            rig.click("nextPage");
        }
        WindowRig rig("", data.path());
        QCOMPARE(rig.course().lesson()->id, "splits");
        rig.click("course");
        QVERIFY_CONTAINS(rig.find<QTreeWidget>("lessons")->topLevelItem(0)->text(3), "Solved");
    }

    void instructorCanSkipTheQuestions()
    {
        WindowRig rig("buffer");
        rig.choose("menu", {"Ask the lessons"});
        while (!rig.course().isAtExercise()) {
            QVERIFY(!rig.player().hasHorizon());
            rig.click("nextPage");
        }
    }

    void termLeadsToTheGlossary()
    {
        WindowRig rig("departments");
        rig.clickLink("pageText", "partitioner");
        QVERIFY(QApplication::activePopupWidget() != nullptr
                && QApplication::activePopupWidget()->inherits("QWhatsThat"));
        QWhatsThis::hideText();
    }

    void languageChangesWhileRunning()
    {
        WindowRig rig("average");
        rig.press(Qt::Key_S);
        const int step = rig.player().step();
        rig.choose("menu", {"Language", "简体中文"});
        QCOMPARE(rig.player().step(), step);
        QVERIFY_CONTAINS(rig.text("caption"), "溢写");
        QVERIFY_CONTAINS(rig.text("status"), "使用 Combiner 时");
        rig.retype("code", "job.setMapper(map", "job.setMapper(1");
        QVERIFY_CONTAINS(rig.text("status"), "需要一个普通函数");
    }
};

QTEST_MAIN(TestCourse)
#include "tst_course.moc"
