#pragma once

#include <QtGlobal>

#include <atomic>

namespace engine {

/// A task's sign of life: the task times out when `beats` stands still for too long.
class SignOfLife {
public:
    /// The task took a record from its input, or has come to the end of it.
    void read()
    {
        m_counting = true;
        work();
    }

    /// The engine got on with a sort, a merge or a combiner's input.
    void work() { m_beats.store(beats() + (m_counting ? 1 : 0), std::memory_order_relaxed); }

    /// Further work is no sign of life until the next `read`: an endless `write` spills for ever.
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
