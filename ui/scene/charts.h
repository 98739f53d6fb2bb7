#pragma once

#include "engine/trace/moment_name.h"
#include "ui/scene/drawing/theme.h"

// What each plot shows, as a pure function of the timeline.

namespace ui {

struct Bar {
    QString label{};
    Ink ink{};
    qint64 now = 0;
    qint64 total = 0;
    QString text{};                             ///< Over the bar.
    std::optional<engine::Playhead> position{}; ///< Where a click on it leads.

    bool operator==(const Bar&) const = default;
};

/// Bars that fill up as the run plays.
using BarChart = std::function<std::vector<Bar>(int step)>;

/// The result borrows the timeline.
[[nodiscard]] BarChart reducerChart(const engine::Timeline& timeline, int job, bool inBytes);
[[nodiscard]] BarChart volumeChart(const engine::Timeline& timeline, int job);

struct Curve {
    QList<double> steps{};
    QList<double> values{};
    Ink ink{};
    bool dashed = false;
    qreal thickness = 1.5;
};

/// Curves over the steps of the run.
struct TimeChart {
    std::vector<Curve> curves{};
    std::map<double, QString> ticks{};
    std::pair<double, double> range{};
    /// If the chart has a row for each attempt, the attempt at each whole-number value.
    std::vector<int> tasks{};
};

[[nodiscard]] TimeChart bufferChart(const engine::Timeline& timeline, int job);
[[nodiscard]] TimeChart taskChart(const engine::Timeline& timeline, int job);

} // namespace ui
