#include "engine/documents/work_file.h"
#include "engine/runner/worker/protocol.h"
#include "engine/system/text.h"
#include "tests/bench/bench.h"
#include "tests/support/window_rig.h"

#include <QtWidgets>

#include <ctime>

namespace {

using namespace engine;

QStringList smallLessonsIn(const Language& language)
{
    QStringList ids = lessonsIn(language);
    ids.removeOne("real-size");
    return ids;
}

void report(const QString& what, const Timings& timings)
{
    printRow({what, QString::number(timings.size()),
              QString::number(percentile(timings, 0.5), 'f', 1),
              QString::number(percentile(timings, timings.size() >= 100 ? 0.99 : 1), 'f', 1)});
}

/// Until every widget that the action touched has been painted.
double toPicture(const std::function<void()>& action)
{
    return millisecondsFor([&] {
        action();
        QCoreApplication::processEvents();
    });
}

void waitUntil(const std::function<bool()>& done)
{
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

double toNewRun(WindowRig& rig, const std::function<void()>& action)
{
    return toPicture([&] {
        action();
        waitUntil([&] { return !rig.session().isBusy(); });
    });
}

void benchView(WindowRig& rig, const QString& run)
{
    ui::Player& player = rig.player();
    QRandomGenerator random(1);
    Timings seeks;
    Timings frames;
    for (int count = 0; count < 1000; ++count) {
        // Half of the seeks go to the start of a stretch, so that the short phases count too.
        const auto& stretches = player.timeline()->stretches();
        const int step = count % 2 == 0
            ? random.bounded(player.timeline()->stepCount())
            : stretches[random.bounded(static_cast<int>(stretches.size()))].first;
        seeks.push_back(toPicture([&] { player.seekStep(step); }));
        frames.push_back(toPicture([&] { player.stepBy(1); }));
        frames.push_back(toPicture([&] { emit player.frame(); }));
    }
    report("Frame, " + run, frames);
    report("Seek, " + run, seeks);
}

void benchPlayback(WindowRig& rig, const QString& run)
{
    ui::Player& player = rig.player();
    report("First whole picture, " + run, {toPicture([&] {
               player.showView(View::Task);
               player.showEveryComparison(false); // So that the picture is worked out afresh.
               player.showView(View::Whole);
           })});
    benchView(rig, run + ", whole picture");
    player.showView(View::Task);
    benchView(rig, run);
    QRandomGenerator random(1);
    Timings follows;
    for (int count = 0; count < 30; ++count) {
        const RecordRef record{
            0, random.bounded(static_cast<int>(player.timeline()->trace().task(0).records.size()))};
        follows.push_back(toPicture([&] { player.follow(record); }));
    }
    player.follow({});
    rig.find<QTabWidget>("inspectors")->setCurrentIndex(0);
    report("Follow a record, " + run, follows);
}

void benchReruns(WindowRig& rig, const QString& run, int rounds)
{
    Timings reruns;
    for (int count = 0; count < rounds; ++count) {
        reruns.push_back(toNewRun(rig, [&] {
            rig.session().editCode(rig.session().job().program.listing() + u'\n',
                                   ui::Session::Rerun::Now);
        }));
        rig.settle();
    }
    report("Edit to picture, " + run, reruns);
}

void benchEditsOfLessons(WindowRig& rig)
{
    Timings switches;
    Timings reruns;
    Timings comparisons;
    for (const QString& id : smallLessonsIn(defaultLanguage())) {
        switches.push_back(toNewRun(rig, [&] { rig.state().open(id); }));
        for (int count = 0; count < 5; ++count) {
            rig.settle();
            reruns.push_back(toNewRun(rig, [&] {
                rig.session().editCode(rig.session().job().program.listing() + u'\n',
                                       ui::Session::Rerun::Now);
            }));
        }
        rig.settle();
        comparisons.push_back(toPicture([&] {
            rig.find<QAbstractButton>("compareReducers")->click();
            waitUntil([&] { return !rig.text("compareVerdict").startsWith("Running"); });
        }));
    }
    report("Edit to picture, the lessons", reruns);
    report("Switch to a lesson", switches);
    report("Compare 1, 2, 3 and 6 reducers", comparisons);

    rig.state().open("average");
    rig.settle();
    Timings diagnoses;
    for (int count = 0; count < 20; ++count) {
        diagnoses.push_back(toPicture([&] {
            rig.session().rerun();
            waitUntil([&] { return !rig.session().isBusy() && !rig.session().isDiagnosing(); });
        }));
    }
    report("Edit to the combiner's diagnosis", diagnoses);
}

void openGenerated(WindowRig& rig, const QString& job, const QString& recipe,
                   const QString& settings)
{
    rig.state().openNewJob(recipe,
                           {.program = inJavaScript(testJob(job)),
                            .inputs = {{.name = "in.txt", .recipe = recipe}},
                            .defaults = parseSettings(settings)});
    rig.settle();
}

/// The longest time for which the window does not answer, from the action to the end of its run.
double longestFreeze(WindowRig& rig, const std::function<void()>& action)
{
    double longest = 0;
    QElapsedTimer sinceTick;
    const auto tick = [&] {
        longest = std::max(longest, static_cast<double>(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
    };
    QTimer ticks;
    ticks.callOnTimeout(tick);
    ticks.start(1);
    sinceTick.start();
    action();
    waitUntil([&] { return !rig.session().isBusy(); });
    tick();
    return longest;
}

double timeEdit(WindowRig& rig, const QString& addedCode)
{
    rig.settle();
    return toNewRun(rig, [&] {
        rig.session().editCode(rig.session().job().program.listing() + addedCode,
                               ui::Session::Rerun::Now);
    });
}

/// `edit` is a harmless line of code, with %1 for a number.
void benchEditsIn(WindowRig& rig, const Language& language, const QString& edit)
{
    const QString name = language.traits().name;
    report(fill("The %1 tab's first picture", name),
           {toNewRun(rig, [&] { rig.course().chooseLanguage(language); })});
    Timings edits;
    for (const QString& id : smallLessonsIn(language)) {
        rig.state().open(id);
        for (int count = 0; count < 5; ++count) {
            edits.push_back(timeEdit(rig, fill(edit, count)));
            if (!rig.session().isCurrent() || &languageOf(rig.session().job().program) != &language)
                qFatal("The %s of %s did not run", qPrintable(name), qPrintable(id));
        }
    }
    report(name + " edit to picture, the lessons", edits);
}

} // namespace

void benchWindow()
{
    printHeader(
        {"In the window, at 1920×1080", "Times", "Median, ms", "99th percentile or worst, ms"});
    WindowRig rig("word-count", {}, {1920, 1080});
    benchPlayback(rig, "the first lesson");
    QTest::keyClick(&rig.window(), Qt::Key_F5);
    rig.window().resize(1920, 1080);
    benchPlayback(rig, "presenting");
    QTest::keyClick(&rig.window(), Qt::Key_F5);
    rig.window().resize(1920, 1080);

    openGenerated(rig, "word-count-combined", "words 54k",
                  "shufflescope.sort.bytes=32k mapreduce.job.reduces=3 dfs.blocksize=20k");
    const QString medium
        = fill("%1 records",
               rig.session().shown()->outcome.jobs.back().counters[Counter::MapOutputRecords]);
    benchPlayback(rig, medium);
    benchReruns(rig, medium, 10);

    openGenerated(rig, "word-count-combined", "words 128m",
                  "mapreduce.job.reduces=2 dfs.blocksize=64m");
    benchPlayback(rig, "128 MB, sampled");
    benchReruns(rig, "128 MB", 1);

    QTest::qWait(1000);
    const std::clock_t before = std::clock();
    QEventLoop idle;
    QTimer::singleShot(3000, &idle, &QEventLoop::quit);
    idle.exec();
    report("CPU used in 3 s of pause",
           {1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC});
    printHeader({"Trace", "MB, serialized"});
    printRow(
        {"128 MB, sampled",
         QString::number(static_cast<double>(encodeFrame(rig.session().shown()->outcome).size())
                             / (1 << 20),
                         'f', 1)});
}

void benchSteps()
{
    printHeader({"Stepping, at 1920×1080", "Times", "Median, ms", "99th percentile or worst, ms"});
    for (const Language* language : languages()) {
        WindowRig rig("word-count", {}, {1920, 1080});
        rig.course().chooseLanguage(*language);
        ui::Stepper& stepper = rig.document().stepper();
        const auto stepInto = [&](Phase phase) {
            rig.settle();
            waitUntil([&] { return !stepper.isBusy(); });
            const Timeline& timeline = *rig.player().timeline();
            const bool reduces = timeline.trace().jobs.front().spec.has(Role::Reducer);
            const Playhead at
                = tellingMoment(timeline, reduces ? phase : Phase::Map, 0).value_or(Playhead{});
            return toPicture([&] {
                stepper.stepInto(timeline.focus(at.step, at.task), ui::Stepper::Aim::Start);
                waitUntil([&] { return !stepper.isWaiting(); });
            });
        };
        const QString name = language->traits().name;
        report("The first call of all, " + name, {stepInto(Phase::Map)});
        Timings calls;
        Timings lines;
        for (const QString& id : smallLessonsIn(*language).mid(1)) {
            rig.find<QTabWidget>("inspectors")->setCurrentIndex(0);
            rig.state().open(id);
            calls.push_back(stepInto(Phase::Reduce));
            lines.push_back(toPicture([&] { stepper.seek({stepper.place().call, 1}); }));
        }
        report("Step into a call, the lessons, " + name, calls);
        report("Next line, " + name, lines);
        rig.find<QTabWidget>("inspectors")->setCurrentIndex(0);
        for (const QString recipe : {"words 54k", "words 128m"}) {
            Job job = (*lessons::loadLesson("word-count"))->jobIn(*language);
            job.inputs = {{.name = "in.txt", .recipe = recipe}};
            job.defaults = {};
            rig.state().openNewJob(recipe, job);
            report(fill("Step into a reducer, %1, %2", recipe, name), {stepInto(Phase::Reduce)});
            rig.find<QTabWidget>("inspectors")->setCurrentIndex(0);
        }
    }
}

void benchLessons()
{
    printHeader(
        {"The lessons, at 1920×1080", "Times", "Median, ms", "99th percentile or worst, ms"});
    WindowRig rig("word-count", {}, {1920, 1080});
    benchEditsOfLessons(rig);
}

void benchJavaInWindow()
{
    printHeader({"Java in the window, at 1920×1080", "Times", "Median, ms",
                 "99th percentile or worst, ms"});
    WindowRig rig("word-count", {}, {1920, 1080});
    benchEditsIn(rig, *languageNamed("java"), "class Edit%1 {}\n");

    openGenerated(rig, "word-count-combined", "words 54k",
                  "shufflescope.sort.bytes=32k mapreduce.job.reduces=3 dfs.blocksize=20k");
    Job job = rig.session().job();
    job.program = inJava(readFile(":/course/word-count/job.java"));
    rig.session().edit(job, ui::Session::Rerun::Now);
    rig.settle();
    benchReruns(rig, "Java, 10,060 records", 10);
}

void benchPythonInWindow()
{
    printHeader({"Python in the window, at 1920×1080", "Times", "Median, ms",
                 "99th percentile or worst, ms"});
    WindowRig rig("word-count", {}, {1920, 1080});
    benchEditsIn(rig, streamingLanguage(), "# %1\n");
    for (const char* recipe : {"words 54k", "words 1m"}) {
        Job job = (*lessons::loadLesson("word-count"))->jobIn(streamingLanguage());
        job.inputs = {{.name = "in.txt", .recipe = recipe}};
        job.defaults = {};
        rig.state().openNewJob(recipe, job);
        Timings edits;
        for (int count = 0; count < 5; ++count)
            edits.push_back(timeEdit(rig, fill("# %1\n", count)));
        report(fill("Python edit to picture, %1", recipe), edits);
    }
}

void benchLongLines()
{
    printHeader({"Very long lines in the window", "Times", "Median, ms", "Worst, ms"});
    WindowRig rig("word-count", {}, {1920, 1080});
    const QTemporaryDir folder;
    const auto lineOf
        = [](int megabytes) { return QByteArray("some word ").repeated(megabytes * 100'000); };
    Job job{.program = inJavaScript(testJob("word-count-combined")),
            .inputs = {{.name = "line", .content = lineOf(2)}}};
    rig.state().openNewJob("line", job);
    rig.settle();
    Timings keys;
    for (int count = 0; count < 10; ++count)
        keys.push_back(
            longestFreeze(rig, [&] { QTest::keyClick(rig.find("code"), Qt::Key_Space); }));
    report("Longest freeze after a key, with a line of 2 MB", keys);

    const QString dropped = writeFile(folder.filePath("line.txt"), lineOf(30));
    report("Longest freeze after dropping a line of 30 MB",
           {longestFreeze(rig, [&] { rig.drop({dropped}); })});

    job.inputs.front().content = lineOf(70);
    const QString work = folder.filePath("line.shuffle");
    if (!saveWorkFile(work, {.title = "line", .job = job}))
        qFatal("The work file was not written");
    report("Refuse a work file with a line of 70 MB",
           {toNewRun(rig, [&] { rig.state().open(work); })});
    if (!rig.text("status").contains("longer than"))
        qFatal("The long line was not refused");
}
