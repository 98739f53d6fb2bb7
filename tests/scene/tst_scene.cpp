#include "engine/cluster/scheduler.h"
#include "tests/support/jobs.h"
#include "tests/support/python.h"
#include "ui/scene/caption.h"
#include "ui/scene/stage_scene.h"
#include "ui/scene/whole/whole_picture.h"
#include "ui/state/player.h"

using namespace engine;
using namespace ui;

namespace {

/// Where an item's text really is; empty for turned text and for items with none.
QRectF inkOf(const Item& item, const Theme& theme)
{
    if (item.opacity == 0)
        return {};
    if (item.shape == Shape::Chip)
        return item.rect.adjusted(1, 1, -1, -1);
    if (item.shape != Shape::Label || item.angle != 0 || item.text.isEmpty())
        return {};
    const qreal width = std::min(item.rect.width(), theme.width(item.text, item.font));
    const qreal share
        = item.alignment == Qt::AlignLeft ? 0 : (item.alignment == Qt::AlignRight ? 1 : 0.5);
    const qreal height = theme.font(item.font).pixelSize() + (item.lines - 1) * wrappedLineHeight;
    return {item.rect.left() + (item.rect.width() - width) * share,
            item.rect.center().y() - height / 2, width - 0.5, height};
}

QString layoutFault(const Scene& scene, const StageLayout& layout, const Theme& theme)
{
    std::vector<std::pair<QRectF, QString>> inks;
    QSet<quint64> ids;
    for (const Item& item : scene) {
        if (item.id != 0 && ids.contains(item.id))
            return "two items share the id of " + item.text;
        ids << item.id;
        const QRectF ink = inkOf(item, theme);
        if (ink.isNull())
            continue;
        if (!layout.overview.contains(ink) && !layout.closeUp.contains(ink))
            return item.text + " is outside its panel";
        for (const auto& [other, text] : inks) {
            if (ink.intersects(other))
                return item.text + " overlaps " + text;
        }
        inks.emplace_back(ink, item.text);
    }
    return {};
}

std::vector<RecordRef> chipsOf(const Scene& scene)
{
    std::vector<RecordRef> records;
    for (const Item& item : scene) {
        if (item.shape == Shape::Chip)
            records.push_back(item.target.record);
    }
    return records;
}

std::shared_ptr<const Trace> traceOf(const QString& code, const QByteArray& input,
                                     const QString& settings)
{
    Job streaming = pythonListing(code, input);
    streaming.overrides = parseSettings(settings);
    const bool isPython = code.startsWith(Program::headingMark);
    return std::make_shared<Trace>(
        (isPython ? runLocally(streaming, true) : runText(code, input, settings, true))
            .outcome.trace);
}

Playhead momentIn(const Timeline& timeline, const char* name)
{
    return *MomentName::parse(name)->findIn(timeline);
}

/// The visible chips in a place, from top to bottom, as "key value".
QString chipsAt(const Scene& scene, Place place)
{
    std::multimap<qreal, QString> rows;
    for (const Item& item : scene) {
        if (item.shape == Shape::Chip && item.opacity > 0
            && item.id >> 56U == static_cast<quint64>(place))
            rows.emplace(item.rect.top(), item.text + u' ' + item.detail);
    }
    QStringList texts;
    for (const auto& [top, text] : rows)
        texts << text;
    return texts.join(", ");
}

QString textsOf(const Scene& scene)
{
    QStringList texts;
    for (const Item& item : scene)
        texts << item.text;
    return texts.join(u'|');
}

Scene stageAt(const Timeline& timeline, const char* moment, View view, RecordRef hovered = {})
{
    const Theme theme;
    const SceneChoice choice{.position = momentIn(timeline, moment),
                             .whole = view == View::Whole ? std::make_shared<WholePicture>(timeline)
                                                          : nullptr,
                             .hovered = hovered};
    return sceneAt(timeline, choice,
                   StageLayout::fitted(timeline, choice, {1400, 700}, false, theme), theme);
}

/// Two maps, of two lines each.
Timeline weather(const QString& job, const QString& settings = {})
{
    return timelineOf(traceOf(testJob(job), "rain sun rain\nfog wind\nsun rain\nwind sun fog",
                              "mapreduce.job.reduces=2 dfs.blocksize=22 " + settings));
}

} // namespace

class TestScene : public QObject {
    Q_OBJECT

private slots:
    void nothingOverlaps_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("settings");
        const QByteArray table = conformanceInput("emp/emp.csv");
        const QByteArray words = conformanceInput("words/words.txt");
        const QString combined = testJob("word-count-combined");
        for (const int reducers : {0, 1, 2, 3, 6, 20})
            QTest::addRow("%d reducers", reducers)
                << testJob("departments") << table
                << "shufflescope.sort.bytes=512 mapreduce.job.reduces=" + QString::number(reducers);
        for (const int size : {340, 170, 56})
            QTest::addRow("splits of %d", size)
                << combined << words
                << "shufflescope.sort.bytes=256 mapreduce.job.reduces=3 dfs.blocksize="
                    + QString::number(size);
        QTest::newRow("merge passes on both sides")
            << combined << words
            << "shufflescope.sort.bytes=192 mapreduce.task.io.sort.factor=2 dfs.blocksize=100 "
               "mapreduce.reduce.memory.totalbytes=700 "
               "mapreduce.reduce.input.buffer.percent=0.5 shufflescope.reduce.combine=true";
        QTest::newRow("Chinese keys") << combined << conformanceInput("wide-words/words.txt")
                                      << "shufflescope.sort.bytes=512 mapreduce.job.reduces=2";
        QTest::newRow("long and oversize keys")
            << combined << conformanceInput("oversize/words.txt") + QByteArray(90, 'w')
            << "shufflescope.sort.bytes=512";
        QTest::newRow("empty input") << combined << QByteArray() << "mapreduce.job.reduces=2";
        QTest::newRow("10,000 records") << testJob("word-count") << words.repeated(71)
                                        << "shufflescope.sort.bytes=65536 mapreduce.job.reduces=3";
        QTest::newRow("sampled")
            << combined << words.repeated(2000)
            << "mapreduce.task.io.sort.mb=1 dfs.blocksize=700k mapreduce.job.reduces=2";
        QTest::newRow("attempts") << testJob("route-urls") << conformanceInput("urls/urls.log")
                                  << "shufflescope.attempt.fail=m0,r0 shufflescope.attempt.slow=r0";
        QTest::newRow("setup and cleanup") << testJob("in-mapper") << words << "dfs.blocksize=400";
        QTest::newRow("bean keys") << testJob("orders") << conformanceInput("orders/orders.tsv")
                                   << "shufflescope.sort.bytes=256 mapreduce.job.reduces=2";
        QTest::newRow("chain") << testJob("sequence-output")
                + "job.chain().setInputFormat(SequenceFileInputFormat);"
                               << words.left(80) << "";
        const QString atOnce = "import sys\nprint('all', len(sys.stdin.readlines()), sep='\\t')\n";
        for (const auto& [name, script] :
             {std::pair("line by line", sumScript()), {"at once", atOnce}}) {
            QTest::addRow("Python, %s", name)
                << pythonJob(script == atOnce ? script : wordsScript(), script,
                             "-combiner 'python3 reducer.py'")
                       .program.listing()
                << words << "shufflescope.sort.bytes=256 dfs.blocksize=400 mapreduce.job.reduces=2";
        }
        for (const char* stage : {"Mapper", "Combiner", "Reducer"}) {
            QTest::addRow("%s fails midway", stage)
                << combined
                    + QString("let n = 0; job.set%1((k, v, c) => { console.log(k); c.write('k', "
                              "++n < 9 ? 1 : NaN); }, Text, IntWritable);")
                          .arg(stage)
                << words << "shufflescope.sort.bytes=256 dfs.blocksize=400 mapreduce.job.reduces=2";
        }
    }

    /// Every close-up, pinned or not, at up to 60 steps, on the smallest stage and on a wide one.
    void nothingOverlaps()
    {
        QFETCH(QString, code);
        QFETCH(QByteArray, input);
        QFETCH(QString, settings);
        const Timeline timeline = timelineOf(traceOf(code, input, settings), true);
        const Theme theme;
        std::set<int> steps{0, 1, timeline.lastStep()};
        for (int step = 0; step < timeline.stepCount(); step += timeline.stepCount() / 50 + 1)
            steps.insert(step);
        for (int phase = 0; phase < phaseNames().size(); ++phase)
            steps.insert(
                tellingMoment(timeline, static_cast<Phase>(phase)).value_or(Playhead{}).step);
        const auto firstRecord = std::ranges::find_if(
            timeline.trace().tasks, [](const TaskTrace& task) { return task.records.size() > 1; });
        const auto journey = firstRecord == timeline.trace().tasks.end()
            ? nullptr
            : std::make_shared<Journey>(followRecord(
                  timeline, {static_cast<int>(firstRecord - timeline.trace().tasks.begin()), 1}));
        for (const int step : steps) {
            QVERIFY(!captionAt(timeline, {{step}}).isEmpty());
            for (int phase = -1; phase < phaseNames().size(); ++phase) {
                const SceneChoice view{{step},
                                       phase < 0 ? std::nullopt
                                                 : std::optional(static_cast<Phase>(phase)),
                                       step % 2 == 0 ? journey : nullptr};
                for (const QSizeF size : {StageLayout::least, QSizeF(1100, 564)}) {
                    const StageLayout layout(size);
                    const QString fault
                        = layoutFault(sceneAt(timeline, view, layout, theme), layout, theme);
                    QVERIFY2(fault.isEmpty(),
                             qPrintable(QString("step %1, %2, %3 wide: %4")
                                            .arg(step)
                                            .arg(phaseNames().value(phase, "following"))
                                            .arg(size.width())
                                            .arg(fault)));
                }
            }
        }
    }

    void nothingOverlapsInTheWholePicture_data() { nothingOverlaps_data(); }
    void nothingOverlapsInTheWholePicture()
    {
        QFETCH(QString, code);
        QFETCH(QByteArray, input);
        QFETCH(QString, settings);
        const Timeline timeline = timelineOf(traceOf(code, input, settings));
        const Theme theme;
        SceneChoice view{.whole = std::make_shared<WholePicture>(timeline)};
        std::vector<Beat> beats = storyOf(timeline);
        QCOMPARE(beats.back().step, timeline.lastStep());
        for (int step = 0; step < timeline.stepCount(); step += timeline.stepCount() / 40 + 1)
            beats.push_back({step});
        for (const Beat& beat : beats) {
            view.position = {beat.step};
            for (const bool fills : {false, true}) {
                const auto layout = StageLayout::fitted(
                    timeline, view, fills ? QSizeF(1264, 530) : StageLayout::least, fills, theme);
                const QString fault
                    = layoutFault(sceneAt(timeline, view, layout, theme), layout, theme);
                QVERIFY2(fault.isEmpty(), qPrintable(fill("step %1: %2", beat.step, fault)));
            }
        }
    }

    void theWholePictureHasEachRecordInItsPlace_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QByteArray>("moment");
        QTest::addColumn<Place>("place");
        QTest::addColumn<QString>("chips");
        const auto row = [](const char* job, const char* settings, const char* moment, Place place,
                            const char* chips) {
            QTest::addRow("%s %s at %s", job, settings, moment)
                << job << settings << QByteArray(moment) << place << chips;
        };
        row("word-count", "", "splits", Place::Source, "");
        row("word-count", "", "map 0 write 2", Place::Source, "rain 1, sun 1, sun 1, rain 1");
        row("word-count", "mapreduce.job.reduces=1", "map 0 done", Place::Main,
            "fog 1, rain 1, rain 1, sun 1, wind 1, fog 1, rain 1, sun 1, sun 1, wind 1");
        row("word-count-combined", "mapreduce.job.reduces=1", "reduce 0 start", Place::Main,
            "fog 1, rain 2, sun 1, wind 1, fog 1, rain 1, sun 2, wind 1");
        row("word-count-combined", "mapreduce.job.reduces=1", "reduce 0 copy 2", Place::Object,
            "fog 1, rain 2, sun 1, wind 1");
        row("word-count", "mapreduce.job.reduces=1 shufflescope.sort.bytes=128", "end",
            Place::Object, "fog 1, 1, rain 1, 1, 1, sun 1, 1, 1, wind 1, 1");
        row("word-count", "mapreduce.job.reduces=1 shufflescope.attempt.fail=r0",
            "reduce 0 attempt 0 abort", Place::Object, "");
    }
    void theWholePictureHasEachRecordInItsPlace()
    {
        QFETCH(QString, job);
        QFETCH(QString, settings);
        QFETCH(QByteArray, moment);
        QFETCH(Place, place);
        QTEST(chipsAt(stageAt(weather(job, settings), moment, View::Whole), place), "chips");
    }

    void aKeyLightsAllItsRecords()
    {
        const Timeline timeline = weather("word-count");
        const RecordRef rain = findRecords(timeline.trace(), "rain", 1).front();
        QStringList lit;
        for (const Item& item : stageAt(timeline, "end", View::Whole, rain)) {
            if (item.id != 0 && !item.text.isEmpty() && item.opacity == 1)
                lit << item.text;
        }
        QCOMPARE(lit.join(u','), QString("rain,").repeated(7) + "rain  3");
    }

    void manyRecordsFoldAndManyTasksMakeAGrid()
    {
        const QByteArray text = QByteArray("hot hot hot cold\n").repeated(50);
        const Timeline folded = timelineOf(traceOf(testJob("word-count"), text, ""));
        QCOMPARE(chipsAt(stageAt(folded, "end", View::Whole), Place::Object), "cold ×50, hot ×150");

        const Timeline large = timelineOf(
            traceOf(testJob("word-count"), text, "mapreduce.job.reduces=20 dfs.blocksize=17"));
        const Scene grid = stageAt(large, "end", View::Whole);
        QCOMPARE(chipsAt(grid, Place::Main), "hot 75%, cold 25%");
        QCOMPARE(std::ranges::count_if(
                     grid, [](const Item& item) { return item.isSquare && item.target.isSet(); }),
                 50 * 20);
    }

    void aDozenRecordsReachTheBackRow()
    {
        const Timeline timeline = weather("word-count");
        const Theme theme;
        const QSizeF stageOfASlide(1920 * 700 / 720.0, 1080 * 317 / 400.0);
        for (const auto& whole : {std::make_shared<WholePicture>(timeline), {}}) {
            const qreal scale
                = StageLayout::fitted(timeline, {.whole = whole}, stageOfASlide, true, theme).scale;
            QVERIFY(theme.font(Font::Mono).pixelSize() * scale >= 1080 / 32.0);
        }
    }

    void longTextsWrapWhereThereIsHeight_data()
    {
        QTest::addColumn<QString>("moment");
        QTest::addColumn<View>("view");
        QTest::newRow("whole picture") << "end" << View::Whole;
        QTest::newRow("map") << "map 0 write 1" << View::Task;
        QTest::newRow("reduce") << "reduce 0 output 1" << View::Task;
    }
    void longTextsWrapWhereThereIsHeight()
    {
        QFETCH(QString, moment);
        QFETCH(View, view);
        const QByteArray line = QByteArray("7369,SMITH,CLERK,7902,").repeated(6) + "end";
        const Timeline timeline = timelineOf(traceOf(
            "job.setMapper((at, line, out) => out.write(1, line), IntWritable, Text);", line, {}));
        const Theme theme;
        int whole = 0;
        for (const Item& item : stageAt(timeline, qPrintable(moment), view)) {
            if (item.shape != Shape::Label || !item.text.contains(line))
                continue;
            for (const QString& part :
                 theme.wrap(item.text, item.font, item.rect.width(), item.lines))
                QVERIFY2(theme.width(part, item.font) <= item.rect.width() + 0.5, qPrintable(part));
            ++whole;
        }
        QVERIFY(whole > 0);
    }

    void nothingLiesInTheWayOfWhatMoves_data()
    {
        QTest::addColumn<QString>("moment");
        QTest::addColumn<QString>("waiting");
        QTest::newRow("rows cross to the sorted input") << "reduce 1 value 1"
                                                        << "Two objects, refilled each time";
        QTest::newRow("a file is committed") << "reduce 1 commit"
                                             << "part-r-00001";
    }
    void nothingLiesInTheWayOfWhatMoves()
    {
        QFETCH(QString, moment);
        QFETCH(QString, waiting);
        const Timeline timeline = weather("word-count");
        const Theme theme;
        const StageLayout layout({700, 330}, false);
        const Playhead at = momentIn(timeline, qPrintable(moment));
        const Scene from = sceneAt(timeline, {{at.step - 1, at.task}}, layout, theme);
        const Scene to = sceneAt(timeline, {at}, layout, theme);
        for (const qreal progress : {0.5, 1.0}) {
            const Scene scene = blend(from, to, progress);
            QCOMPARE(std::ranges::find(scene, waiting, &Item::text)->opacity, progress < 1 ? 0 : 1);
        }
    }

    void aSpillShowsWhatTheCombinerLeft()
    {
        const Timeline timeline = weather("word-count-combined", "mapreduce.job.reduces=1");
        QCOMPARE(chipsAt(stageAt(timeline, "map 0 segment 1", View::Task), Place::Main),
                 "fog 1, rain 2, sun 1, wind 1");
        QCOMPARE(chipsAt(stageAt(timeline, "reduce 0 copy 2", View::Task), Place::Main),
                 "fog 1, rain 1, sun 2, wind 1");
    }

    void aFrameExplainsItself_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QByteArray>("moment");
        QTest::addColumn<QString>("text");
        const QString count = testJob("word-count");
        const QByteArray words = QByteArray("abcde ").repeated(20);
        const auto row = [&](const char* name, const QString& code, const QByteArray& input,
                             const char* settings, const char* moment, const char* text) {
            QTest::newRow(name) << code << input << settings << QByteArray(moment) << text;
        };
        row("the next index entry counts", count, words, "shufflescope.sort.bytes=240",
            "map 0 spill 1", "83%|182 + 16 of 240 B");
        row("locked arcs have their names", count, words, "shufflescope.sort.bytes=240",
            "map 0 spill 1", "locked index|locked records");
        row("the margin", count, words, "shufflescope.sort.bytes=240", "map 0 wait 1",
            "margin||entry||next");
        row("a map's cleanup", testJob("in-mapper"), words, "", "map 0 write 1",
            "cleanup() runs after the last line");
        const QString keyed = "job.setMapper((k, v, c) => c.write(v, 1), Text, IntWritable);";
        row("a reducer's cleanup",
            keyed
                + "job.setReducer({ reduce() {}, cleanup(c) { c.write('all', 1); } }, Text, "
                  "IntWritable);",
            "a", "", "reduce 0 output 1", "After the last group|");
        row("spaces in a key", keyed, " a  ", "", "reduce 0 value 1", "|␣a␣␣|");
        row("spaces in the output", keyed, "a ", "", "end", "|a␣  1");
        row("right to left", keyed, "שלום", "", "end", "|\u200Eשלום\u200E  1\u200E");
        row("a sample", count, QByteArray("a b c d e f g h\n").repeated(100'000), "",
            "reduce 0 group last", "↑ 700,0");
    }
    void aFrameExplainsItself()
    {
        QFETCH(QString, code);
        QFETCH(QByteArray, input);
        QFETCH(QString, settings);
        QFETCH(QByteArray, moment);
        QFETCH(QString, text);
        QVERIFY_CONTAINS(
            textsOf(stageAt(timelineOf(traceOf(code, input, settings)), moment, View::Task)), text);
    }

    void aCaptionSaysThatAPackedFileWasCut()
    {
        const Timeline timeline = timelineOf(
            traceOf(testJob("word-count") + "job.setInputFormat(CombineTextInputFormat);",
                    QByteArray("a b c\n").repeated(20),
                    "mapreduce.input.fileinputformat.split.maxsize=40"));
        QVERIFY_CONTAINS(captionAt(timeline, {{1}}), "cuts a file that is larger than 40 bytes");
    }

    void seekingEqualsPlaying()
    {
        const auto trace
            = traceOf(testJob("word-count-combined"), conformanceInput("words/words.txt").left(200),
                      "shufflescope.sort.bytes=256 dfs.blocksize=100 mapreduce.job.reduces=2");
        const Theme theme;
        const StageLayout layout({700, 560});
        Player stepping;
        Player seeking;
        stepping.setTrace(trace);
        seeking.setTrace(trace);
        Scene shown;
        for (const int direction : {1, -1}) {
            for (int count = 0; count < stepping.timeline()->lastStep(); ++count) {
                stepping.stepBy(direction);
                shown = blend(shown, sceneAt(*stepping.timeline(), stepping.view(), layout, theme),
                              1);
                seeking.seekStep(count * 7 % stepping.timeline()->stepCount());
                seeking.seekStep(stepping.step());
                QVERIFY(shown == sceneAt(*seeking.timeline(), seeking.view(), layout, theme));
            }
        }
        QCOMPARE(stepping.step(), 0);
    }

    void eachRecordIsWhereTheTraceSays()
    {
        const auto trace = traceOf(testJob("departments"), conformanceInput("emp/emp.csv"),
                                   "shufflescope.sort.bytes=512 mapreduce.job.reduces=3");
        const Timeline timeline = timelineOf(trace, true);
        const Theme theme;
        const auto at = [&](const char* moment) {
            return sceneAt(timeline, {*MomentName::parse(moment)->findIn(timeline)},
                           StageLayout({900, 700}), theme);
        };
        const TracedSpill& spill = trace->task(0).spills.front();
        QVERIFY(chipsOf(at("map 0 write 6")) == spill.written);
        QVERIFY(chipsOf(at("map 0 segment 1")) == spill.sorted);
        std::vector<RecordRef> compared
            = chipsOf(at(qPrintable("map 0 compare " + QString::number(spill.comparisons.size()))));
        compared.resize(spill.sorted.size());
        QVERIFY(compared == spill.sorted);
        QVERIFY(chipsOf(at("reduce 0 value 1")) == trace->task(1).groups.front().inputs);

        int arcs = 0;
        for (const Item& item : at("map 0 write 8")) {
            if (item.shape != Shape::Arc || !item.target.record)
                continue;
            const TracedRecord& record = trace->record(item.target.record);
            const bool isIndex = item.id == idOf(Place::Index, item.target.record);
            const qreal middle = isIndex ? record.indexAt + 8 : record.dataAt + record.size() / 2.0;
            QCOMPARE(item.angle + item.sweep / 2, middle * 360 / 512);
            QCOMPARE(item.fill.partition, record.partition);
            ++arcs;
        }
        QCOMPARE(arcs, 2 * 2);
    }

    void aRecordMovesFromOnePlaceToTheNext()
    {
        const Timeline timeline
            = timelineOf(traceOf(testJob("departments"), conformanceInput("emp/emp.csv"),
                                 "shufflescope.sort.bytes=512"),
                         false);
        const Theme theme;
        const int step = MomentName::parse("map 0 take 3")->findIn(timeline)->step;
        const Scene before = sceneAt(timeline, {{step - 1}}, StageLayout({900, 700}), theme);
        const Scene after = sceneAt(timeline, {{step}}, StageLayout({900, 700}), theme);
        const quint64 id = idOf(Place::Main, timeline.event(timeline.focus(step)).record);
        const auto xIn = [id](const Scene& scene) {
            return std::ranges::find(scene, id, &Item::id)->rect.left();
        };
        QVERIFY(xIn(before) < xIn(after));
        QCOMPARE(xIn(blend(before, after, 0.5)), (xIn(before) + xIn(after)) / 2);
    }

    void bookmarksFindEveryStepAgain()
    {
        const Timeline timeline
            = timelineOf(traceOf(testJob("word-count-combined") + "job.chain();",
                                 conformanceInput("words/words.txt").left(150),
                                 "shufflescope.sort.bytes=192 shufflescope.attempt.fail=m0 "
                                 "shufflescope.attempt.slow=r0"),
                         true);
        for (int step = 0; step < timeline.stepCount(); ++step)
            QCOMPARE(MomentName::parse(MomentName(timeline, {step}).text())->findIn(timeline)->step,
                     step);
    }
};

QTEST_MAIN(TestScene)
#include "tst_scene.moc"
