#include "engine/stages/shuffle/merge_iterator.h"
#include "tests/support/jobs.h"

#include <QRandomGenerator>

using namespace engine;

namespace {

/// Pairs written as "key:value", with Text keys.
class RunOfText : public RecordSource {
public:
    explicit RunOfText(const QString& pairs) : m_pairs(pairs.split(u' ', Qt::SkipEmptyParts)) {}

    bool next(Record& record) override
    {
        if (m_pairs.isEmpty())
            return false;
        const QString pair = m_pairs.takeFirst();
        m_key.clear();
        appendText(m_key, pair.section(u':', 0, 0).toStdString());
        m_value = pair.section(u':', 1).toStdString();
        record = {bytesOf(m_key), m_value};
        return true;
    }

private:
    QStringList m_pairs;
    ByteBuffer m_key;
    std::string m_value;
};

/// Merges runs that are written with a "|" between each two.
QStringList merged(const QString& runs)
{
    const Request request;
    const std::shared_ptr<void> warm = defaultLanguage().warmUp({}, false);
    const std::unique_ptr<JobCode> program
        = defaultLanguage().start(request, {}, [](const QString&) {});
    JobContext job{.spec = program->nextJob({}).value_or(Submission()).spec};
    job.spec.mapOutput.key = WritableType::of(FieldKind::Text);
    TaskContext context{.job = job, .id = {}};
    const std::unique_ptr<TaskCode> code = program->startTask(context);
    context.code = code.get();

    std::vector<MergeInput> inputs;
    for (const QString& run : runs.split(u'|', Qt::SkipEmptyParts))
        inputs.push_back({std::make_unique<RunOfText>(run)});
    MergeIterator merge(context, std::move(inputs), -1, false);
    QStringList pairs;
    for (Record record; merge.next(record);)
        pairs << fromUtf8(takeText(record.key)) + u':' + fromUtf8(record.value);
    return pairs;
}

} // namespace

class TestMergeIterator : public QObject {
    Q_OBJECT

private slots:
    void ordersByKey_data()
    {
        QTest::addColumn<QString>("runs");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* name, const char* runs, const char* result) {
            QTest::newRow(name) << runs << result;
        };
        row("no runs", "", "");
        row("one run keeps its order", "a:2 a:1 b:3", "a:2 a:1 b:3");
        row("runs interleave", "a:9 c:1 | b:2", "a:9 b:2 c:1");
        row("bytes decide, and not letters", "b:1 é:2 | B:3 z:4", "B:3 b:1 z:4 é:2");
        // Hadoop's heap is not stable: the run on top stays there for as long as it ties,
        row("the run on top wins a tie", "b:1 | a:2 b:3", "a:2 b:3 b:1");
        // and the last of the heap takes the place of a run that has ended.
        row("the last run moves up", "a:1 | a:2 | a:3", "a:1 a:3 a:2");
    }
    void ordersByKey()
    {
        QFETCH(QString, runs);
        QTEST(merged(runs).join(u' '), "result");
    }

    void losesNothingAndKeepsEachRunsOrder()
    {
        for (quint32 seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            QStringList runs;
            for (int run = random.bounded(1, 12); run > 0; --run) {
                QStringList pairs;
                for (int count = random.bounded(1, 9); count > 0; --count)
                    pairs << QString("%1:%2r%3.").arg(random.bounded(10)).arg(count).arg(run);
                pairs.sort();
                runs << pairs.join(u' ');
            }
            const QStringList result = merged(runs.join(u'|'));
            QVERIFY(std::ranges::is_sorted(result, {},
                                           [](const QString& pair) { return pair.front(); }));
            for (const QString& run : runs)
                QCOMPARE(result.filter(run.mid(run.lastIndexOf(u'r'))).join(u' '), run);
        }
    }
};

QTEST_GUILESS_MAIN(TestMergeIterator)
#include "tst_merge_iterator.moc"
