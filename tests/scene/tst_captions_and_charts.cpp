#include "engine/cluster/scheduler.h"
#include "engine/system/locale.h"
#include "lessons/lesson.h"
#include "tests/support/jobs.h"
#include "ui/scene/caption.h"
#include "ui/scene/charts.h"
#include "ui/scene/drawing/words.h"

using namespace engine;
using namespace ui;

namespace {

Timeline play(const Job& job)
{
    return timelineOf(std::make_shared<Trace>(runLocally(job, true).outcome.trace));
}

Timeline play(const QString& lesson)
{
    return play((*lessons::loadLesson(lesson))->job);
}

/// What a true caption of the event must name, worked out from the trace alone.
QStringList factsOf(const Trace& trace, const TaskTrace& task, const Event& event)
{
    switch (event.kind) {
    case EventKind::Write:
    case EventKind::MergeTake: return {pairText(trace, event.record)};
    case EventKind::SpillStart:
    case EventKind::Sort: return {countText(task.spills[event.item].count)};
    case EventKind::Segment:
        return {recordsText(task.runs[task.spills[event.item].runs[event.part]].count),
                partitionText(event.part)};
    case EventKind::Copy: {
        const TracedRun& copy = task.runs[event.item];
        const int checksum = copy.kind == RunKind::InMemory ? 4 : 0; // It is sent, but not kept.
        return {fill("map %1", copy.number), bytesText(copy.bytes + checksum)};
    }
    case EventKind::MergeStart: return {countText(std::ssize(task.merges[event.item].inputs))};
    default: return {};
    }
}

QString textOf(const std::vector<Bar>& bars)
{
    QStringList texts;
    for (const Bar& bar : bars)
        texts << fill("%1/%2", bar.now, bar.total);
    return texts.join(u' ');
}

} // namespace

class TestCaptionsAndCharts : public QObject {
    Q_OBJECT

    static void addLessons()
    {
        QTest::addColumn<QString>("lesson");
        for (const QString& id :
             lessons::courseOrder().mid(0, lessons::courseOrder().indexOf("real-size")))
            QTest::newRow(qPrintable(id)) << id;
    }

private slots:
    void cleanup() { useLocale("en"); }

    /// After a change of wording, run this with NEW_TRANSCRIPTS=1 and read the difference.
    void readAsTheirTranscripts_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::newRow("word-count") << "en";
        QTest::newRow("combiner") << "en";
        QTest::newRow("committer") << "en";
        QTest::newRow("word-count, in Chinese") << "zh_CN";
    }
    void readAsTheirTranscripts()
    {
        QFETCH(QString, locale);
        const QString lesson = QString(QTest::currentDataTag()).section(u',', 0, 0);
        const Timeline timeline = play(lesson);
        useLocale(locale);
        QStringList captions;
        for (int step = 0; step < timeline.stepCount(); ++step)
            captions << captionAt(timeline, {{step}});
        const QString path = fill("%1/scene/transcripts/%2.%3.txt", testsFolder(), lesson, locale);
        if (qEnvironmentVariableIsSet("NEW_TRANSCRIPTS"))
            writeFile(path, captions.join(u'\n').toUtf8() + '\n');
        QCOMPARE(captions, QString(readFile(path)).trimmed().split(u'\n'));
    }

    void nameWhatTheRunDid_data() { addLessons(); }
    void nameWhatTheRunDid()
    {
        QFETCH(QString, lesson);
        static const QRegularExpression slip(R"(\b(from|the|to|of|in|a|is) \1\b(?![”,)])|%\d)");
        const Timeline timeline = play(lesson);
        const Trace& trace = timeline.trace();
        for (int task = 0; task < std::ssize(trace.tasks); ++task) {
            for (int index = 0; index < std::ssize(trace.task(task).events); ++index) {
                const Playhead playhead = playheadAt(timeline, {task, index});
                if (timeline.focus(playhead.step, task) != EventRef{task, index})
                    continue;
                const QString caption = captionAt(timeline, {playhead});
                QVERIFY2(!caption.contains(slip), qPrintable(caption));
                for (const QString& fact :
                     factsOf(trace, trace.task(task), trace.task(task).events[index]))
                    QVERIFY_CONTAINS(caption, fact);
            }
        }
    }

    /// Three employees are in department 10, five in 20 and six in 30, which goes to reducer 0.
    void chartsOfTheDepartments()
    {
        const Timeline timeline
            = play({inJavaScript(testJob("departments")),
                    {{.name = "emp.csv", .content = conformanceInput("emp/emp.csv")}},
                    {},
                    parseSettings("mapreduce.job.reduces=3 shufflescope.sort.bytes=512")});
        const int last = timeline.lastStep();
        QCOMPARE(textOf(reducerChart(timeline, 0, false)(0)), "0/6 0/3 0/5");
        QCOMPARE(textOf(reducerChart(timeline, 0, false)(last)), "6/6 3/3 5/5");
        QCOMPARE(textOf(volumeChart(timeline, 0)(0)), "0/14 0/14 0/42 0/14 0/14");
        const int fourthWrite
            = MomentName::parse("map 0 write 4").value_or(MomentName()).nearestIn(timeline).step;
        QCOMPARE(textOf(volumeChart(timeline, 0)(fourthWrite)), "4/14 4/14 0/42 0/14 0/14");

        const TimeChart buffer = bufferChart(timeline, 0);
        const TaskTrace& map = timeline.trace().task(0);
        const RingState ring = map.rings[timeline.event(timeline.focus(fourthWrite)).ring];
        const Curve& fillCurve = buffer.curves.front();
        QCOMPARE(fillCurve.values.value(fillCurve.steps.lastIndexOf(fourthWrite)),
                 ring.filling() / 512.0);
        QCOMPARE(fillCurve.values.back(), 0);
        QCOMPARE(buffer.curves.back().values, (QList<double>{0.8F, 0.8F}));

        const TimeChart tasks = taskChart(timeline, 0);
        QCOMPARE(tasks.ticks,
                 (std::map<double, QString>{
                     {0, "reduce 2"}, {1, "reduce 1"}, {2, "reduce 0"}, {3, "map 0"}}));
        QCOMPARE(tasks.curves.size(), 4 + map.spills.size());
    }

    void barsEndAtTheCounters_data() { addLessons(); }
    void barsEndAtTheCounters()
    {
        QFETCH(QString, lesson);
        const LocalRun run = runLocally((*lessons::loadLesson(lesson))->job, true);
        const Timeline timeline = timelineOf(std::make_shared<Trace>(run.outcome.trace));
        const int job = timeline.jobAt(timeline.lastStep());
        const auto totalsOf = [&](const BarChart& chart) {
            std::vector<qint64> totals;
            std::ranges::transform(chart(timeline.lastStep()), std::back_inserter(totals),
                                   &Bar::now);
            return totals;
        };
        QCOMPARE(totalsOf(reducerChart(timeline, job, false)),
                 run.outcome.jobs.at(job).reducerLoads);
        QCOMPARE(totalsOf(volumeChart(timeline, job)).at(1),
                 run.counters()[Counter::MapOutputRecords]);
    }

    void aBarLeadsIntoItsOwnJobOfAChain_data() { addLessons(); }
    void aBarLeadsIntoItsOwnJobOfAChain()
    {
        QFETCH(QString, lesson);
        const LocalRun run = runLocally((*lessons::loadLesson(lesson))->job, true);
        const Timeline timeline = timelineOf(std::make_shared<Trace>(run.outcome.trace));
        for (int job = 0; job < std::ssize(timeline.trace().jobs); ++job) {
            for (const Bar& bar : volumeChart(timeline, job)(0))
                QCOMPARE(timeline.jobAt(bar.position.value_or(Playhead{}).step), job);
        }
    }
};

QTEST_GUILESS_MAIN(TestCaptionsAndCharts)
#include "tst_captions_and_charts.moc"
