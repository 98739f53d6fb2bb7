#pragma once

#include "engine/model/limits.h"

#include <QDeadlineTimer>

#include <atomic>
#include <condition_variable>
#include <stop_token>

namespace engine {

/// Tells a task that is making progress from one that is stuck. To read is progress. As in Hadoop,
/// so is it to write or to count, but here only for a while, so that an endless writer still ends.
class SignOfLife {
public:
    /// Without reading, a task that writes or counts may go on for this many times its timeout.
    static constexpr int timeoutsWithoutReading = 6;
    /// Nor is it progress to write more than this without reading.
    static constexpr qint64 bytesWithoutReading = 512 * megabyte;

    /// Call this when the task has taken a record from its input, has reached the end, or says
    /// that it is making progress.
    void read()
    {
        m_written = 0;
        m_hasSpilled = false;
        tick(m_beats);
    }

    void wrote(qint64 bytes)
    {
        constexpr qint64 leastBytes = 16;
        m_written += bytes + leastBytes;
        counted();
    }

    void counted()
    {
        if (m_written <= bytesWithoutReading)
            tick(m_stirs);
    }

    /// Call this when the engine has made progress in a sort, a merge or a combiner's input.
    void work() { m_hasSpilled ? counted() : tick(m_beats); }

    /// From here until the next `read`, `work` counts only as much as writing does. Otherwise a
    /// mapper that writes in an endless loop would keep spilling and never time out.
    void spillFinished()
    {
        work();
        m_hasSpilled = true;
    }

    // Another thread may call the next two.

    [[nodiscard]] quint64 beats() const { return m_beats.load(std::memory_order_relaxed); }

    /// Looks at a task's signs from time to time.
    class Watch {
    public:
        /// Borrows the signs. With a timeout of 0, the task is never out of time.
        Watch(const SignOfLife& life, int timeoutMs) : m_life(life), m_timeoutMs(timeoutMs) {}

        [[nodiscard]] bool isOutOfTime()
        {
            const quint64 beatsNow = m_life.beats();
            const quint64 stirsNow = m_life.m_stirs;
            const bool hasBeaten = std::exchange(m_beats, beatsNow) != beatsNow;
            if (hasBeaten)
                m_toBeat = deadline(timeoutsWithoutReading);
            if (std::exchange(m_stirs, stirsNow) != stirsNow || hasBeaten)
                m_toStir = deadline(1);
            return m_toStir.hasExpired() || m_toBeat.hasExpired();
        }
        [[nodiscard]] quint64 seenBeats() const { return m_beats; }

    private:
        [[nodiscard]] QDeadlineTimer deadline(qint64 timeouts) const
        {
            return m_timeoutMs == 0 ? QDeadlineTimer(QDeadlineTimer::Forever)
                                    : QDeadlineTimer(timeouts * m_timeoutMs);
        }

        const SignOfLife& m_life;
        int m_timeoutMs;
        QDeadlineTimer m_toStir = deadline(1);
        QDeadlineTimer m_toBeat = deadline(timeoutsWithoutReading);
        quint64 m_beats = m_life.beats();
        quint64 m_stirs = m_life.m_stirs;
    };

    /// Returns when it is asked to stop. Until then, it calls `onStall` with the latest `beats`,
    /// again and again, for as long as the task is out of time.
    void watch(int timeoutMs, const std::stop_token& stop, const auto& onStall) const
    {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleep;
        Watch signs(*this, timeoutMs);
        while (!sleep.wait_for(lock, stop, std::chrono::milliseconds(25),
                               [&] { return stop.stop_requested(); })) {
            if (signs.isOutOfTime())
                onStall(signs.seenBeats());
        }
    }

private:
    static void tick(std::atomic<quint64>& count)
    {
        count.store(count.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
    }

    std::atomic<quint64> m_beats = 0;
    std::atomic<quint64> m_stirs = 0;
    qint64 m_written = 0;
    bool m_hasSpilled = false;
};

} // namespace engine
