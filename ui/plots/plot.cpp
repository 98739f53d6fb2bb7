#include "ui/plots/plot.h"

#include "ui/widgets/parts.h"

#include <qcustomplot.h>

namespace ui {
namespace {

/// Stays sharp at any zoom, and in an SVG or a PDF.
class SharpPlot : public QCustomPlot {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        if (QCPPainter painter(this); paintsVectors(painter)) {
            painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
            return toPainter(&painter, width(), height());
        }
        if (bufferDevicePixelRatio() != devicePixelRatioF()) {
            setBufferDevicePixelRatio(devicePixelRatioF());
            replot(rpQueuedRefresh);
        }
        QCustomPlot::paintEvent(event);
    }
};

void setTicks(QCPAxis* axis, const std::map<double, QString>& ticks)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(QMap(ticks));
    axis->setTicker(ticker);
}

} // namespace

Plot::Plot(const Theme& theme) : m_theme(theme), m_plot(new SharpPlot)
{
    setLayout(newLayout<QVBoxLayout>({m_plot}, 0));
    setMinimumHeight(70);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setCursor(Qt::PointingHandCursor);
    m_plot->setBackground(theme.color(Tone::Panel));
    m_plot->axisRect()->setMinimumMargins({6, 4, 8, 4});
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->grid()->setVisible(false);
        axis->setBasePen(theme.color(Tone::Line));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(theme.font(Font::Small));
        axis->setTickLabelColor(theme.color(Tone::Muted));
        axis->setTickLabelPadding(3);
        axis->setPadding(2);
    }
    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { choose(event->position()); });
}

void Plot::clear()
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_playhead = nullptr;
}

void Plot::showBars(const std::vector<Bar>& bars, qint64 top)
{
    if (bars == m_bars && top == m_top && m_playhead == nullptr)
        return;
    m_bars = bars;
    m_top = top;
    QStringList spoken;
    for (const Bar& bar : std::span(bars).first(std::min<size_t>(bars.size(), 20)))
        spoken << bar.label + ": " + bar.text;
    setAccessibleDescription(spoken.join("; "));
    drawBars();
}

void Plot::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_playhead == nullptr)
        drawBars();
}

void Plot::addBars(const std::vector<int>& indices, Ink ink)
{
    for (const bool outline : {true, false}) {
        auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        bars->setWidth(0.62);
        bars->setPen(
            outline ? QPen(m_theme.color(ink), 1, m_bars.size() > 40 ? Qt::SolidLine : Qt::DashLine)
                    : Qt::NoPen);
        bars->setBrush(outline ? QBrush() : m_theme.color(ink));
        for (const int index : indices)
            bars->addData(index,
                          static_cast<double>(outline ? m_bars[index].total : m_bars[index].now));
    }
}

void Plot::drawBars()
{
    clear();
    const int count = static_cast<int>(m_bars.size());
    const qreal room = width() / std::max(1.0, count + 0.2);
    std::map<QRgb, std::vector<int>> byColor;
    std::map<double, QString> ticks;
    qint64 top = std::max<qint64>(m_top, 1);
    const int tickEvery
        = qCeil((m_bars.empty() ? 1 : m_theme.width(m_bars.back().label, Font::Small) + 4) / room);
    for (int index = 0; index < count; ++index) {
        const Bar& bar = m_bars[index];
        byColor[m_theme.color(bar.ink).rgb()].push_back(index);
        top = std::max(top, bar.total);
        if (index % tickEvery == 0)
            ticks[index] = bar.label;
        if (room < 14 || m_theme.width(bar.text, Font::Small) > room - 1)
            continue;
        auto* text = new QCPItemText(m_plot);
        text->setText(bar.text);
        text->setFont(m_theme.font(Font::Small));
        text->setColor(m_theme.color(Tone::Text));
        text->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        text->setClipToAxisRect(false);
        text->position->setCoords(index, static_cast<double>(bar.total));
    }
    for (const auto& [color, indices] : byColor)
        addBars(indices, m_bars[indices.front()].ink);
    const bool allHaveText = m_plot->itemCount() == count;
    setTicks(m_plot->xAxis, ticks);
    setTicks(m_plot->yAxis, {{0, "0"}, {static_cast<double>(top), QString::number(top)}});
    m_plot->yAxis->setVisible(!allHaveText);
    m_plot->xAxis->setRange(-0.6, count - 0.4);
    m_plot->yAxis->setRange(0, static_cast<double>(top) * (1 + 20.0 / std::max(40, height() - 44)));
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

void Plot::showCurves(const TimeChart& chart, int lastStep)
{
    clear();
    m_bars.clear();
    m_rowTasks = chart.tasks;
    for (const Curve& curve : chart.curves) {
        QCPGraph* graph = m_plot->addGraph();
        graph->setData(curve.steps, curve.values, true);
        graph->setPen(QPen(m_theme.color(curve.ink), curve.thickness,
                           curve.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
    }
    m_playhead = new QCPItemStraightLine(m_plot);
    m_playhead->setLayer("overlay");
    m_playhead->setPen(QPen(m_theme.color(Tone::Text), 1.5));
    setTicks(m_plot->xAxis, {{lastStep / 2.0, tr("time") + " →"}});
    setTicks(m_plot->yAxis, chart.ticks);
    m_plot->yAxis->setVisible(true);
    m_plot->xAxis->setRange(-0.5, lastStep + 0.5);
    m_plot->yAxis->setRange(chart.range.first, chart.range.second);
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

void Plot::movePlayhead(int step)
{
    m_playhead->point1->setCoords(step, 0);
    m_playhead->point2->setCoords(step, 1);
    m_playhead->layer()->replot();
}

void Plot::choose(QPointF point)
{
    const int x = qRound(m_plot->xAxis->pixelToCoord(point.x()));
    const int row = qRound(m_plot->yAxis->pixelToCoord(point.y()));
    if (m_playhead != nullptr)
        emit positionChosen({x, row >= 0 && row < std::ssize(m_rowTasks) ? m_rowTasks[row] : -1});
    else if (x >= 0 && x < std::ssize(m_bars) && m_bars[x].position)
        emit positionChosen(*m_bars[x].position);
}

} // namespace ui
