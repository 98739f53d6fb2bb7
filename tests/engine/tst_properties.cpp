#include "engine/cluster/scheduler.h"
#include "engine/runner/worker/protocol.h"
#include "engine/stages/input/line_reader.h"
#include "engine/stages/map/index_sort.h"
#include "engine/system/text.h"
#include "engine/trace/journey.h"
#include "tests/support/jobs.h"

#include <QRandomGenerator>

using namespace engine;

namespace {

QByteArray randomWords(QRandomGenerator& random)
{
    QByteArray text;
    for (int count = random.bounded(150); count > 0; --count) {
        const int length = random.bounded(12) == 0 ? random.bounded(300) : random.bounded(1, 3);
        text += QByteArray(length, static_cast<char>('a' + random.bounded(4)))
            + (random.bounded(4) == 0 ? '\n' : ' ');
    }
    return text;
}

QString randomSettings(QRandomGenerator& random)
{
    return fill("shufflescope.sort.bytes=%1 mapreduce.map.sort.spill.percent=%2 "
                "mapreduce.job.reduces=%3 dfs.blocksize=%4 "
                "mapreduce.task.io.sort.factor=%5 mapreduce.reduce.memory.totalbytes=%6 "
                "shufflescope.reduce.combine=%7",
                random.bounded(64, 700), QString::number(random.bounded(1, 11) / 10.0),
                random.bounded(1, 4), random.bounded(150, 2000), random.bounded(2, 6),
                random.bounded(100, 4000), random.bounded(2) == 0 ? "true" : "false");
}

/// Keys whose order is decided only as they are compared, so as to defeat any quicksort's pivots.
struct Adversary {
    std::vector<int> items;
    std::vector<int> values;
    int frozen = 0;
    int candidate = 0;

    int compare(int a, int b)
    {
        const int undecided = static_cast<int>(items.size());
        int& left = values[items[a]];
        int& right = values[items[b]];
        if (left == undecided && right == undecided)
            (items[a] == candidate ? left : right) = frozen++;
        candidate = left == undecided ? items[a] : (right == undecided ? items[b] : candidate);
        return left - right;
    }
    void swap(int a, int b) { std::swap(items[a], items[b]); }
};

} // namespace

class TestProperties : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 0; seed < 60; ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }

    void init()
    {
        QFETCH_GLOBAL(quint32, seed);
        m_random.seed(seed);
    }

    void eachLineIsReadOnceWhereverSplitsFall()
    {
        QByteArrayList lines;
        QByteArray text;
        for (int count = m_random.bounded(1, 12); count > 0; --count) {
            lines << QByteArray(m_random.bounded(text.endsWith('\r') ? 1 : 0, 6), 'x');
            text += lines.back() + QByteArrayList{"\n", "\r\n", "\r"}[m_random.bounded(3)];
        }
        const QTemporaryDir folder;
        const InputFile file{"in", writeFile(folder.filePath("in"), text), text.size()};
        for (qint64 size = 1; size <= text.size(); ++size) {
            QByteArrayList read;
            for (qint64 start = 0; start < text.size(); start += size) {
                LineReader reader(file, start, std::min(size, text.size() - start));
                for (Bytes line; reader.next(line);)
                    read << copyOf(line);
            }
            QCOMPARE(read, lines);
        }
    }

    void resultEqualsPlainGroupBy()
    {
        for (const char* job : {"word-count", "word-count-combined", "word-count", "word-count"}) {
            const QByteArray text = randomWords(m_random);
            std::map<QString, int> counts;
            for (const QString& word :
                 QString(text).split(QRegularExpression("\\s"), Qt::SkipEmptyParts))
                ++counts[word];
            QStringList expected;
            for (const auto& [word, count] : counts)
                expected << fill("%1\t%2", word, count);
            const LocalRun run = runText(testJob(job), text, randomSettings(m_random));
            QStringList lines = run.text().remove(u'|').split(u'\n', Qt::SkipEmptyParts);
            lines.sort();
            QCOMPARE(run.error(), "");
            QCOMPARE(lines, expected);
        }
    }

    void failedAndSlowAttemptsChangeNothing()
    {
        const QByteArray text = randomWords(m_random);
        const bool mapOnly = m_random.bounded(4) == 0;
        const QString settings
            = randomSettings(m_random) + (mapOnly ? " mapreduce.job.reduces=0" : "");
        const QString job = testJob("index") + "job.setCombiner(null);";
        const LocalRun clean = runText(job, text, settings);
        const auto anyTask = [&] {
            const bool map = mapOnly || m_random.bounded(2) == 0;
            return map
                ? fill("m%1",
                       m_random.bounded(static_cast<int>(clean.outcome.jobs.back().maps.size())))
                : QString("r0");
        };
        const LocalRun troubled
            = runText(job, text,
                      fill("%1 shufflescope.attempt.fail=%2,%3 shufflescope.attempt.slow=%4",
                           settings, anyTask(), anyTask(), anyTask()),
                      true);
        QCOMPARE(troubled.error(), "");
        QCOMPARE(troubled.files, clean.files);
        QVERIFY(troubled.counters() == clean.counters());
        QCOMPARE(std::ranges::count(troubled.outcome.trace.tasks, false, &TaskTrace::succeeded), 3);
    }

    void tracedAndUntracedRunsAgree()
    {
        const QByteArray text = randomWords(m_random);
        const QString settings = randomSettings(m_random);
        const QString job = testJob(m_random.bounded(2) == 0 ? "positions" : "word-count-combined");
        const LocalRun plain = runText(job, text, settings);
        const LocalRun traced = runText(job, text, settings, true);
        QCOMPARE(traced.files, plain.files);
        QVERIFY(traced.counters() == plain.counters());
        QVERIFY(encodeFrame(runText(job, text, settings, true).outcome)
                == encodeFrame(traced.outcome));
        const Timeline timeline = timelineOf(std::make_shared<Trace>(traced.outcome.trace), false);
        QVERIFY(timeline.countersAt(timeline.lastStep()) == plain.counters());
    }

    void everyRecordLeadsFromItsLineToItsOutput()
    {
        const QByteArray text = randomWords(m_random);
        const auto trace = std::make_shared<Trace>(
            runText(testJob("word-count-combined"), text, randomSettings(m_random), true)
                .outcome.trace);
        const Timeline timeline = timelineOf(trace, false);
        for (RecordRef ref{0, 0}; ref.index < std::ssize(trace->task(0).records); ref.index += 5) {
            if (trace->record(ref).origin == Origin::Input)
                continue;
            const std::vector<Stop> path = followRecord(timeline, ref).path;
            QCOMPARE(path.front().kind, Stop::Kind::Read);
            QVERIFY(text.split('\n')[path.front().line - 1].contains(trace->keyText(ref).toUtf8()));
            QCOMPARE(path.back().kind, Stop::Kind::Output);
            QCOMPARE(trace->keyText(path.back().record), trace->keyText(ref));
        }
    }

    /// A spill this large goes through a key table, whose order must be that of comparing one by
    /// one.
    void comparatorInCodeGivesTheBuiltInOrder()
    {
        QByteArray text;
        for (int count = m_random.bounded(500, 1500); count > 0; --count)
            text += QByteArray::number(m_random.bounded(m_random.bounded(2, 300))) + '\n';
        const QString settings = fill("mapreduce.job.reduces=%1", m_random.bounded(1, 4));
        const QString partitioner = "job.setPartitioner((k, offset, n) => offset % n);";
        const QString plain
            = "job.setMapper((o, l, c) => c.write(Number(l), o), IntWritable, LongWritable);"
            + partitioner;
        const QString bean = "const K = writable('K', {s: 'utf', n: 'int'}, {compareTo(o) { return "
                             "this.n - o.s; }, toString() { return this.s; }});"
                             "job.setMapper((o, l, c) => c.write(new K({s: l, n: Number(l)}), o), "
                             "K, LongWritable);"
            + partitioner;
        const Files expected = runText(plain, text, settings).files;
        QCOMPARE(runText(plain + "job.setSortComparator((a, b) => a - b);", text, settings).files,
                 expected);
        QCOMPARE(runText(bean, text, settings).files, expected);
    }

    void sortSurvivesItsWorstCase()
    {
        const int count = m_random.bounded(200, 600);
        Adversary keys{std::vector<int>(count), std::vector<int>(count, count)};
        std::ranges::iota(keys.items, 0);
        IndexSort<Adversary>::sort(keys, count);
        QVERIFY(
            std::ranges::is_sorted(keys.items, {}, [&](int item) { return keys.values[item]; }));
    }

private:
    QRandomGenerator m_random;
};

QTEST_GUILESS_MAIN(TestProperties)
#include "tst_properties.moc"
