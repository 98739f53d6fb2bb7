#pragma once

#include <QtGlobal>

namespace engine {

/// A task's sign of life: the task times out when `beats` stands still for too long.
class Pulse {
public:
    /// The task took a record from its input, or has come to the end of it.
    void read()
    {
        m_counting = true;
        ++m_beats;
    }

    /// The engine got on with a sort, a merge or a combiner's input.
    void work() { m_beats += m_counting ? 1 : 0; }

    /// Further work is no sign of life until the next `read`: an endless `write` spills for ever.
    void spillFinished()
    {
        work();
        m_counting = false;
    }

    [[nodiscard]] quint64 beats() const { return m_beats; }

private:
    quint64 m_beats = 0;
    bool m_counting = true;
};

} // namespace engine
