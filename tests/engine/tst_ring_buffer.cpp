#include "engine/stages/map/ring_buffer.h"
#include "tests/support/jobs.h"

#include <QRandomGenerator>

using namespace engine;

namespace {

/// A map's buffer whose spills last for a given number of writes, and are kept as text.
class Ring : public RingBuffer::Spiller {
public:
    Ring(qint64 capacity, qint64 softLimit, int spillLasts)
        : m_buffer(capacity, softLimit, *this), m_spillLasts(spillLasts)
    {
    }

    /// False if the record is too large for the buffer.
    bool write(const std::string& key, const std::string& value, int partition = 0)
    {
        const bool fits = m_buffer.append({key, value}, partition, m_counters).has_value();
        ++m_counters[Counter::MapOutputRecords];
        m_counters[Counter::MapOutputBytes] += std::ssize(key) + std::ssize(value);
        if (m_isSpilling && --m_writesLeft <= 0)
            waitForSpill();
        return fits;
    }

    void finish()
    {
        waitForSpill();
        m_buffer.spillRest();
        waitForSpill();
    }

    [[nodiscard]] RingState state() const { return m_buffer.state(); }

    QList<QStringList> spills; ///< Each "key=value/partition", oldest first.

private:
    void startSpill(SpillReason /*reason*/) override
    {
        m_isSpilling = true;
        m_writesLeft = m_spillLasts;
    }

    /// The records are read only now, so any that the map has overwritten meanwhile show.
    void waitForSpill() override
    {
        if (!std::exchange(m_isSpilling, false))
            return;
        QStringList& records = spills.emplace_back();
        std::string scratch;
        for (int position = 0; position < m_buffer.lockedCount(); ++position) {
            const RingBuffer::Entry entry = m_buffer.lockedEntry(position);
            records.prepend(fromUtf8(m_buffer.key(entry)) + u'='
                            + fromUtf8(m_buffer.value(entry, scratch)) + u'/'
                            + QString::number(entry.partition));
        }
        m_buffer.release();
    }

    RingBuffer m_buffer;
    Counters m_counters;
    int m_spillLasts;
    int m_writesLeft = 0;
    bool m_isSpilling = false;
};

} // namespace

class TestRingBuffer : public QObject {
    Q_OBJECT

private slots:
    void spillsWhenTheNextEntryReachesTheLimit_data()
    {
        QTest::addColumn<int>("softLimit");
        QTest::addColumn<int>("records");
        // Each record takes 10 bytes and 16 of index, and the next entry counts too.
        QTest::newRow("just reached") << 4 * 26 + 16 << 4;
        QTest::newRow("one byte short") << 4 * 26 + 17 << 5;
    }
    void spillsWhenTheNextEntryReachesTheLimit()
    {
        QFETCH(int, softLimit);
        Ring ring(512, softLimit, 1);
        while (ring.spills.isEmpty())
            ring.write("12345", "67890");
        QTEST(static_cast<int>(ring.spills.front().size()), "records");
    }

    void dataAndIndexGrowApart()
    {
        Ring ring(256, 204, 1);
        ring.write("ab", "c");
        ring.write("de", "fg");
        const RingState state = ring.state();
        QCOMPARE(std::tuple(state.equator, state.data.start, state.data.length),
                 std::tuple(0, 0, 7));
        QCOMPARE(std::tuple(state.index.start, state.index.length, state.locked()),
                 std::tuple(256 - 32, 32, 0));
    }

    void refusesARecordLargerThanItself()
    {
        Ring ring(128, 102, 1);
        QVERIFY(ring.write("a", "1"));
        QVERIFY(!ring.write("b", std::string(200, 'x')));
        QVERIFY(ring.write("c", "3"));
        ring.finish();
        QCOMPARE(ring.spills, (QList<QStringList>{{"a=1/0"}, {"c=3/0"}}));
    }

    void givesBackEveryRecordWholeAndInOrder()
    {
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const int capacity = 16 * random.bounded(6, 40);
            Ring ring(capacity, capacity * random.bounded(30, 101) / 100, random.bounded(1, 12));
            QStringList written;
            for (int count = 0; count < 200; ++count) {
                const std::string key
                    = std::to_string(count) + std::string(random.bounded(20), 'k');
                const std::string value(random.bounded(40), static_cast<char>('a' + count % 26));
                if (ring.write(key, value, count % 3))
                    written << QString("%1=%2/%3").arg(key.c_str(), value.c_str()).arg(count % 3);
                QVERIFY(ring.state().filling() + ring.state().locked() <= capacity);
            }
            ring.finish();
            QCOMPARE(std::accumulate(ring.spills.begin(), ring.spills.end(), QStringList()),
                     written);
            QVERIFY(written.size() > 100);
        }
    }
};

QTEST_GUILESS_MAIN(TestRingBuffer)
#include "tst_ring_buffer.moc"
