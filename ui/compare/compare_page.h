#pragma once

#include "ui/scene/drawing/theme.h"
#include "ui/state/comparison_tables.h"
#include "ui/state/desk.h"

#include <QFrame>

class QLabel;
class QScrollArea;

namespace ui {

/// Runs side by side: the load on each reducer, the output and the counters. It follows the job as
/// it is edited, for as long as it is open.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    ComparePage(Desk& desk, const Theme& theme);

    /// Keeps the run on show, to compare later runs with.
    void compareWithPinned();
    void compareReducers();
    void compareCombiner();
    [[nodiscard]] bool canCompareCombiner() const { return combinerVariants().size() == 2; }

signals:
    void closeWanted();
    /// What the comparison comes to; empty when it closes.
    void concluded(const QString& verdict);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    using Variants = std::vector<std::pair<QString, engine::Job>>;

    [[nodiscard]] Variants combinerVariants() const;
    void start(const QString& title, std::function<Variants()> variants,
               std::optional<Contender> pinned);
    void conclude(const QString& verdict);
    void refresh();
    void runNext();
    void showRuns();
    [[nodiscard]] QWidget* newTable(const QString& name, const Table& table,
                                    const QStringList& headings) const;

    Desk& m_desk;
    const Theme& m_theme;
    engine::WorkerClient m_client;
    std::function<Variants()> m_variants; ///< Empty while the page is closed.
    std::optional<Contender> m_pinned;
    Variants m_waiting;
    std::vector<Contender> m_runs;
    QLabel* m_title;
    QLabel* m_verdict;
    QScrollArea* m_body;
};

} // namespace ui
