#include "tests/support/window_rig.h"
#include "ui/editor/text_editor.h"
#include "ui/stage/stage_view.h"

#include <QtWidgets>

namespace {

/// Does one thing at a time that a user might, mostly without waiting for the run that it starts.
class Monkey {
public:
    Monkey(WindowRig& rig, quint32 seed) : m_rig(rig), m_random(seed) {}

    void act()
    {
        const std::vector<std::pair<int, void (Monkey::*)()>> actions{
            {22, &Monkey::pressKey},     {14, &Monkey::clickStage},  {10, &Monkey::clickPanel},
            {14, &Monkey::clickButton},  {10, &Monkey::chooseEntry}, {7, &Monkey::clickTab},
            {6, &Monkey::edit},          {2, &Monkey::switchLesson}, {2, &Monkey::resize},
            {13, &Monkey::waitForTheRun}};
        int roll = m_random.bounded(100);
        const auto action = std::ranges::find_if(
            actions, [&](const auto& each) { return (roll -= each.first) < 0; });
        (this->*action->second)();
        QCoreApplication::processEvents();
        for (QWidget* open :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (open != nullptr)
                open->close();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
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
        const bool beforeLastLesson = m_rig.desk().lesson()->id == "inverted-index";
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
        m_rig.desk().open(
            pick(lessons::courseOrder().mid(0, lessons::courseOrder().indexOf("real-size"))));
        m_rig.desk().reset();
    }

    void resize()
    {
        m_rig.window().resize(m_random.bounded(1000, 1700), m_random.bounded(600, 950));
    }
    void waitForTheRun() { m_rig.settle(); }

    WindowRig& m_rig;
    QRandomGenerator m_random;
};

} // namespace

class TestRandomActions : public QObject {
    Q_OBJECT

private slots:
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
            monkey.act();
            QCOMPARE(rig.text("code"), rig.session().job().code);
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
                         qPrintable(rig.session().job().code));
        }
    }
};

QTEST_MAIN(TestRandomActions)
#include "tst_random_actions.moc"
