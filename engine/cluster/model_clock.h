#pragma once

#include <functional>
#include <map>

namespace engine {

/// Does things in the order of their modelled times, and at equal times in the order of asking.
class ModelClock {
public:
    [[nodiscard]] double now() const { return m_now; }
    [[nodiscard]] bool isIdle() const { return m_agenda.empty(); }

    [[nodiscard]] bool hasMoreNow() const { return m_agenda.contains(m_now); }

    /// Requires a time that is not past.
    void at(double time, std::function<void()> action)
    {
        m_agenda.emplace(time, std::move(action));
    }
    /// Requires !isIdle().
    void advance()
    {
        const auto next = m_agenda.extract(m_agenda.begin());
        m_now = next.key();
        next.mapped()();
    }
    void clear() { m_agenda.clear(); }

private:
    std::multimap<double, std::function<void()>> m_agenda;
    double m_now = 0;
};

} // namespace engine
