#include "engine/system/text.h"
#include "tests/support/window_rig.h"
#include "ui/editor/text_editor.h"
#include "ui/stage/stage_view.h"

#include <QtWidgets>

namespace {

/// Does one thing at a time that a user might, mostly without waiting for the run that it starts.
/// Timers and workers get their turn only when it waits, so a seed always gives the same session.
class Monkey {
public:
    Monkey(WindowRig& rig, quint32 seed, bool waitsEachTime = false)
        : m_rig(rig), m_random(seed), m_waitsEachTime(waitsEachTime)
    {
    }

    /// Returns a line for the journal: what it did, and what the window then showed.
    QString act()
    {
        struct Action {
            int share;
            const char* name;
            void (Monkey::*run)();
        };
        const std::vector<Action> actions{{17, "key", &Monkey::pressKey},
                                          {14, "stage", &Monkey::clickStage},
                                          {10, "panel", &Monkey::clickPanel},
                                          {14, "button", &Monkey::clickButton},
                                          {10, "menu", &Monkey::chooseEntry},
                                          {7, "tab", &Monkey::clickTab},
                                          {6, "edit", &Monkey::edit},
                                          {2, "lesson", &Monkey::switchLesson},
                                          {2, "resize", &Monkey::resize},
                                          {1, "play", &Monkey::playAFrame},
                                          {4, "line", &Monkey::stepThroughCode},
                                          {13, "wait", &Monkey::waitForTheRuns}};
        int roll = m_random.bounded(100);
        const auto action = std::ranges::find_if(
            actions, [&](const Action& each) { return (roll -= each.share) < 0; });
        (this->*action->run)();
        QCoreApplication::sendPostedEvents();
        for (QWidget* open :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (open != nullptr)
                open->close();
        }
        if (m_waitsEachTime || m_rig.document().stepper().isWaiting())
            waitForTheRuns();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return engine::fill("%1: %2, page %3, %4, code %5", QString(action->name),
                            m_rig.course().lesson()->id, m_rig.course().page(),
                            m_rig.player().momentName().text(), qHash(m_rig.text("code"), 0));
    }

private:
    template <typename List> auto pick(const List& list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }
    QPoint pointIn(const QWidget* widget)
    {
        return {m_random.bounded(std::max(1, widget->width())),
                m_random.bounded(std::max(1, widget->height()))};
    }

    void pressKey()
    {
        QTest::keyClick(
            &m_rig.stage(),
            pick(QList{Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_End,
                       Qt::Key_Home, Qt::Key_S, Qt::Key_Plus, Qt::Key_Escape}));
    }

    void clickStage()
    {
        const ui::Scene& scene = m_rig.stage().scene();
        if (!scene.empty())
            QTest::mouseClick(&m_rig.stage(), Qt::LeftButton, {},
                              m_rig.stage().toWidget(pick(scene).rect.center()));
    }

    void clickPanel()
    {
        QWidget* panel
            = m_rig.find(pick(QStringList{"timeline", "timeline", "timeline", "plot", "record",
                                          "status", "outputLines", "outputFiles", "pageText"}));
        const QPoint point = pointIn(panel);
        if (QWidget* child = panel->childAt(point); panel->isVisible())
            QTest::mouseClick(child == nullptr ? panel : child, Qt::LeftButton, {},
                              child == nullptr ? point : child->mapFrom(panel, point));
    }

    void clickButton()
    {
        QList<QAbstractButton*> buttons = m_rig.window().findChildren<QAbstractButton*>();
        const bool beforeLastLesson = m_rig.course().lesson()->id == "inverted-index";
        buttons.removeIf([&](const QAbstractButton* each) {
            return !each->isVisible() || each->objectName() == "saveOutput"
                || (beforeLastLesson && each->objectName() == "nextPage");
        });
        QTest::mouseClick(pick(buttons), Qt::LeftButton);
    }

    void chooseEntry()
    {
        using namespace engine::setting;
        QTest::mouseClick(
            m_rig.find(pick(QStringList{reducers, maxSplit, bufferMegabytes, spillPercent,
                                        sortFactor, "stride", "closeUp", "closeUp", "plotKind"})),
            Qt::LeftButton);
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(pick(menu->actions())).center());
    }

    void clickTab()
    {
        QList<QTabBar*> bars = m_rig.window().findChildren<QTabBar*>();
        bars.removeOne(
            m_rig.find<QTabBar>("codeLanguage")); // So that a seed does not depend on a JDK.
        QTabBar* bar = pick(bars);
        QTest::mouseClick(bar, Qt::LeftButton, {},
                          bar->tabRect(m_random.bounded(bar->count())).center());
    }

    void edit()
    {
        auto* editor = m_rig.find<ui::TextEditor>(pick(QStringList{"code", "input"}));
        editor->setCursorPosition(m_random.bounded(editor->lines()), 0);
        if (m_random.bounded(2) == 0)
            QTest::keyClick(editor, pick(QList{Qt::Key_Z, Qt::Key_Z, Qt::Key_L, Qt::Key_D}),
                            Qt::ControlModifier);
        else
            QTest::keyClicks(
                editor, pick(QStringList{"console.log(1);", "x", "\r", "// ", "1,2 ", "throw 1;"}));
    }

    void switchLesson()
    {
        m_rig.state().open(
            pick(lessons::courseOrder().mid(0, lessons::courseOrder().indexOf("real-size"))));
        m_rig.document().reset();
    }

    void stepThroughCode()
    {
        ui::Stepper& stepper = m_rig.document().stepper();
        for (int count = m_random.bounded(12), direction = pick(QList{1, 1, -1}); count > 0;
             --count) {
            stepper.stepBy(direction);
            waitForTheRuns();
        }
        if (m_random.bounded(8) > 0 || m_rig.player().timeline() == nullptr)
            return;
        stepper.setBreakpoints(0, {m_random.bounded(1, 30)});
        QTRY_VERIFY_WITH_TIMEOUT(!stepper.isBusy(), 120'000);
        playAFrame();
        stepper.setBreakpoints(0, {});
    }

    void resize()
    {
        m_rig.window().resize(m_random.bounded(1000, 1700), m_random.bounded(600, 950));
    }
    /// How far it gets depends on the clock, so it then goes back to where it was.
    void playAFrame()
    {
        waitForTheRuns();
        ui::Player& player = m_rig.player();
        if (player.timeline() == nullptr)
            return;
        const engine::Playhead before = player.view().position;
        player.setPlaying(true);
        QTest::qWait(20);
        waitForTheRuns();
        player.seek(before);
    }

    void waitForTheRuns()
    {
        m_rig.player().setPlaying(false);
        m_rig.settle();
        QTRY_VERIFY_WITH_TIMEOUT(!m_rig.state().comparison().isRunning()
                                     && !m_rig.course().exercise().isChecking()
                                     && !m_rig.document().stepper().isWaiting(),
                                 120'000);
        m_rig.settle();
    }

    WindowRig& m_rig;
    QRandomGenerator m_random;
    bool m_waitsEachTime;
};

} // namespace

class TestRandomActions : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        if (QTest::currentTestFailed())
            qCritical("The last actions:\n%s\nTo replay them: SEED=%d ./dev test -R random_actions",
                      qPrintable(m_journal.mid(m_journal.size() - 15).join(u'\n')),
                      qEnvironmentVariableIntValue("SEED"));
        m_journal.clear();
    }

    void aSeedGivesTheSameSessionEachTime()
    {
        const auto journalOfSession = [] {
            WindowRig rig("word-count");
            // On Windows a worker's answer is a posted event, which could arrive after any action.
            Monkey monkey(rig, 7, QSysInfo::productType() == "windows");
            QStringList journal(300);
            std::ranges::generate(journal, [&] { return monkey.act(); });
            return journal;
        };
        const QStringList first = journalOfSession();
        QCOMPARE(journalOfSession(), first);
    }

    void windowStaysConsistent_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= 3; ++seed)
            QTest::addRow("seed %u", seed)
                << seed + static_cast<quint32>(qEnvironmentVariableIntValue("SEED"));
    }

    void windowStaysConsistent()
    {
        QFETCH(quint32, seed);
        WindowRig rig("word-count");
        Monkey monkey(rig, seed);
        for (int count = 0; count < 1000; ++count) {
            m_journal << monkey.act();
            const engine::Program& program = rig.session().job().program;
            const size_t file = std::max(0, rig.find<QTabBar>("codeFiles")->currentIndex());
            QCOMPARE(rig.text("code"),
                     program.files.empty() ? QString() : program.files.at(file).text);
            const engine::Timeline* timeline = rig.player().timeline();
            QCOMPARE(timeline != nullptr, rig.session().shown() != nullptr);
            QCOMPARE(rig.text("caption").isEmpty(), timeline == nullptr);
            if (timeline == nullptr)
                continue;
            QVERIFY(rig.player().step() <= rig.player().lastReachableStep());
            if (rig.session().isCurrent() && !rig.session().isBusy()) {
                const int factor = timeline->trace()
                                       .jobs[timeline->jobAt(rig.player().step())]
                                       .settings.sortFactor;
                QCOMPARE(rig.text(engine::setting::sortFactor), QString::number(factor) + " ▾");
            }
            if (const auto& failure = rig.session().failure())
                QVERIFY2(!failure->message.contains("stopped unexpectedly"),
                         qPrintable(rig.session().job().program.listing()));
        }
    }

private:
    QStringList m_journal;
};

QTEST_MAIN(TestRandomActions)
#include "tst_random_actions.moc"
