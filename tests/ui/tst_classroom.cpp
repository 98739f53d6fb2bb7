#include "engine/system/locale.h"
#include "tests/support/window_rig.h"
#include "ui/editor/code_editor.h"
#include "ui/scene/caption.h"
#include "ui/scene/handout/counter_table.h"
#include "ui/scene/handout/slides.h"
#include "ui/stage/stage_view.h"

#include <QtTest>
#include <QtWidgets>
#ifdef SHUFFLESCOPE_HAS_DBUS
#include <QtDBus>
#endif

class TestClassroom : public QObject {
    Q_OBJECT

    static void pressWithControl(WindowRig& rig, Qt::Key key, Qt::KeyboardModifiers more = {})
    {
        QTest::keyClick(rig.window().focusWidget(), key, Qt::ControlModifier | more);
        rig.settle();
    }

    /// Answers the file dialog that the menu entry opens.
    static void saveThrough(WindowRig& rig, const QString& entry, const QString& path)
    {
        QTimer answer;
        answer.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>()->setText(path);
                QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
            }
        });
        answer.start(10);
        rig.choose("menu", {"Handouts", entry});
    }

    QTemporaryDir m_busFolder;
    QProcess m_bus;

private slots:
#ifdef SHUFFLESCOPE_HAS_DBUS
    /// A session bus of the test's own, on which it plays the desktop.
    void initTestCase()
    {
        const QString config = writeFile(
            m_busFolder.filePath("bus.conf"),
            "<busconfig><listen>unix:dir=" + m_busFolder.path().toUtf8()
                + "</listen><policy context='default'>"
                  "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
        m_bus.start("dbus-daemon", {"--config-file", config, "--print-address"});
        QVERIFY(m_bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_bus.readLine().trimmed());
    }

    void theThemeFollowsTheSystemUnlessChosen()
    {
        WindowRig rig("word-count");
        const auto isDark = [&](const char* name) {
            return rig.find(name)->grab().toImage().pixelColor(3, 40).lightness() < 100;
        };
        const auto tell = [&](unsigned scheme) {
            QSignalSpy changed(rig.window().findChild<ui::SystemTheme*>(),
                               &ui::SystemTheme::changed);
            QDBusConnection::connectToBus(qgetenv("DBUS_SESSION_BUS_ADDRESS"), "portal")
                .send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                 "org.freedesktop.portal.Settings",
                                                 "SettingChanged")
                      << "org.freedesktop.appearance"
                      << "color-scheme" << QVariant::fromValue(QDBusVariant(scheme)));
            QVERIFY(changed.wait());
            rig.settle();
        };
        QVERIFY(!isDark("code") && !isDark("plot"));
        tell(1);
        QVERIFY(isDark("code") && isDark("plot"));
        rig.choose("menu", {"Theme", "Light"});
        tell(2);
        tell(1);
        QVERIFY(!isDark("code") && !isDark("plot"));
    }
#endif

    void cleanup() { engine::useLocale("en"); }

    void presents()
    {
        WindowRig rig("word-count");
        const int usualCaption = rig.find("caption")->font().pixelSize();

        rig.press(Qt::Key_F5);
        QVERIFY(rig.window().isFullScreen());
        QVERIFY(!rig.find("code")->isVisible() && !rig.find("pageText")->isVisible());
        rig.window().resize(1280, 720);
        QTRY_VERIFY(rig.find("caption")->font().pixelSize() > usualCaption);

        // With the keyboard in the code, the clicker still steps.
        rig.press(Qt::Key_F10);
        rig.find("code")->setFocus();
        rig.press(Qt::Key_PageDown, 3);
        rig.press(Qt::Key_PageUp);
        QCOMPARE(rig.player().step(), 2);
        rig.retype("code", "word, 1", "word, 2");
        QVERIFY(rig.session().isCurrent()
                && rig.session().job().program.listing().contains("word, 2"));
        QVERIFY(!rig.find("pageText")->isVisible());

        rig.press(Qt::Key_Escape, 3); // The tip for `write`, the editor, the presentation.
        QVERIFY(!rig.window().isFullScreen());
        QVERIFY(rig.find("code")->isVisible() && rig.find("pageText")->isVisible());
    }

    void aQuestionComesUpWhilePresenting()
    {
        WindowRig rig("word-count");
        rig.press(Qt::Key_F5);
        while (!rig.player().hasHorizon()) {
            QVERIFY(!rig.find("pageText")->isVisible());
            pressWithControl(rig, Qt::Key_PageDown);
        }
        QVERIFY(rig.find("question")->isVisible());
    }

    void aComparisonIsCaptionedAndCopied()
    {
        WindowRig rig("average");
        const QString caption = rig.text("caption");
        rig.click("compareCombiner");
        QTRY_VERIFY(rig.text("caption").startsWith("The outputs differ"));
        pressWithControl(rig, Qt::Key_C, Qt::ShiftModifier);
        QVERIFY_CONTAINS(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml"),
                         "Without the combiner");
        rig.click("closeCompare");
        QCOMPARE(rig.text("caption"), caption);
    }

    void everyCaptionFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("presenting");
        for (const QString& language : engine::locales()) {
            QTest::newRow(qPrintable(language)) << language << false;
            QTest::newRow(qPrintable(language + ", presenting")) << language << true;
        }
    }
    void everyCaptionFits()
    {
        QFETCH(QString, language);
        QFETCH(bool, presenting);
        engine::useLocale(language);
        WindowRig rig("word-count");
        if (presenting)
            rig.press(Qt::Key_F5);
        rig.window().resize(1024, 768);
        for (const char* id :
             {"word-count", "departments", "merge", "committer", "secondary-sort"}) {
            rig.state().open(id);
            rig.settle();
            QCOMPARE(rig.window().size(), QSize(1024, 768));
            const QWidget* label = rig.find("caption");
            for (int step = 0; step < rig.player().timeline()->stepCount(); ++step) {
                const QString caption = ui::captionAt(*rig.player().timeline(), {{step}});
                QVERIFY2(label->fontMetrics()
                                 .boundingRect(label->rect(), Qt::TextWordWrap, caption)
                                 .height()
                             <= label->height(),
                         qPrintable(caption));
            }
        }
    }

    void oneZoomScalesEverythingAndIsKept()
    {
        const QTemporaryDir data;
        {
            WindowRig rig("word-count", data.path());
            rig.find("code")->setFocus();
            pressWithControl(rig, Qt::Key_Minus);
            QCOMPARE(qRound(100 * rig.find("code")->devicePixelRatioF()), 90);
            QCOMPARE(qRound(100 * rig.stage().devicePixelRatioF()), 90);
        }
        WindowRig rig("word-count", data.path());
        QCOMPARE(qRound(100 * rig.stage().devicePixelRatioF()), 90);
        // This screen is 800 pixels wide, and the window could not fit on it any larger.
        for (int press = 0; press < 3; ++press)
            pressWithControl(rig, Qt::Key_Equal);
        QCOMPARE(qRound(100 * rig.stage().devicePixelRatioF()), 100);
    }

    void motionCanBeTurnedOff()
    {
        const QTemporaryDir data;
        for (const bool first : {true, false}) {
            WindowRig rig("word-count", data.path());
            rig.player().stepBy(1);
            QCOMPARE(rig.player().progress() < 1, first);
            if (first)
                rig.choose("menu", {"Motion"});
        }
    }

    void savesHandouts()
    {
        const QTemporaryDir folder;
        WindowRig rig("combiner");
        rig.press(Qt::Key_S);
        pressWithControl(rig, Qt::Key_C, Qt::ShiftModifier);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(2560, 1440));
        QVERIFY_CONTAINS(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml"),
                         "ring buffer");

        saveThrough(rig, "Save the picture", folder.filePath("a.svg"));
        saveThrough(rig, "Save the picture", folder.filePath("b.1"));
        saveThrough(rig, "Save the run", folder.filePath("c"));
        saveThrough(rig, "Save the counters", folder.filePath("d"));
        QVERIFY_CONTAINS(rig.window().findChildren<QLabel*>("toast").back()->text(), "d.csv");
        const Files files = readFolder(folder.path());
        QCOMPARE(files.keys(), (QStringList{"a.svg", "b.1.png", "c.pdf", "d.csv"}));
        QVERIFY(!files["a.svg"].contains("<image") && !files["c.pdf"].contains("/Subtype /Image"));
        QCOMPARE(files["c.pdf"].count("/Type /Page\n"),
                 ui::storyboardOf(*rig.player().timeline()).size());
        QVERIFY_CONTAINS(
            files["d.csv"],
            "\"1\",\"Map-Reduce Framework\",\"Map input records\",\"MAP_INPUT_RECORDS\",\"6\"\r\n");
    }

    void aStoryboardHasEveryPhaseOfEveryJob_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"word-count", "combiner", "cleaning", "inverted-index", "committer"})
            QTest::newRow(id) << id;
    }
    void aStoryboardHasEveryPhaseOfEveryJob()
    {
        QFETCH(QString, id);
        WindowRig rig(id);
        const engine::Timeline& timeline = *rig.player().timeline();
        std::set<std::pair<int, engine::Phase>> all;
        std::set<std::pair<int, engine::Phase>> told;
        for (int step = 0; step < timeline.stepCount(); ++step)
            all.emplace(timeline.jobAt(step), timeline.phaseAt(step));
        const std::vector<ui::SceneChoice> pages = ui::storyboardOf(timeline);
        for (const ui::SceneChoice& page : pages)
            told.emplace(timeline.jobAt(page.position.step), ui::shownPhase(timeline, page));
        QVERIFY(std::ranges::includes(told, all));
        QVERIFY(std::ranges::is_sorted(
            pages, {}, [](const ui::SceneChoice& page) { return page.position.step; }));
        QCOMPARE(pages.back().position.step, timeline.lastStep());
    }

    void usersTextStaysTextInHandouts()
    {
        WindowRig rig("word-count");
        rig.state().openNewJob(
            "</title><script>&",
            {.program
             = inJavaScript("job.setMapper((k, v, c) => { c.getCounter('=1+1', '@x').increment(1); "
                            "c.write(v, v); }, Text, Text);"),
             .inputs = {{.name = "<b>.txt", .content = "<script>&\x01\xEF\xBF\xBF\n"}}});
        rig.settle();
        const engine::Timeline& timeline = *rig.player().timeline();
        QVERIFY_CONTAINS(ui::countersCsv(timeline), "\"'=1+1\",\"'@x\"");
        for (const ui::SceneChoice& view : ui::storyboardOf(timeline)) {
            QXmlStreamReader svg(ui::encodePicture(
                ui::slidesOf(timeline, {view}, rig.course().title(), rig.window().theme()), "svg"));
            while (!svg.atEnd())
                QVERIFY(svg.readNext() != QXmlStreamReader::StartElement
                        || svg.name() != u"script");
            QCOMPARE(svg.errorString(), "");
        }
    }
};

QTEST_MAIN(TestClassroom)
#include "tst_classroom.moc"
