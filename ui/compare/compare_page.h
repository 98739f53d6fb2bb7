#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/comparison.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace ui {

/// Shows a comparison's runs side by side: the load on each reducer, the output and the counters.
/// The comparison closes when the page is hidden.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    ComparePage(Comparison& comparison, const Theme& theme);
    ~ComparePage() override;
    Q_DISABLE_COPY_MOVE(ComparePage)

    void open(Comparison::Kind kind);

signals:
    void closeWanted();
    /// What the comparison comes to; empty when it closes.
    void concluded(const QString& verdict);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void conclude(const QString& verdict);
    void showRuns();
    [[nodiscard]] QWidget* newTable(const QString& name, const Table& table,
                                    const QStringList& headings) const;

    Comparison& m_comparison;
    const Theme& m_theme;
    QLabel* m_title;
    QLabel* m_verdict;
    QScrollArea* m_body;
};

} // namespace ui
