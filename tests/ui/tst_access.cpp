#include "tests/support/window_rig.h"
#include "ui/scene/handout/slides.h"
#include "ui/stage/stage_view.h"

#include <QtTest>
#include <QtWidgets>

namespace {

using ui::Tone;

/// As WCAG 2 defines it.
double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
            + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

/// The fill of the front box or arc that lies under the label.
ui::Ink groundOf(const ui::Scene& scene, const ui::Item& label)
{
    ui::Scene under;
    for (ui::Item item : std::span(scene.data(), &label)) {
        item.target.task = 0;
        if ((item.shape == ui::Shape::Box || item.shape == ui::Shape::Arc)
            && item.fill.tone != Tone::None)
            under.push_back(item);
    }
    const bool isLeft = label.alignment.testFlag(Qt::AlignLeft);
    const ui::Item* ground = ui::itemAt(
        under,
        isLeft ? QPointF(label.rect.left() + 3, label.rect.center().y()) : label.rect.center());
    return ground == nullptr ? Tone::Panel : ground->fill;
}

} // namespace

class TestAccess : public QObject {
    Q_OBJECT

    static void addThemes()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("light") << "light";
        QTest::newRow("dark") << "dark";
    }

    /// Tab, or within a group the arrows, must reach each control on screen; each must have a name,
    /// and look different with focus.
    static void checkControls(WindowRig& rig)
    {
        QSet<QWidget*> reached;
        const engine::Job job = rig.session().job();
        rig.find("menu")->setFocus();
        for (int press = 0; press < 200; ++press) { // Some presses go from link to link.
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        QVERIFY(rig.session().job() == job);
        for (QWidget* each : reached) {
            const QByteArray which
                = each->objectName().toUtf8() + ' ' + each->metaObject()->className();
            QVERIFY2(QAccessible::queryAccessibleInterface(each)
                         ->text(QAccessible::Name)
                         .contains(QRegularExpression("\\w")),
                     which);
            each->clearFocus();
            const QImage without = each->grab().toImage();
            each->setFocus(Qt::TabFocusReason);
            QVERIFY2(each->grab().toImage() != without, which);
        }
        for (QAbstractButton* each : rig.window().findChildren<QAbstractButton*>())
            QVERIFY2(!each->isVisible() || !each->isEnabled() || reached.contains(each)
                         || each->group() != nullptr || each->parent()->inherits("QLineEdit")
                         || each->parent()->inherits("QTabBar"),
                     qPrintable(each->objectName() + each->text()));
    }

private slots:
    void controlsHaveNamesAndShowFocus()
    {
        WindowRig rig("word-count");
        const std::vector<std::function<void()>> places{
            [] {},
            [&] { rig.clickTab("editors", 1), rig.clickTab("inspectors", 1); },
            [&] { rig.clickTab("editors", 2), rig.clickTab("inspectors", 2); },
            [&] { rig.clickTab("inspectors", 3), rig.clickTab("parts", 1); },
            [&] { rig.clickTab("parts", 2), rig.click("hint"); },
            [&] { rig.click("comparePinned"); },
            [&] { rig.click("course"); }};
        for (const auto& goThere : places) {
            goThere();
            checkControls(rig);
        }
    }

    void theKeyboardLeavesAnEditorAndGoesRoundThePanels()
    {
        WindowRig rig("word-count");
        rig.find("code")->setFocus();
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.stage().hasFocus());
        QStringList visited;
        for (int press = 0; press < 6; ++press) {
            rig.press(Qt::Key_F6);
            visited << QApplication::focusWidget()->accessibleName().left(9);
        }
        QCOMPARE(
            visited,
            (QStringList{"The job a", "About the", "To the st", "Menu", "The lesso", "The job h"}));
    }

    void aQuestionIsAnsweredFromTheKeyboard()
    {
        WindowRig rig("word-count");
        rig.clickTab("parts", 1);
        rig.find("parts")->setFocus();
        while (!QApplication::focusWidget()->inherits("QRadioButton")) {
            rig.press(Qt::Key_Tab);
            QVERIFY(!rig.stage().hasFocus());
        }
        rig.press(Qt::Key_Space);
        rig.press(Qt::Key_Tab);
        QVERIFY(rig.find("answer")->hasFocus());
        rig.press(Qt::Key_Return);
        QVERIFY(rig.find("mark")->isVisible());
    }

    void aRecordIsFollowedFromTheKeyboard()
    {
        WindowRig rig("word-count");
        rig.press(Qt::Key_S);
        rig.press(Qt::Key_N);
        QVERIFY_CONTAINS(rig.stage().accessibleName(), "follow this record");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.player().view().journey);
        rig.press(Qt::Key_Escape, 2);
        QVERIFY(!rig.player().view().journey);
    }

    void theCaptionIsAnnounced()
    {
        WindowRig rig("word-count");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_S, Qt::Key_End}) {
            rig.press(key);
            QCOMPARE(QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                         ->text(QAccessible::Name),
                     rig.text("caption"));
        }
    }

    void theSheetListsTheKeys()
    {
        WindowRig rig("word-count");
        rig.press(Qt::Key_F1);
        for (const char* part : {"Space", "Play or pause", "F5", "Present", "Ctrl+Shift+C", "F6"})
            QVERIFY_CONTAINS(rig.text("shortcutList"), part);
    }

    void widgetTextHasContrast_data() { addThemes(); }
    void widgetTextHasContrast()
    {
        QFETCH(QString, name);
        const ui::Theme theme(name);
        std::vector<std::pair<ui::Ink, ui::Ink>> pairs{{Tone::OnStrong, Tone::Accent},
                                                       {Tone::Text, Tone::Line}};
        for (const Tone ground : {Tone::Window, Tone::Panel, Tone::Surface, Tone::Track,
                                  Tone::AccentSoft, Tone::HighlightSoft, Tone::WarningSoft}) {
            for (const Tone ink : {Tone::Text, Tone::Muted, Tone::Accent, Tone::Warning, Tone::Good,
                                   Tone::Keyword, Tone::String, Tone::Number})
                pairs.emplace_back(ink, ground);
        }
        for (int partition = -1; partition < 8; ++partition) { // A record's chip, bright and pale.
            const ui::Ink strong(Tone::Partition, partition);
            const ui::Ink soft(Tone::PartitionSoft, partition);
            pairs.insert(pairs.end(),
                         {{Tone::OnStrong, strong},
                          {strong, soft},
                          {Tone::Muted, soft},
                          {Tone::Text, soft},
                          {strong, Tone::Panel}});
        }
        for (const auto& [ink, ground] : pairs)
            QVERIFY2(contrast(theme.color(ink), theme.color(ground)) >= 4.5,
                     qPrintable(theme.color(ink).name() + " on " + theme.color(ground).name()));
    }

    void stageTextHasContrast_data() { addThemes(); }
    void stageTextHasContrast()
    {
        QFETCH(QString, name);
        const ui::Theme theme(name);
        WindowRig rig("word-count");
        QSet<QString> poor;
        for (const QString& id :
             lessons::courseOrder().mid(0, lessons::courseOrder().indexOf("real-size"))) {
            rig.state().open(id);
            rig.settle();
            for (const ui::SceneChoice& view : ui::storyboardOf(*rig.player().timeline())) {
                const ui::Scene scene = ui::sceneAt(*rig.player().timeline(), view,
                                                    ui::StageLayout({900, 600}), theme);
                for (const ui::Item& item : scene) {
                    const bool isText
                        = item.shape == ui::Shape::Label || item.shape == ui::Shape::Chip;
                    const QColor ground = theme.color(
                        item.shape == ui::Shape::Label ? groundOf(scene, item) : Tone::Panel);
                    if (isText
                        && (item.opacity < 1
                            || (item.shape == ui::Shape::Label
                                && contrast(theme.color(item.fill), ground) < 4.5)))
                        poor << item.text + ": " + theme.color(item.fill).name() + " on "
                                + ground.name();
                }
            }
        }
        QCOMPARE(poor.values().join("; "), "");
    }
};

QTEST_MAIN(TestAccess)
#include "tst_access.moc"
