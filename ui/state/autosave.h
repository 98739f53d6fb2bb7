#pragma once

#include "engine/documents/drafts.h"

#include <QTimer>

namespace ui {

/// Keeps the open work in its draft as it is edited. Work that cannot be saved stays in memory,
/// even when other work is opened, and is tried again until it can.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `current` gives the open work as it is now.
    Autosave(const QString& folder, std::function<engine::Work()> current);

    /// Call `flush` first, while `current` still gives the work that is being left.
    [[nodiscard]] engine::Drafts::Opened open(const engine::DraftId& id)
    {
        return m_drafts.open(id);
    }
    [[nodiscard]] std::vector<engine::Drafts::Entry> list() const { return m_drafts.list(); }
    void noteEdit();
    /// Saves now what would be saved after a pause, and returns whether every edit is saved.
    bool flush();
    /// Why some work is not saved; empty if all is.
    [[nodiscard]] const QString& problem() const { return m_problem; }

signals:
    void problemChanged();

private:
    void saveEdits();

    engine::Drafts m_drafts;
    std::function<engine::Work()> m_current;
    QTimer m_saveSoon;
    int m_pauseMs = 0;
    bool m_hasEdits = false;
    QString m_problem;
};

} // namespace ui
