#pragma once

#include "ui/scene/charts.h"

#include <QWidget>

class QCPItemStraightLine;
class QCustomPlot;

namespace ui {

/// Draws one of the charts in the theme's colours.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(const Theme& theme);

    /// `top` is the least value that the axis reaches, so that several plots can share a scale.
    void showBars(const std::vector<Bar>& bars, qint64 top = 0);
    void showCurves(const TimeChart& chart, int lastStep);
    /// Cheap: only the playhead is drawn again.
    void movePlayhead(int step);

signals:
    void positionChosen(engine::Playhead position);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void clear();
    void drawBars();
    void addBars(const std::vector<int>& indices, Ink ink);
    void choose(QPointF point);

    const Theme& m_theme;
    QCustomPlot* m_plot;
    QCPItemStraightLine* m_playhead = nullptr;
    std::vector<Bar> m_bars;
    qint64 m_top = 0;
    std::vector<int> m_rowTasks;
};

} // namespace ui
