#pragma once

#include <QtGlobal>

#include <atomic>

namespace engine {

/// A task's sign of life: the task times out when `beats` stands still for too long.
class SignOfLife {
public:
    /// Call this when the task has taken a record from its input, or has reached the end.
    void read()
    {
        m_counting = true;
        work();
    }

    /// Call this when the engine has made progress in a sort, a merge or a combiner's input.
    void work() { m_beats.store(beats() + (m_counting ? 1 : 0), std::memory_order_relaxed); }

    /// After a spill, `work` does not count as a sign of life until the next `read`. Otherwise a
    /// mapper that writes in an endless loop would keep spilling and never time out.
    void spillFinished()
    {
        work();
        m_counting = false;
    }

    /// The only call that another thread may make.
    [[nodiscard]] quint64 beats() const { return m_beats.load(std::memory_order_relaxed); }

private:
    std::atomic<quint64> m_beats = 0;
    bool m_counting = true;
};

} // namespace engine
