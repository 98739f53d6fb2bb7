#pragma once

#include <QtGlobal>

#include <map>
#include <mutex>

namespace engine {

/// Counts how often the lines of a job run, in any thread.
class LineCounter {
public:
    /// A debugger has passed this place in a line so many times. With 0, the line is only known.
    void add(int line, qint64 offset, qint64 times = 1)
    {
        const std::scoped_lock lock(m_mutex);
        m_passes[{line, offset}] += times;
    }

    /// A line has run as often as its busiest place.
    [[nodiscard]] std::map<int, qint64> runs() const
    {
        const std::scoped_lock lock(m_mutex);
        std::map<int, qint64> runs;
        for (const auto& [place, times] : m_passes)
            runs[place.first] = std::max(runs[place.first], times);
        return runs;
    }

private:
    mutable std::mutex m_mutex;
    std::map<std::pair<int, qint64>, qint64> m_passes;
};

} // namespace engine
